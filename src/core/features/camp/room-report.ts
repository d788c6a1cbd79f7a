import { clockText, counted } from '../../base/wording.ts';
import type { Room } from '../../decks/rooms.ts';
import type { Mine } from '../../sim/mine.ts';
import { isFullMining } from '../../state/world.ts';
import { type Furnishing, furnishingsOf, type RoomKind } from './furnishing.ts';
import type { Noise } from './noise.ts';
import { COMFORT_NAMES } from './purposes.ts';
import { atRating, type Lack, type RatedKind, ratingOf } from './ratings.ts';
import { servicedPace, servicingOf } from './workshops.ts';

// What the player is told about a room.

export interface RoomReport {
  kind: RoomKind;
  name: string;
  beds: number;
  /** Null for a kind of room that has none, and under the simple mining rules. */
  rating: number | null;
  /** What it does for the mine. */
  effect: string | null;
  /** The most costly first. `points` is null for what does not come off a rating. */
  lacks: { what: string; cure: string; points: number | null }[];
}

const NAMES: Readonly<Record<RoomKind, string>> = {
  bunkroom: 'Bunkroom',
  canteen: 'Canteen',
  workshop: 'Workshop',
  lounge: 'Lounge',
  store: 'Store',
  empty: 'Room',
};

/** Each word is for ratings from its figure up. */
const GRADES = [
  [90, 'Excellent'],
  [70, 'Good'],
  [50, 'Fair'],
  [25, 'Poor'],
  [0, 'Wretched'],
] as const;

export function gradeOf(rating: number): string {
  return (GRADES.find(([least]) => rating >= least) as (typeof GRADES)[number])[1];
}

export function noiseText({ name, distance, reach }: Noise): string {
  return `Noise from ${name}, ${distance < 1 ? 'right here' : `${Math.floor(distance)} m away`}. It carries ${reach} m.`;
}

/** What sleeping or eating at a rating does for someone. */
function effectOf({ content }: Mine, kind: RatedKind, rating: number): string {
  const { shiftTicks, rooms } = content.rules.life;
  if (kind === 'canteen')
    return `A meal lifts morale as far as ${Math.round(atRating(rooms.mealMorale, rating))}.`;
  const sleep = clockText(Math.ceil((shiftTicks * atRating(rooms.sleepShare, rating)) / 100));
  const gain = Math.round((rooms.restedPace * rating) / 100);
  return `A shift is slept off in ${sleep}, and the next is ${gain > 0 ? `${gain}%` : 'no'} faster.`;
}

function wordsFor(
  { content }: Mine,
  { beds, workplace }: Furnishing,
  lack: Lack,
): [what: string, cure: string] {
  switch (lack.kind) {
    case 'space':
      return ['Space', `${Math.ceil(lack.short)} m² more of free floor.`];
    case 'comfort': {
      const givers = Object.values(content.objects)
        .filter(({ gives, price }) => gives?.[lack.comfort] && price !== undefined)
        .map(
          ({ name, gives }) =>
            `${name.toLowerCase()} ×${Math.ceil(lack.short / (gives?.[lack.comfort] ?? 1))}`,
        );
      const choice = [givers.slice(0, -1).join(', '), givers.at(-1)].filter(Boolean).join(' or ');
      return [COMFORT_NAMES[lack.comfort], choice ? `Add ${choice}.` : 'Nothing on offer gives it.'];
    }
    case 'crowding':
      return [
        'Privacy',
        `${beds} beds share it. Divide it into rooms of ${content.rules.life.rooms.crowding.beds}.`,
      ];
    case 'bustle':
      return ['Peace', `The ${workplace?.toLowerCase()} keeps people awake. Wall it off.`];
    case 'noise':
      return ['Quiet', noiseText(lack.noise)];
  }
}

function workshopReport(mine: Mine, { services }: Furnishing): Pick<RoomReport, 'effect' | 'lacks'> {
  const { places, machines } = servicingOf(mine);
  const cure = `For ${counted(machines - places, 'more machine')}.`;
  return {
    effect: `It can service ${counted(services, 'machine')}. The fleet runs ${servicedPace(mine)}% faster.`,
    lacks: places < machines ? [{ what: 'Benches', cure, points: null }] : [],
  };
}

function ratedReport(
  mine: Mine,
  furnishing: Furnishing,
  kind: RatedKind,
): Pick<RoomReport, 'rating' | 'effect' | 'lacks'> {
  const { rating, lacks } = ratingOf(mine, furnishing, kind);
  return {
    rating,
    effect: effectOf(mine, kind, rating),
    lacks: lacks.map((lack) => {
      const [what, cure] = wordsFor(mine, furnishing, lack);
      return { what, cure, points: Math.round(lack.points) };
    }),
  };
}

export function reportOn(mine: Mine, room: Room): RoomReport {
  const furnishing = furnishingsOf(mine).get(room) as Furnishing;
  const { kind, beds } = furnishing;
  const report: RoomReport = { kind, name: NAMES[kind], beds, rating: null, effect: null, lacks: [] };
  if (isFullMining(mine.world)) {
    if (kind === 'bunkroom' || kind === 'canteen') Object.assign(report, ratedReport(mine, furnishing, kind));
    if (kind === 'workshop') Object.assign(report, workshopReport(mine, furnishing));
  }
  if (room.entrances.length === 0)
    report.lacks.unshift({ what: 'A way in', cure: 'A door, stairs or a lift.', points: null });
  return report;
}

/** "Bunkroom: good, 78%", or only its name. */
export function headlineOf({ name, rating }: RoomReport): string {
  return rating === null ? name : `${name}: ${gradeOf(rating).toLowerCase()}, ${rating}%`;
}
