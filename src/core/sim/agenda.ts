import type { Agent } from '../state/world.ts';

/**
 * The step on which each agent next needs looking at. An agent is put to sleep only for steps in which looking
 * would change nothing, so a game just loaded, in which all are awake, plays the same.
 */
export class Agenda {
  /** In the world's order. */
  private readonly agents: Agent[] = [];
  private readonly wakesAt: number[] = [];
  private readonly places = new Map<Agent, number>();

  enter(agent: Agent): void {
    this.places.set(agent, this.agents.push(agent) - 1);
    this.wakesAt.push(0);
  }

  leave(agent: Agent): void {
    const place = this.places.get(agent);
    if (place === undefined) return;
    this.places.delete(agent);
    this.agents.splice(place, 1);
    this.wakesAt.splice(place, 1);
    for (let n = place; n < this.agents.length; n++) this.places.set(this.agents[n], n);
  }

  wake(agent: Agent): void {
    const place = this.places.get(agent);
    if (place !== undefined) this.wakesAt[place] = 0;
  }

  /** Visits those who are awake, in order. `visit` returns the step until which the agent sleeps, unless it is woken. */
  eachAwake(step: number, visit: (agent: Agent) => number): void {
    const { agents, wakesAt } = this;
    for (let n = 0; n < agents.length; n++) if (wakesAt[n] <= step) wakesAt[n] = visit(agents[n]);
  }
}
