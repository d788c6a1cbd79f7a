import type { Agent } from '../state/world.ts';
import type { Mine } from './mine.ts';

/** How fast someone works and travels, in per cent. A machine goes at its driver's pace. */
export function paceOf({ content, roster }: Mine, agent: Agent): number {
  const person = agent.person ?? roster.claimantOf(agent)?.person;
  if (!person) return 100;
  const { shiftTicks, tiredLoss, morale } = content.rules.life;
  const overtired = Math.max(0, person.tired - shiftTicks) / shiftTicks;
  return Math.round(100 - overtired * tiredLoss + (person.morale - morale.start) * morale.pace);
}
