import { counted } from '../../base/wording.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import { type Agent, needById } from '../../state/world.ts';
import { positionOf } from '../../traffic/position.ts';
import { capacityOf } from '../camp/fixtures.ts';
import { isStuck } from './idling.ts';

/** Steps for which someone has been held up before they count as waiting. */
const WAITING = 5;

/** One who waits is in traffic, which will clear. One who is stuck has no way to the main ground. */
export function stateOf(agent: Agent): 'stuck' | 'waiting' | 'moving' | 'standing' {
  return isStuck(agent) ? 'stuck' : !agent.trip ? 'standing' : agent.waited >= WAITING ? 'waiting' : 'moving';
}

export const listCrew = defineQuery({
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
            slept: person.slept ?? null,
            aboard: person.berth?.machine ?? null,
          }
        : { driver: mine.roster.driverOf(agent)?.id ?? null, tiedTo, heldBy: agent.heldBy };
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
    const places = capacityOf(mine);
    return {
      message: `${listed.length} listed. The camp has ${counted(places.beds, 'bed')}, ${counted(places.seats, 'seat')} and ${counted(places.counters, 'counter')}.`,
      crew: listed,
      ...places,
    };
  },
});
