import { carryOut } from '../commands/order.ts';
import { callOf } from '../features/story/lines.ts';
import type { Mine } from '../sim/mine.ts';
import type { Run } from './play.ts';

/** Gives a bot's orders again, each on its own step, to a game whose time someone else runs. */
export class Replay {
  private readonly mine: Mine;
  private readonly waiting: { step: number; line: string }[] = [];
  private readonly end: number;

  constructor(mine: Mine, moves: Run['moves']) {
    let { step } = mine.world;
    for (const move of moves) {
      if (typeof move === 'number') step += move;
      else this.waiting.push({ step, line: move });
    }
    [this.mine, this.end] = [mine, step];
  }

  get isOver(): boolean {
    return this.mine.world.step >= this.end;
  }

  /** To be called before each step. Returns what each order replied. */
  giveDue(): string[] {
    const replies: string[] = [];
    while (this.waiting[0]?.step <= this.mine.world.step) {
      const [{ line }] = this.waiting.splice(0, 1);
      const { order, args } = callOf(this.mine.pack, line);
      replies.push(carryOut(this.mine, order, args).message);
    }
    return replies;
  }
}
