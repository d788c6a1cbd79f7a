import { drill } from '../../../core/features/blasting/orders.ts';
import {
  cellOf,
  type Plan,
  type Rect,
  rectAt,
  shift,
  toMetres,
  union,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { type ClockedGame, THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';
import { clamp, type Ghost, ghostOf, type Stepper, type Tool } from '../../tool.ts';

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
  private readonly side: number;
  /** Judging the walls of a deep pit is slow. */
  private readonly ghosts = new ThrottledMemo<Ghost>(THROTTLE_MS.quote);
  private readonly clock: ClockedGame['clock'];

  constructor(side = DEFAULT_SIDE, clock?: ClockedGame['clock']) {
    this.side = side;
    this.clock = clock;
  }

  private get size(): Plan {
    return this.rect ? [this.rect.x1 - this.rect.x0, this.rect.y1 - this.rect.y0] : [this.side, this.side];
  }

  point(_mine: Mine, at: Plan): void {
    const [width, height] = this.size;
    this.rect = rectAt([Math.round(at[0] - width / 2), Math.round(at[1] - height / 2)], width, height);
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    this.rect = union(rectAt(cellOf(from)), rectAt(cellOf(to)));
  }

  nudge(by: Plan): void {
    this.rect &&= shift(this.rect, by);
  }

  steppers(mine: Mine): Stepper[] {
    const { spacing, maxSide } = mine.content.rules.blast;
    return ['Width', 'Length'].map((label, axis) => ({
      label,
      value: `${this.size[axis]} m`,
      step: (by) => {
        const size: [number, number] = [...this.size];
        size[axis] = clamp(size[axis] + by * spacing, spacing, maxSide);
        this.rect &&= rectAt([this.rect.x0, this.rect.y0], ...size);
      },
    }));
  }

  ghost(mine: Mine): Ghost | undefined {
    const { rect, clock } = this;
    return rect && this.ghosts.get({ mine, clock }, [JSON.stringify(rect)], () => this.ghostIn(mine, rect));
  }

  private ghostIn(mine: Mine, rect: Rect): Ghost {
    const corners = [
      [rect.x0, rect.y0],
      [rect.x1, rect.y1],
    ];
    return ghostOf(mine, drill, { rect: corners }, (planned) => ({
      rect,
      shape: { kind: 'pattern', holes: planned?.holes ?? [] },
      detail: planned
        ? `${Math.round(planned.ore)} t ore, ${Math.round(planned.waste)} t waste, ${planned.unknown > 0 ? `up to ${planned.unknown} t not known, ` : ''}floor at ${toMetres(planned.floor)} m`
        : '',
    }));
  }
}
