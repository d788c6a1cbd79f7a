import { STEPS_PER_TICK } from '../../core/base/limits.ts';
import type { Content } from '../../core/state/content.ts';
import type { Play } from './play.ts';

type Life = Pick<Content['rules']['life'], 'dayTicks' | 'shiftTicks'>;

export interface Daylight {
  /** What the picture is multiplied by where no lamp shines. White by day. */
  tint: number;
  /** How far lamps are up, from 0 to 1. */
  lamps: number;
}

/** The share of the early shift that has full light. */
const FULL_LIGHT = 0.72;
const DAY: Daylight = { tint: 0xffffff, lamps: 0 };
const GOLDEN: Daylight = { tint: 0xffe2bc, lamps: 0 };
const SUNSET: Daylight = { tint: 0xe4b4b8, lamps: 0.7 };
/** Moonlit, and never under half of daylight: the mine is played through the night. */
const NIGHT: Daylight = { tint: 0x8496d4, lamps: 1 };
const DAWN: Daylight = { tint: 0xe6c4cc, lamps: 0.3 };

function between(from: Daylight, to: Daylight, share: number): Daylight {
  const channel = (shift: number): number =>
    Math.round(((from.tint >> shift) & 0xff) * (1 - share) + ((to.tint >> shift) & 0xff) * share) << shift;
  return { tint: channel(16) | channel(8) | channel(0), lamps: from.lamps + (to.lamps - from.lamps) * share };
}

/** A day begins in full light, the sun sets as the early shift ends, and it is up again for the next. */
export function daylightAt(tick: number, { dayTicks, shiftTicks }: Life): Daylight {
  const night = dayTicks - shiftTicks;
  const hour = tick % dayTicks;
  if (night <= 0 || hour < FULL_LIGHT * shiftTicks) return DAY;
  const hours: [number, Daylight][] = [
    [FULL_LIGHT * shiftTicks, DAY],
    [0.88 * shiftTicks, GOLDEN],
    [shiftTicks, SUNSET],
    [shiftTicks + 0.2 * night, NIGHT],
    [shiftTicks + 0.7 * night, NIGHT],
    [shiftTicks + 0.88 * night, DAWN],
    [dayTicks, DAY],
  ];
  const next = hours.findIndex(([at]) => at > hour);
  const [[from, before], [to, after]] = [hours[next - 1], hours[next]];
  return between(before, after, (hour - from) / (to - from));
}

/** The editor, the bench slice and a clean picture are always seen by day. */
export function daylightOf({ mine, isEditing, slice, showsMarks }: Play): Daylight {
  if (isEditing || slice !== undefined || !showsMarks) return DAY;
  return daylightAt(mine.world.step / STEPS_PER_TICK, mine.content.rules.life);
}
