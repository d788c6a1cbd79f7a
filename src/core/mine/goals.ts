import type { Goal } from '../state/brief.ts';
import { STEPS_PER_TICK } from '../state/limits.ts';
import { dollars, placeText } from '../state/refusal.ts';
import { tonnes } from '../terrain/rock.ts';
import { pointAt } from './journeys.ts';
import type { Mine } from './mine.ts';
import { homeOf } from './rally.ts';

export function goalText({ content }: Mine, goal: Goal): string {
  if (goal.kind === 'ore') return `Sell ${goal.tonnes} t of ore`;
  if (goal.kind === 'cash') return `Have ${dollars(goal.dollars)}`;
  return `Open a way to ${placeText(goal.at)} for ${goal.as === 'walker' ? 'people' : content.rules.bodies[goal.as].name.toLowerCase()}`;
}

/** From 0 to 1, at which it is met. */
export function progressOf(mine: Mine, goal: Goal): number {
  const { world, content } = mine;
  if (goal.kind === 'ore') return Math.min(1, tonnes(content.geology, world.ledger.crushed) / goal.tonnes);
  if (goal.kind === 'cash') return Math.max(0, Math.min(1, world.cash / goal.dollars));
  const network = mine.nav.network(goal.as);
  const point = pointAt(mine, goal.at);
  const node = network.nodeAt(point);
  return Number(
    network.regions.reaches(homeOf(mine, network), node) &&
      Math.abs(network.graph.heightOf(node) - point[2]) < 1000,
  );
}

/** A level that has been won or lost stays so, and can be played on. */
export function stepGoals(mine: Mine): void {
  const { world } = mine;
  const { goals, deadline } = world.brief;
  if (world.step % STEPS_PER_TICK !== 0 || world.outcome !== 'playing' || goals.length === 0) return;
  if (goals.every((goal) => progressOf(mine, goal) === 1)) world.outcome = 'won';
  else if (deadline !== null && world.step >= deadline * STEPS_PER_TICK) world.outcome = 'lost';
  else return;
  mine.emit({ kind: world.outcome });
}
