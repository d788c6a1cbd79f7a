import { counted } from '../../../core/base/wording.ts';
import { isBuilt } from '../../../core/decks/pieces.ts';
import { amenitiesOf } from '../../../core/features/camp/amenities.ts';
import { raterOf } from '../../../core/features/camp/ratings.ts';
import { reportOn } from '../../../core/features/camp/room-report.ts';
import { hasFatigue } from '../../../core/features/crew/fatigue.ts';
import { centreOf, planOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { isFullMining } from '../../../core/state/world.ts';
import type { Advice } from '../../alerts/advice-text.ts';

/** The rating under which sleep is worth a word. */
const BAD_SLEEP = 50;
/** The share of a shift after waking for which it is mentioned, so that it does not crowd out other advice all day. */
const MORNING = 0.15;

/** Why those who have just got up slept badly, for as long as a bed is still that bad. */
export function adviceOnSleep(mine: Mine): Advice | undefined {
  if (!isFullMining(mine.world)) return undefined;
  const morning = MORNING * mine.content.rules.life.shiftTicks;
  const { length } = mine.world.agents.filter(
    ({ person }) => person?.slept !== undefined && person.slept < BAD_SLEEP && person.tired < morning,
  );
  if (length === 0) return undefined;
  const rate = raterOf(mine, 'bunkroom');
  const bed = [...amenitiesOf(mine).beds().values()].find(({ piece }) => Number(rate(piece)) < BAD_SLEEP);
  if (!bed) return undefined;
  const room = mine.structures.rooms.of(bed.piece);
  const lack = room && reportOn(mine, room).lacks[0];
  const cause = lack
    ? `The bunkroom lacks ${lack.what.toLowerCase()}. ${lack.cure}`
    : 'Beds in the open need a room round them.';
  return {
    text: `${length} of the crew slept badly. ${cause}`,
    at: centreOf(bed.piece.rect),
    action: 'build',
  };
}

/** Those who are slow for want of rest. Beds are not asked for while some are still being built. */
export function adviceOnFatigue(mine: Mine): Advice | undefined {
  const { agents, pieces, hull } = mine.world;
  const worn = agents.filter(({ person }) => person && hasFatigue(mine, person, 'wornOut'));
  if (worn.length === 0) return undefined;
  const who = `${worn.length} of the crew ${worn.length > 1 ? 'are' : 'is'} overtired, and slow.`;
  const coming = pieces.find(
    (piece) => piece.kind === 'object' && mine.content.objects[piece.object].use === 'bed' && !isBuilt(piece),
  );
  if (coming) return { text: `${who} Their beds are still being built.`, at: centreOf(coming.rect) };
  const at = planOf(worn[0].at);
  const beds = amenitiesOf(mine).beds().size;
  const people = agents.filter(({ person }) => person).length;
  if (beds >= people)
    return { text: `${who} There are beds enough, and they will recover once they have slept.`, at };
  // Inside an outline there may be no room for a whole blueprint.
  const source = hull
    ? 'Build bunks in a room, from Camp.'
    : `Camp's Blueprints have ${beds > 0 ? 'more' : 'beds and a canteen'}.`;
  const cure = beds > 0 ? `You have ${counted(beds, 'bed')} for ${people} people. ${source}` : source;
  return { text: `${who} ${cure}`, at, action: 'build' };
}
