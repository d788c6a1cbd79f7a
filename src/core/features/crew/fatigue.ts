import type { Mine } from '../../sim/mine.ts';
import type { Person } from '../../state/world.ts';
import { hourOf } from './shifts.ts';

/** Shifts spent awake: past these someone is tiring, is overtired and slows, and is slow enough to be worth a word. */
const SHIFTS_AWAKE = { tiring: 0.7, overtired: 1, wornOut: 1.2 };

export function hasFatigue({ content }: Mine, { tired }: Person, stage: keyof typeof SHIFTS_AWAKE): boolean {
  return tired > SHIFTS_AWAKE[stage] * content.rules.life.shiftTicks;
}

/** Whether a shift is on duty, and how long that lasts. */
export function shiftChangeOf(mine: Mine, shift: Person['shift']): { isOn: boolean; ticksLeft: number } {
  const { shiftTicks, dayTicks } = mine.content.rules.life;
  const hour = hourOf(mine, shift);
  return { isOn: hour < shiftTicks, ticksLeft: (hour < shiftTicks ? shiftTicks : dayTicks) - hour };
}
