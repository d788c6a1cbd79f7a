import { collarHeight, drill, nextBench } from '../../../core/features/blasting/orders.ts';
import {
  cornersOf,
  type Plan,
  type Rect,
  rectAt,
  shift,
  sizeOf,
  toMetres,
  toMm,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { cellsAround, cellsBetween } from '../../cell-rects.ts';
import { type ClockedGame, THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';
import { clamp, type Ghost, ghostOf, type Stepper, type Tool } from '../../tool.ts';
import { patternLook } from './pattern-ghost.ts';

/** Metres. */
const DEFAULT_SIDE = 12;

export class DrillTool implements Tool {
  readonly id = 'drill';
  readonly title = 'Drill pattern';
  readonly hints = {
    mouse: 'Drag a rectangle over the rock to blast. Coloured stains mark ore.',
    touch: 'Tap the rock to blast. Coloured stains mark ore.',
  };
  private rect?: Rect;
  /** Benches below the first. */
  private deeper = 0;
  private readonly side: number;
  /** Judging the walls of a deep pit is slow. */
  private readonly ghosts = new ThrottledMemo<Ghost>(THROTTLE_MS.quote);
  private readonly clock: ClockedGame['clock'];

  constructor(side = DEFAULT_SIDE, clock?: ClockedGame['clock']) {
    this.side = side;
    this.clock = clock;
  }

  private get size(): Plan {
    return this.rect ? sizeOf(this.rect) : [this.side, this.side];
  }

  point(_mine: Mine, at: Plan): void {
    this.rect = cellsAround(at, this.size);
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    this.rect = cellsBetween(from, to);
  }

  nudge(by: Plan): void {
    this.rect &&= shift(this.rect, by);
  }

  steppers(mine: Mine): Stepper[] {
    const { bench, blast, ramp } = mine.content.rules;
    const { spacing, maxSide } = blast;
    const sides = ['Width', 'Length'].map(
      (label, axis): Stepper => ({
        label,
        value: `${this.size[axis]} m`,
        step: (by) => {
          const size: [number, number] = [...this.size];
          size[axis] = clamp(size[axis] + by * spacing, spacing, maxSide);
          this.rect &&= rectAt([this.rect.x0, this.rect.y0], ...size);
        },
      }),
    );
    if (!this.rect) return sides;
    const { depth, deeper } = this.depthIn(mine, this.rect);
    const step = (by: number): void => {
      const next = depth + by * bench;
      if (next >= ramp.minPitDrop && next <= blast.maxDepth) this.deeper = deeper + by;
    };
    return [...sides, { label: 'Depth', value: `${Number(depth.toFixed(1))} m`, step }];
  }

  /** The depth in metres, and whether the order would choose it too. Beside lower ground the order takes two benches, and the tool one. */
  private depthIn(mine: Mine, rect: Rect): { depth: number; deeper: number; isUsual: boolean } {
    const { bench, ramp, blast } = mine.content.rules;
    const usual = collarHeight(mine, rect) - nextBench(mine, rect);
    const first = usual >= toMm(2 * bench - ramp.minPitDrop / 2) ? usual - toMm(bench) : usual;
    const chosen = first + this.deeper * toMm(bench);
    const depth = chosen >= toMm(ramp.minPitDrop) && chosen <= toMm(blast.maxDepth) ? chosen : first;
    return { depth: toMetres(depth), deeper: depth === chosen ? this.deeper : 0, isUsual: depth === usual };
  }

  ghost(mine: Mine): Ghost | undefined {
    const { rect, clock, deeper } = this;
    return (
      rect && this.ghosts.get({ mine, clock }, [JSON.stringify(rect), deeper], () => this.ghostIn(mine, rect))
    );
  }

  private ghostIn(mine: Mine, rect: Rect): Ghost {
    const { depth, isUsual } = this.depthIn(mine, rect);
    return ghostOf(mine, drill, { rect: cornersOf(rect), ...(!isUsual && { depth }) }, (planned) =>
      patternLook(mine, rect, planned),
    );
  }
}
