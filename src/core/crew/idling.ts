import { seatsOf } from '../decks/blueprints.ts';
import { isBuilt } from '../decks/pieces.ts';
import { type Point, planOf, toMm } from '../geometry/plane.ts';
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
  const taken = new Set(
    world.agents.filter((other) => other !== agent).map((other) => `${other.trip?.goal ?? other.at}`),
  );
  const stools = world.pieces
    .filter((piece) => piece.kind === 'object' && isBuilt(piece) && content.objects[piece.object].seat)
    .map(({ rect, z }): Point => [toMm(rect.x0) + 250, toMm(rect.y0) + 250, z]);
  // The stool that was placed last is tried first, so that a new room is soon lived in.
  return [
    ...stools.reverse(),
    ...world.buildings.flatMap((building) => seatsOf(content.blueprints[building.blueprint], building)),
  ]
    .filter((seat) => !taken.has(`${seat}`))
    .map((seat) => network.nodeAt(seat))
    .find((node) => network.regions.reaches(mine.nodeOf(agent), node));
}

/** With nothing to do, people go to a seat and machines to the flag. One that keeps finding no way there is stuck. */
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
