import { STEPS_PER_TICK } from '../../base/limits.ts';
import { counted } from '../../base/refusal.ts';
import * as param from '../../commands/params.ts';
import { defineQuery, type Query } from '../../commands/query.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Agent, needById } from '../../state/world.ts';
import { positionOf } from '../../traffic/position.ts';
import { amenitiesOf } from '../camp/amenities.ts';
import { isStuck } from './idling.ts';

/** Steps for which someone has been held up before they count as waiting. */
const WAITING = 5;
export const CYCLE_PARTS = ['load', 'haul', 'queue', 'dump'] as const;

/** One who waits is in traffic, which will clear. One who is stuck has no way to the main ground. */
export function stateOf(agent: Agent): 'stuck' | 'waiting' | 'moving' | 'standing' {
  return isStuck(agent) ? 'stuck' : !agent.trip ? 'standing' : agent.waited >= WAITING ? 'waiting' : 'moving';
}

/** Seconds for each load so far, and the ramps by the seconds that machines have waited at them, worst first. */
export function trafficOf({ world }: Mine): {
  loads: number;
  cycle: Record<(typeof CYCLE_PARTS)[number], number>;
  ramps: { id: number; width: number; queued: number }[];
} {
  const { loads } = world.ledger.cycle;
  const [load, haul, queue, dump] = CYCLE_PARTS.map(
    (part) => Math.round(world.ledger.cycle[part] / Math.max(1, loads)) / STEPS_PER_TICK,
  );
  const ramps = world.ramps.map(({ id, shape, queued }) => ({
    id,
    width: shape.width,
    queued: queued / STEPS_PER_TICK,
  }));
  return { loads, cycle: { load, haul, queue, dump }, ramps: ramps.sort((a, b) => b.queued - a.queued) };
}

const crew = defineQuery({
  name: 'crew',
  summary: 'Lists people and machines, or one of them: where each is and what it is doing.',
  params: { id: param.optional(param.id) },
  ask(mine, { id }) {
    const { agents } = mine.world;
    const listed = (id === undefined ? agents : [needById(agents, id, 'crew member')]).map((agent) => {
      const { kind, task, person, tiedTo } = agent;
      const own = person
        ? {
            licence: person.licence,
            shift: person.shift,
            tired: person.tired,
            morale: person.morale,
            aboard: person.berth?.machine ?? null,
          }
        : { driver: mine.roster.driverOf(agent)?.id ?? null, tiedTo };
      return {
        id: agent.id,
        kind,
        at: positionOf(mine, agent),
        task: task?.kind ?? null,
        state: stateOf(agent),
        pace: agent.pace,
        ...own,
      };
    });
    const camp = amenitiesOf(mine);
    const places = { seats: camp.seats().length, beds: camp.beds().size, counters: camp.counters().size };
    return {
      message: `${listed.length} listed. The camp has ${counted(places.beds, 'bed')}, ${counted(places.seats, 'seat')} and ${counted(places.counters, 'counter')}.`,
      crew: listed,
      ...places,
    };
  },
});

const traffic = defineQuery({
  name: 'traffic',
  summary:
    'Splits the mean haul cycle into load, haul, queue and dump time, and lists the waiting at each ramp.',
  params: {},
  ask(mine) {
    const found = trafficOf(mine);
    const parts = CYCLE_PARTS.map((part) => `${part} ${found.cycle[part]} s`).join(', ');
    return { message: `${counted(found.loads, 'load')}: ${parts}.`, ...found };
  },
});

export const CREW_QUERIES: readonly Query[] = [crew, traffic];
