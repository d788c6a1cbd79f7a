import { tickOf } from '../base/ticks.ts';
import type { GameEvent } from '../sim/events.ts';
import type { EventOf } from './library-types.ts';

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
