import { tickOf } from '../../base/ticks.ts';
import type { Mine } from '../../sim/mine.ts';
import { isFullMining, type Person } from '../../state/world.ts';
import { amenitiesOf, type Counter } from '../camp/amenities.ts';
import { atRating, raterOf } from '../camp/ratings.ts';

// What sleep and meals do for someone. Under the full mining rules that depends on the room.

/** The highest pace that a save can hold. */
export const FASTEST = 150;

/** From 0 to 1: how well they last slept. */
function restOf({ world }: Mine, { slept = 0 }: Person): number {
  return isFullMining(world) ? slept / 100 : 0;
}

/** Ticks for which someone can be awake before they slow: a shift, and after good sleep, up to a break more. */
export function staminaOf(mine: Mine, person: Person): number {
  const { shiftTicks, dayTicks } = mine.content.rules.life;
  const spare = Math.min(Math.max(0, dayTicks - shiftTicks), shiftTicks / 2);
  return shiftTicks + spare * restOf(mine, person);
}

export function paceOf(mine: Mine, person: Person): number {
  const { shiftTicks, tiredLoss, morale, rooms } = mine.content.rules.life;
  const stamina = staminaOf(mine, person);
  const overtired = Math.max(0, person.tired - stamina) / (2 * shiftTicks - stamina);
  // Spirits under the floor send someone to a meal, and slow them no further.
  const spirits = Math.max(morale.floor, person.morale) - morale.start;
  const rested = (1 - overtired) * restOf(mine, person) * rooms.restedPace;
  const pace = Math.round(100 - overtired * tiredLoss + spirits * morale.pace + rested);
  return Math.max(1, Math.min(FASTEST, pace));
}

/** A tick in the bed that has this key. */
export function sleepIn(mine: Mine, person: Person, key: string): void {
  const { restRate, rooms } = mine.content.rules.life;
  const bed = amenitiesOf(mine).beds().get(key);
  const rating = bed && raterOf(mine, 'bunkroom')(bed.piece);
  if (rating !== undefined) person.slept = rating;
  const rate = rating === undefined ? restRate : 100 / atRating(rooms.sleepShare, rating);
  // Tiredness is a whole number, so the clock says on which ticks the fraction counts.
  const tick = tickOf(mine.world);
  person.tired = Math.max(0, person.tired - (Math.floor((tick + 1) * rate) - Math.floor(tick * rate)));
}

/** A meal lifts morale, but leaves it no higher than the room allows. */
export function eatAt(mine: Mine, person: Person, { piece }: Counter): void {
  const { morale, rooms } = mine.content.rules.life;
  const rating = raterOf(mine, 'canteen')(piece);
  person.fed = true;
  person.morale = Math.min(
    rating === undefined ? 100 : Math.round(atRating(rooms.mealMorale, rating)),
    person.morale + morale.meal,
  );
}
