import { NEVER } from '../../base/choosing.ts';
import type { Plan } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Agent } from '../../state/world.ts';

/** The pile that each digger was last set on, packed close so that only the diggers near a place need be looked at. */
class TakenPiles {
  private readonly diggers: Agent[] = [];
  /** Two numbers for each digger. */
  private readonly cells: number[] = [];
  private readonly places = new Map<Agent, number>();

  constructor(diggers: readonly Agent[]) {
    for (const digger of diggers) this.note(digger);
  }

  /** To be called when a digger is set on a pile. */
  note(digger: Agent): void {
    if (digger.task?.kind !== 'dig') return;
    const place = this.places.get(digger) ?? this.diggers.push(digger) - 1;
    this.places.set(digger, place);
    this.cells[2 * place] = digger.task.pile[0];
    this.cells[2 * place + 1] = digger.task.pile[1];
  }

  /** The diggers whose piles are at most so many metres farther from a place than the nearest, in order of id. */
  nearest(x: number, y: number, slack: number): Agent[] {
    const { diggers, cells } = this;
    const metresTo = (n: number): number =>
      Math.sqrt((cells[2 * n] - x) * (cells[2 * n] - x) + (cells[2 * n + 1] - y) * (cells[2 * n + 1] - y));
    let least = NEVER;
    for (let n = 0; n < diggers.length; n++)
      if (metresTo(n) < least && diggers[n].task?.kind === 'dig') least = metresTo(n);
    const found: Agent[] = [];
    for (let n = 0; n < diggers.length; n++)
      if (metresTo(n) <= least + slack && diggers[n].task?.kind === 'dig') found.push(diggers[n]);
    return found.sort((a, b) => a.id - b.id);
  }

  /** The piles that diggers other than this one are at or bound for, nearer to a place than so many metres. */
  near(at: Plan, metres: number, own: Agent): Plan[] {
    const { diggers, cells } = this;
    const found: Plan[] = [];
    for (let n = 0; n < diggers.length; n++) {
      const dx = cells[2 * n] - at[0];
      const dy = cells[2 * n + 1] - at[1];
      const task = dx * dx + dy * dy < metres * metres && diggers[n] !== own ? diggers[n].task : null;
      if (task?.kind === 'dig') found.push(task.pile);
    }
    return found;
  }
}

const TAKEN = (mine: Mine): TakenPiles => new TakenPiles(mine.crew('digger'));

export function takenPilesOf({ caches }: Mine): TakenPiles {
  return caches.get(TAKEN);
}
