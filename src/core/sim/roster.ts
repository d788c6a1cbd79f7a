import { headcountOf } from '../state/agents.ts';
import type { Content } from '../state/content.ts';
import { type Agent, BERTHED, type World } from '../state/world.ts';
import { Agenda } from './agenda.ts';

const NOBODY: readonly Agent[] = [];

/** Finds agents by id, by role and by whom they serve, without going through them all. */
export class Roster {
  readonly agenda = new Agenda();
  /** How many there are. */
  machines = 0;
  private readonly world: World;
  private readonly content: Content;
  private readonly ids = new Map<number, Agent>();
  private readonly roles = new Map<string, Agent[]>();
  /** By the id of a machine: all whose task has named it, in order of id. Some may have gone on to other things. */
  private readonly followers = new Map<number, Agent[]>();

  constructor(world: World, content: Content) {
    this.world = world;
    this.content = content;
    for (const agent of world.agents) this.enter(agent);
  }

  /** A machine and the driver that it came with count as one. */
  get headcount(): number {
    return headcountOf(this.world.agents);
  }

  get(id: number): Agent | undefined {
    return this.ids.get(id);
  }

  inRole(role: string): readonly Agent[] {
    return this.roles.get(role) ?? NOBODY;
  }

  enter(agent: Agent): void {
    const { role } = this.content.crew[agent.kind];
    this.ids.set(agent.id, agent);
    if (!agent.person) this.machines++;
    this.agenda.enter(agent);
    this.roles.set(role, [...this.inRole(role), agent]);
    this.note(agent);
  }

  leave(agent: Agent): void {
    const { role } = this.content.crew[agent.kind];
    this.ids.delete(agent.id);
    if (!agent.person) this.machines--;
    this.agenda.leave(agent);
    this.roles.set(
      role,
      this.inRole(role).filter((other) => other !== agent),
    );
    agent.task = null;
    if (agent.person) agent.person.berth = null;
  }

  /** To be called when an agent is given a task, or its trip begins or ends. */
  note(agent: Agent): void {
    this.agenda.wake(agent);
    const id = servedBy(agent);
    const known = this.followers.get(id) ?? [];
    if (id > 0 && !known.includes(agent))
      this.followers.set(
        id,
        [...known.filter((other) => servedBy(other) === id), agent].sort((a, b) => a.id - b.id),
      );
  }

  haulersOf({ id }: Agent): Agent[] {
    return (this.followers.get(id) ?? NOBODY).filter(
      ({ task }) => task?.kind === 'collect' && task.digger === id,
    );
  }

  /** How many those are. */
  queueAt({ id }: Agent): number {
    let count = 0;
    for (const { task } of this.followers.get(id) ?? NOBODY)
      if (task?.kind === 'collect' && task.digger === id) count++;
    return count;
  }

  /** Whoever is in a machine's cab or on the way to it. */
  claimantOf({ id }: Agent): Agent | undefined {
    for (const agent of this.followers.get(id) ?? NOBODY) {
      const { task, person } = agent;
      if (person && (person.berth?.machine === id || (task?.kind === 'drive' && task.machine === id)))
        return agent;
    }
    return undefined;
  }

  /** The driver that a machine came with, wherever they are now. */
  hiredWith({ id }: Agent): Agent | undefined {
    return this.world.agents.find(({ person }) => person?.cameWith === id);
  }

  /** The machine that someone is in, or is climbing into or out of. */
  machineOf({ person }: Agent): Agent | undefined {
    return this.ids.get(person?.berth?.machine ?? 0);
  }

  /** Whoever is at the controls. */
  driverOf(machine: Agent): Agent | undefined {
    const driver = this.claimantOf(machine);
    return driver?.task?.kind === 'drive' && driver.person?.berth?.climb === BERTHED ? driver : undefined;
  }
}

function servedBy({ task, person }: Agent): number {
  return (
    person?.berth?.machine ??
    (task?.kind === 'collect' ? task.digger : task?.kind === 'drive' ? task.machine : 0)
  );
}
