import { seatsOf } from '../decks/pieces.ts';
import { type Point, planOf } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { parkingSpot } from '../mine/rally.ts';
import { usesDecks } from '../routing/body.ts';
import type { Agent } from '../state/world.ts';
import { sendTo } from './travel.ts';

const FAILURES_UNTIL_STUCK = 3;

export function isStuck(agent: Agent): boolean {
  return agent.failures >= FAILURES_UNTIL_STUCK;
}

function freeSeat(mine: Mine, agent: Agent): number | undefined {
  const { world, content } = mine;
  const network = mine.networkOf(agent);
  if (!usesDecks(network.body)) return undefined;
  const isTaken = (seat: Point): boolean =>
    world.agents.some(
      (other) => other !== agent && (other.trip?.goal ?? other.at).every((mm, n) => mm === seat[n]),
    );
  return world.buildings
    .flatMap((building) => seatsOf(content.blueprints[building.blueprint], building))
    .filter((seat) => !isTaken(seat))
    .map((seat) => network.nodeAt(seat))
    .find((node) => network.regions.reaches(mine.nodeOf(agent), node));
}

/** With nothing to do, people go to a hut and machines to the flag. One that keeps finding no way there is stuck. */
export function idle(mine: Mine, agent: Agent): void {
  const network = mine.networkOf(agent);
  const { regions } = network;
  const here = mine.nodeOf(agent);
  if (agent.task?.kind === 'park' && regions.regionOf(here) === regions.main) return;
  const spot = parkingSpot(mine, network, agent);
  if (regions.reaches(here, spot)) {
    sendTo(mine, agent, { kind: 'park' }, freeSeat(mine, agent) ?? spot);
    return;
  }
  agent.task = null;
  if (isStuck(agent)) return;
  agent.failures++;
  if (!isStuck(agent)) return;
  mine.emit({
    kind: 'agent_stuck',
    at: planOf(agent.at),
    message: `${mine.nameOf(agent)} is cut off from the main ground.`,
  });
}
