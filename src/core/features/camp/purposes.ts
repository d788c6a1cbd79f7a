import { counted } from '../../base/wording.ts';
import type { Mine } from '../../sim/mine.ts';
import { COMFORTS, type Comfort } from '../../state/camp.ts';
import { isFullMining } from '../../state/world.ts';
import { KITCHEN } from './amenities.ts';

/** What an object is for, in a word or two and in a sentence. */
export interface Purpose {
  name: string;
  about: string;
}

export const COMFORT_NAMES: Readonly<Record<Comfort, string>> = {
  light: 'Light',
  storage: 'Storage',
  seating: 'Seating',
  tables: 'Table space',
  cooking: 'Cooking',
  decor: 'Decor',
};

const USES = {
  bed: { name: 'Bed', about: 'One person sleeps here.' },
  seat: { name: 'Seat', about: 'One person eats or waits here.' },
  bar: { name: 'Serves meals', about: 'People queue here for a meal.' },
  stove: {
    name: 'Serves meals',
    about: `People queue here for a meal, unless a counter is within ${KITCHEN} m.`,
  },
  table: {
    name: 'For eating at',
    about: 'People eat here if no stool is free. A counter or a stove serves the meal.',
  },
};

/** What an object does only under the full mining rules. */
function roomPurposes({ content }: Mine, object: string): Purpose[] {
  const { gives = {}, services, sitters } = content.objects[object];
  const { rooms } = content.rules.life;
  const comforts = COMFORTS.filter((comfort) => gives[comfort]).map((comfort) => {
    const kinds = (['bunkroom', 'canteen'] as const).filter((kind) => rooms[kind].comforts[comfort]);
    const name = `${COMFORT_NAMES[comfort]} for ${gives[comfort]}`;
    return kinds.length > 0 && { name, about: `${name} in a ${kinds.join(' or a ')}.` };
  });
  return [
    sitters && { name: `Seats ${sitters}`, about: `Up to ${sitters} eat or wait here.` },
    services && {
      name: `For ${counted(services, 'machine')}`,
      about: `In a room, it services ${counted(services, 'machine')}, which then run ${rooms.servicedPace}% faster.`,
    },
    ...comforts,
  ].filter((each): each is Purpose => Boolean(each));
}

/** What an object does in this game. Undefined if it is only for looks. */
export function purposeOf(mine: Mine, object: string): Purpose | undefined {
  const { use } = mine.content.objects[object];
  const all = [...(use ? [USES[use]] : []), ...(isFullMining(mine.world) ? roomPurposes(mine, object) : [])];
  return all[0] && { name: all[0].name, about: all.map(({ about }) => about).join(' ') };
}

export const FOR_LOOKS: Purpose = { name: 'For looks', about: 'A decoration. Nobody uses it.' };
