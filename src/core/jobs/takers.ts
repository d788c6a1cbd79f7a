import type { Agent } from '../state/world.ts';

const NOBODY: readonly Agent[] = [];

/** Finds those whose task is at some piece of work, without going through them all. Whoever gives out such a task calls `note`. */
export class Takers<Key> {
  private readonly keyOf: (agent: Agent) => Key | undefined;
  /** Each agent is under the key that it last had, though it may have gone on to other things. */
  private readonly lists = new Map<Key, readonly Agent[]>();
  private readonly keys = new Map<Agent, Key>();

  /** `keyOf` names the piece of work that an agent's task is at, if it is of this sort. */
  constructor(agents: readonly Agent[], keyOf: (agent: Agent) => Key | undefined) {
    this.keyOf = keyOf;
    for (const agent of agents) this.note(agent);
  }

  note(agent: Agent): void {
    const { lists, keys } = this;
    const [before, key] = [keys.get(agent), this.keyOf(agent)];
    if (key === undefined || key === before) return;
    if (before !== undefined) {
      const left = (lists.get(before) ?? NOBODY).filter((other) => other !== agent);
      if (left.length > 0) lists.set(before, left);
      else lists.delete(before);
    }
    keys.set(agent, key);
    lists.set(key, [...(lists.get(key) ?? NOBODY), agent]);
  }

  of(key: Key): Agent[] {
    return (this.lists.get(key) ?? NOBODY).filter((agent) => this.keyOf(agent) === key);
  }
}
