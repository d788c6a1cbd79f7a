import { overlaps, planOf, type Rect } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { takenSpots } from '../mine/rally.ts';
import { blastZone, fire } from '../mine/works.ts';
import { isCharged } from '../orders/blasting.ts';
import { flood } from '../routing/flood.ts';
import { type NodeTest, nearestOnMainGround, nearestReachable } from '../routing/nearest.ts';
import { STEPS_PER_TICK } from '../state/limits.ts';
import type { Agent, Pattern } from '../state/world.ts';
import { sendTo } from './travel.ts';

/** The nearest place outside the zone, if possible one that the crater will not cut off; -1 if there is none. */
function refuge(mine: Mine, agent: Agent, pattern: Pattern, zone: Rect): number {
  const network = mine.networkOf(agent);
  const under = (node: number): Rect => mine.footprintOf(agent, network.graph.pointOf(node));
  const isOutside: NodeTest = (node) => !overlaps(zone, under(node));
  const home = nearestOnMainGround(network, mine.world.rally, isOutside);
  const safe = flood(network, home < 0 ? [] : [home], { block: [pattern.rect] });
  const taken = takenSpots(mine, agent);
  const isGood: NodeTest = (node) =>
    safe[node] === 1 && isOutside(node) && !taken.some((rect) => overlaps(rect, under(node)));
  const nearest = (test: NodeTest): number =>
    nearestReachable(network, mine.nodeOf(agent), planOf(agent.at), test);
  const good = nearest(isGood);
  return good >= 0 ? good : nearest(isOutside);
}

function clearAndFire(mine: Mine, pattern: Pattern): void {
  const zone = blastZone(mine, pattern);
  const inside = mine.world.agents.filter((agent) => mine.isInside(agent, zone));
  for (const agent of inside) {
    if (agent.task?.kind === 'evacuate' && agent.trip) continue;
    const node = refuge(mine, agent, pattern, zone);
    if (node < 0) {
      pattern.state = 'open';
      const message = `The blast is off: ${mine.nameOf(agent)} has no way out of the zone.`;
      mine.emit({ kind: 'blast_held', at: planOf(agent.at), message });
      return;
    }
    sendTo(mine, agent, { kind: 'evacuate' }, node);
  }
  if (pattern.fuse > 0) pattern.fuse--;
  else if (inside.length === 0) fire(mine, pattern);
}

/** One pattern at a time, so that nobody is driven from one zone into another. */
export function clearingPattern(mine: Mine): Pattern | undefined {
  return mine.world.patterns.find((pattern) => pattern.state === 'clearing');
}

/** Sounds the warning for an armed pattern once it is charged, clears its zone, and fires it. */
export function stepFiring(mine: Mine): void {
  const clearing = clearingPattern(mine);
  if (clearing) {
    clearAndFire(mine, clearing);
    return;
  }
  const ready = mine.world.patterns.find(({ state, holes }) => state === 'armed' && holes.every(isCharged));
  if (!ready) return;
  ready.state = 'clearing';
  ready.fuse = mine.content.rules.blast.warningSeconds * STEPS_PER_TICK;
  mine.emit({ kind: 'warning', rect: blastZone(mine, ready) });
}
