import { STEPS_PER_TICK } from '../../base/limits.ts';
import { clockText, counted, quoted } from '../../base/wording.ts';
import { thingsIn } from '../../levels/things.ts';
import { agentsIn, tallyOf } from '../../levels/watches.ts';
import type { Mine } from '../../sim/mine.ts';
import { byName, ruleName, type Trigger, type Watch, watchOf } from '../../state/story.ts';
import type { Agent } from '../../state/world.ts';
import { tonnesSold } from '../../terrain/rock.ts';
import { contractsOf } from '../economy/contracts.ts';
import { depthDug } from '../economy/depth.ts';
import { goalText, progressOf } from '../economy/goals.ts';

// Every trigger but `enters` is a count that is read from the world. A rule goes off each time that its count reaches a new high.

export type Counted = Exclude<Trigger, { kind: 'enters' }>;
export type Entering = Extract<Trigger, { kind: 'enters' }>;

/** How many times a trigger has come about. */
export function countOf(mine: Mine, when: Counted, before: number): number {
  const { world, content } = mine;
  switch (when.kind) {
    case 'time':
      return when.amount === 0 ? 1 : Math.floor(world.step / STEPS_PER_TICK / when.amount);
    case 'sold':
      return Math.floor(tonnesSold(content.geology, world.ledger.crushed) / when.amount);
    case 'depth':
      return Math.floor(depthDug(mine) / when.amount);
    case 'goal': {
      const goal = world.brief.goals[when.amount - 1];
      return Number(goal !== undefined && progressOf(mine, goal) === 1);
    }
    case 'contract':
      return Number(contractsOf(mine)[when.amount - 1]?.state === 'filled');
    case 'slips':
    case 'built':
      return Math.floor(Math.max(0, tallyOf(world, content, when) - before) / when.amount);
    case 'after': {
      const leader = byName(world.brief.rules, when.rule);
      return watchOf(world.story, leader?.name)?.fired ?? 0;
    }
  }
}

/** Why a rule went off for the nth time. */
export function causeText(mine: Mine, when: Counted, nth: number): string {
  const figure = (amount: number): string => (nth * amount).toLocaleString('en-US');
  switch (when.kind) {
    case 'time':
      return when.amount === 0 ? 'The level began.' : `The clock reached ${clockText(nth * when.amount)}.`;
    case 'sold':
      return `${figure(when.amount)} t of ore had been sold.`;
    case 'depth':
      return `The ground had been dug ${figure(when.amount)} m down.`;
    case 'goal':
      return `A goal was met: ${goalText(mine, mine.world.brief.goals[when.amount - 1])}.`;
    case 'contract':
      return `The contract for ${contractsOf(mine)[when.amount - 1].text} was filled.`;
    case 'slips':
      return `${counted(nth * when.amount, 'wall')} had slipped.`;
    case 'built':
      return `Built: ${thingsIn(mine.content).get(when.thing)} × ${figure(when.amount)}.`;
    case 'after':
      return `${ruleName(when.rule)} was done.`;
  }
}

function isVisitor(mine: Mine, agent: Agent, who: Entering['who']): boolean {
  if (agent.person) return !agent.person.berth?.machine && (who === 'anyone' || who === 'person');
  return who === 'truck' ? mine.kindOf(agent).role === 'hauler' : who !== 'person';
}

/** Notes who is in a rule's area, and says why it goes off for each who was not. */
export function arrivals(mine: Mine, when: Entering, watch: Watch): string[] {
  // Drivers in cabs are noted too, so that one who climbs out inside the area does not count as entering it.
  const inside = agentsIn(mine.world, when.area);
  const before = new Set(watch.inside);
  watch.inside = inside.map(({ id }) => id);
  return inside
    .filter((agent) => !before.has(agent.id) && isVisitor(mine, agent, when.who))
    .map((agent) => `${mine.nameOf(agent)} entered ${quoted(when.area)}.`);
}
