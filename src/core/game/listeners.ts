import { Refusal } from '../base/refusal.ts';
import { tickOf } from '../base/ticks.ts';
import { quoted, suggestion } from '../base/wording.ts';
import type { GameEvent } from '../sim/events.ts';
import type { EventOf } from './library-types.ts';

/** The compiler holds this to the kinds of `GameEvent`. */
const KINDS = Object.keys({
  changed: true,
  revealed: true,
  claimed: true,
  remade: true,
  leaving: true,
  failed: true,
  won: true,
  lost: true,
  drilled: true,
  charged: true,
  dug: true,
  tipped: true,
  built: true,
  sold: true,
  warning: true,
  blast: true,
  slip: true,
  ramp_finished: true,
  pit_finished: true,
  cracked: true,
  slipped: true,
  blast_held: true,
  agent_stuck: true,
  no_ramp_available: true,
  foreman: true,
  towed: true,
  contract: true,
  offer: true,
  rank: true,
  setback: true,
  news: true,
  said: true,
  rule: true,
  pathfinding_budget_exceeded: true,
} satisfies Record<GameEvent['kind'], true>);

interface Listening {
  kind: string;
  listener: (event: never) => void;
}

/** A program's listeners. They are told once a command is done, and are given copies, so nothing that they do can break into a step. */
export class Listeners {
  private readonly all = new Set<Listening>();
  private waiting: EventOf[] = [];
  private isTelling = false;

  /** Returns a function that stops the listening. */
  add(kind: string, listener: Listening['listener']): () => void {
    if (kind !== '*' && !KINDS.includes(kind)) {
      const hint = suggestion(String(kind), KINDS);
      throw new Refusal('bad_argument', `There is no kind of event ${quoted(String(kind))}.${hint}`);
    }
    if (typeof listener !== 'function') throw new Refusal('bad_argument', 'A listener must be a function.');
    const listening = { kind, listener };
    this.all.add(listening);
    return () => void this.all.delete(listening);
  }

  private for(kind: string): Listening[] {
    return [...this.all].filter((each) => each.kind === kind || each.kind === '*');
  }

  note(event: GameEvent, step: number): void {
    if (this.for(event.kind).length === 0) return;
    this.waiting.push({
      ...JSON.parse(JSON.stringify(event)),
      tick: tickOf({ step }),
      step,
    });
  }

  /** Returns what they threw. The events of a command that a listener gives wait their turn. */
  tell(): unknown[] {
    if (this.isTelling) return [];
    const errors: unknown[] = [];
    this.isTelling = true;
    for (const event of this.waiting) {
      for (const each of this.for(event.kind)) {
        try {
          if (this.all.has(each)) each.listener(event as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.waiting = [];
    this.isTelling = false;
    return errors;
  }
}
