import { attempt, Refusal } from '../base/refusal.ts';
import type { Call } from '../commands/order.ts';
import { obey, type Quote, quote } from '../commands/order.ts';
import { undo } from '../commands/undo.ts';
import { extentOf } from '../decks/pieces.ts';
import { stalledPiece } from '../features/camp/building.ts';
import { hire } from '../features/crew/orders.ts';
import { isStalled } from '../features/ramps/stalls.ts';
import { completeWork } from '../features/ramps/work.ts';
import type { KnownSteps } from '../routing/navigator.ts';
import type { Pack } from '../sim/mine.ts';
import { Mine } from '../sim/mine.ts';
import { copyOf, type World } from '../state/world.ts';
import { reshapedIn } from '../traffic/reshaping.ts';

/** More than any fix costs. Whether the player can afford one is another matter. */
const AMPLE_CASH = 1e12;

/** Does at once all the work that is ordered and that the crew could get on with. */
function finishWork(mine: Mine): void {
  for (const ramp of [...mine.world.ramps]) {
    const { work } = ramp;
    if (work && !isStalled(mine, ramp, work)) completeWork(mine, ramp, work);
  }
  const pieces = stalledPiece(mine) ? [] : [...mine.structures.pending.values()];
  for (const piece of pieces) mine.structures.finish(piece);
  reshapedIn(
    mine,
    pieces.map((piece) => extentOf(mine.content, piece)),
  );
  mine.world.options.build = 'instant';
}

/** A world to try orders on, which keeps those that pass and takes back those that do not. */
export class Copy {
  private readonly world: World;
  private readonly pack: Pack;
  private readonly steps: KnownSteps;
  private readonly isBuilt: boolean;
  private readonly kept: Call[] = [];
  private current?: Mine;

  /** With `isBuilt`, all that is ordered, then or later, is there at once. */
  constructor(world: World, pack: Pack, steps: KnownSteps, isBuilt: boolean) {
    this.pack = pack;
    this.world = world;
    this.steps = steps;
    this.isBuilt = isBuilt;
  }

  get mine(): Mine {
    if (this.current) return this.current;
    this.current = new Mine({ ...copyOf(this.world), cash: AMPLE_CASH }, this.pack);
    this.current.nav.beginWith(this.steps);
    if (this.isBuilt) finishWork(this.current);
    for (const call of this.kept) this.follow(this.current, call);
    return this.current;
  }

  /** Someone new may be able to get on with work that was waiting. */
  private follow(mine: Mine, { order, args }: Call): void {
    obey(mine, order, args);
    if (this.isBuilt && order.name === hire.name) finishWork(mine);
  }

  /** Gives some orders, and returns their quotes; or nothing, with the world as it was, if one is refused or not `isWelcome`. */
  give(
    calls: readonly Call[],
    isWelcome = (_planned: Quote, _isLast: boolean): boolean => true,
  ): Quote[] | undefined {
    const quotes: Quote[] = [];
    for (const { order, args } of calls) {
      const planned = attempt(() => quote(this.mine, order, args));
      if (planned instanceof Refusal || !isWelcome(planned, quotes.length === calls.length - 1)) {
        this.takeBack(quotes);
        return undefined;
      }
      this.follow(this.mine, { order, args });
      this.kept.push({ order, args });
      quotes.push(planned);
    }
    return quotes;
  }

  /** Takes back the last orders that were given. Edits to pieces can be undone; after anything else the copy is made again. */
  takeBack(quotes: readonly Quote[]): void {
    const { mine } = this;
    this.kept.length -= quotes.length;
    const isUndone = (planned: Quote): boolean =>
      'edit' in planned && !(attempt(() => obey(mine, undo, {})) instanceof Refusal);
    if (!quotes.every(isUndone)) this.current = undefined;
  }
}
