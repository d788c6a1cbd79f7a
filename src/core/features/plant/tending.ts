import { z } from 'zod';
import { leastFirst, NEVER, tryEach } from '../../base/choosing.ts';
import { tickOf } from '../../base/ticks.ts';
import type { Machine } from '../../decks/machines.ts';
import { centreOf, planOf, squaredDistance, TURNS } from '../../geometry/plane.ts';
import { type Job, labour } from '../../jobs/job.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Agent } from '../../state/world.ts';
import { sendTo } from '../../traffic/trips.ts';
import { nodesBeside } from '../camp/amenities.ts';
import { networkOf, type Unit } from './network.ts';
import { stockOf } from './stocks.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    /** `machine` is the key of its piece. */
    tend: { machine: string };
  }
}

// A machine runs for some minutes after each visit. Operators go round before it stops; others only come once it has.

const ROLES = ['operator', 'builder', 'shotfirer'];
/** The share of a visit's time that is left when an operator sets out again. */
const DUE = 0.5;
/** Metres out of the way that are worth it for a machine that stops a tick sooner. */
const URGENCY = 0.5;

/** The nodes from which a machine is worked: any free floor against it, on its own deck. */
export function controlsOf(mine: Mine, machine: Machine): number[] {
  return TURNS.flatMap((side) => nodesBeside(mine.nav.network('walker').moves, machine, side));
}

export function tendersOf(mine: Mine): Agent[] {
  return ROLES.flatMap((role) => mine.crew(role));
}

function sendToTend(mine: Mine, agent: Agent, { piece, key }: Unit): boolean {
  const { network, node: here } = mine.spaces.of(agent);
  const [node] = leastFirst(controlsOf(mine, piece as Machine), (each) =>
    network.regions.reaches(here, each)
      ? squaredDistance(planOf(network.graph.pointOf(each)), planOf(agent.at))
      : NEVER,
  );
  if (node !== undefined) sendTo(mine, agent, { kind: 'tend', machine: key }, node);
  return node !== undefined;
}

export const tending: Job<'tend'> = {
  kind: 'tend',
  fields: { machine: z.string().max(200) },
  roles: ROLES,
  doing: ['Walking to a machine', 'At the controls'],
  seek(mine, agent) {
    const isOperator = mine.kindOf(agent).role === ROLES[0];
    const leftOf = (unit: Unit): number => (stockOf(mine, unit)?.tended ?? NEVER) - tickOf(mine.world);
    const due = networkOf(mine).units.filter((unit) =>
      isOperator
        ? unit.machine?.tended && leftOf(unit) < DUE * mine.content.plant.tendTicks
        : stockOf(mine, unit)?.state === 'untended' && leftOf(unit) <= 0,
    );
    const claimed = new Set(
      due.length > 0 ? tendersOf(mine).map(({ task }) => task?.kind === 'tend' && task.machine) : [],
    );
    return tryEach(
      due.filter(({ key }) => !claimed.has(key)),
      (unit) =>
        Math.sqrt(squaredDistance(centreOf(unit.piece.rect), planOf(agent.at))) +
        URGENCY * Math.max(0, leftOf(unit)),
      (unit) => sendToTend(mine, agent, unit),
    );
  },
  work(mine, agent, task) {
    const { tendSeconds, tendTicks } = mine.content.plant;
    const unit = networkOf(mine).units.find(({ key }) => key === task.machine);
    const stock = unit?.machine && stockOf(mine, unit);
    if (!stock || !controlsOf(mine, unit.piece as Machine).includes(mine.nodeOf(agent))) return false;
    if (!labour(mine, agent, tendSeconds * mine.kindOf(agent).rate)) return true;
    stock.tended = tickOf(mine.world) + tendTicks;
    return false;
  },
};
