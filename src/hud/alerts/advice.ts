import { isCharged } from '../../core/features/blasting/orders.ts';
import { hasFatigue } from '../../core/features/crew/fatigue.ts';
import { cashWarning } from '../../core/features/economy/forecast.ts';
import { type Plan, planOf } from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Notice } from '../../core/sim/notice.ts';

/** The one thing most worth telling the player. */
export interface Advice {
  text: string;
  /** Where to look. */
  at?: Plan;
  /** What holds the work up, if that is what it is about. */
  notice?: Notice;
  /** The build-bar button that deals with it. */
  action?: string;
  /** Whether something is wrong, and it is not just the next thing to do. */
  isAlert?: boolean;
}

/** Spoil on a ledge, say, while most of the rubble can be worked. */
function isRemnant({ world }: Mine, { code, rects = [] }: Notice): boolean {
  return code === 'debris_out_of_reach' && 2 * rects.length < Object.keys(world.rubble).length;
}

function adviceOn(mine: Mine, notice: Notice): Advice {
  const { message, at, remedy } = notice;
  if (isRemnant(mine, notice)) return { text: message, at, notice };
  return { text: message, at, notice, action: remedy === 'stairs' ? 'build' : remedy, isAlert: true };
}

/** All that is wrong, the worst first. Rubble is not out of reach while a ramp to it may be on its way. */
export function alertsOf(mine: Mine, notices: readonly Notice[]): Advice[] {
  const { ramps, rally } = mine.world;
  const isDigging = ramps.some(({ work }) => work);
  const text = cashWarning(mine);
  return [
    ...(text ? [{ text, at: rally, isAlert: true }] : []),
    ...notices
      .filter(({ code }) => !(isDigging && code === 'debris_out_of_reach'))
      .map((notice) => adviceOn(mine, notice)),
  ];
}

export function adviceFor(mine: Mine, notices: readonly Notice[]): Advice | undefined {
  const { patterns, ramps, rubble, ledger, terrain } = mine.world;
  const digging = ramps.find((ramp) => ramp.work);
  const all = alertsOf(mine, notices);
  const alert = all.find(({ isAlert }) => isAlert);
  if (alert) return alert;
  const pattern = patterns.find(({ state }) => state === 'clearing') ?? patterns[0];
  if (pattern) {
    const { holes, state, rect } = pattern;
    const at: Plan = [rect.x0, rect.y0];
    const progress = `${holes.filter(isCharged).length} of ${holes.length} holes charged.`;
    if (state === 'clearing') return { text: 'Clearing the zone. Stand by for the blast.', at };
    if (state === 'armed') return { text: `${progress} It fires when all are.`, at };
    return {
      text: `${progress} Press Blast to fire${holes.every(isCharged) ? '' : ' when ready'}.`,
      at,
      action: 'blast',
    };
  }
  if (digging?.work) {
    return {
      text: `Work on ramp ${digging.id}: ${digging.work.done} of ${digging.work.rows} m.`,
      at: digging.shape.path[0],
    };
  }
  const worn = mine.world.agents.filter(({ person }) => person && hasFatigue(mine, person, 'wornOut'));
  if (worn.length > 0) {
    const text = `${worn.length} of the crew ${worn.length > 1 ? 'are' : 'is'} overtired, and slow. Beds and a canteen near the work would help.`;
    return { text, at: planOf(worn[0].at), action: 'build' };
  }
  for (const _ in rubble) return all[0];
  const text =
    ledger.earned > 0
      ? 'All hauled. Drill wider, or deeper: richer ore lies further down.'
      : 'Drill the stony, blue-green ground: copper lies under it.';
  return { text, at: terrain.lode, action: 'drill' };
}
