import { MAX_AGENTS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import type { Mine } from '../sim/mine.ts';
import { newAgent, newDriver, newPerson } from '../state/agents.ts';
import type { Agent } from '../state/world.ts';
import { switchOff } from '../traffic/trips.ts';

function enrol(mine: Mine, agent: Agent): Agent {
  mine.world.agents.push(agent);
  mine.roster.enter(agent);
  mine.spaces.note(agent);
  return agent;
}

export function removeAgent(mine: Mine, agent: Agent): void {
  const machine = mine.roster.machineOf(agent);
  if (machine) switchOff(mine, machine);
  mine.world.agents = mine.world.agents.filter((each) => each !== agent);
  mine.roster.leave(agent);
  mine.spaces.forget(agent);
}

/** A person, or a machine with nobody in it. */
export function addAgent(mine: Mine, kind: string, node: number): Agent {
  const { body, role } = mine.content.crew[kind];
  const person = body === 'walker' ? newPerson(mine.content, role === 'driver' ? 1 : 0) : null;
  return enrol(mine, newAgent(mine.newId(), kind, mine.nav.graph.pointOf(node), person));
}

/** A person, or a machine with its driver aboard. */
export function addHired(mine: Mine, kind: string, node: number): Agent {
  const agent = addAgent(mine, kind, node);
  if (!agent.person) enrol(mine, newDriver(mine.content, mine.world.nextDriverId++, agent));
  return agent;
}

export function requireRoomForAgent({ roster }: Mine): void {
  if (roster.headcount >= MAX_AGENTS)
    throw new Refusal('too_many', `A site has ${MAX_AGENTS} agents at most.`);
}
