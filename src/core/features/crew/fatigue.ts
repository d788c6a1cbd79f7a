import type { Mine } from '../../sim/mine.ts';
import type { Person } from '../../state/world.ts';
import { staminaOf } from './rest.ts';
import { dayTickOf } from './shifts.ts';

/** Shares of their stamina spent awake: past these someone is tiring, is overtired and slows, and is slow enough for the player to be told. */
const SPENT = { tiring: 0.7, overtired: 1, wornOut: 1.2 };

export function hasFatigue(mine: Mine, person: Person, stage: keyof typeof SPENT): boolean {
  return person.tired > SPENT[stage] * staminaOf(mine, person);
}

/** Whether a shift is on duty, and how long that lasts. */
export function shiftChangeOf(mine: Mine, shift: Person['shift']): { isOn: boolean; ticksLeft: number } {
  const { shiftTicks, dayTicks } = mine.content.rules.life;
  const dayTick = dayTickOf(mine, shift);
  return { isOn: dayTick < shiftTicks, ticksLeft: (dayTick < shiftTicks ? shiftTicks : dayTicks) - dayTick };
}
