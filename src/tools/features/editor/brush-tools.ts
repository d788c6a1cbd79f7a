import { MAX_SITE } from '../../../core/base/limits.ts';
import type { Order, Result } from '../../../core/commands/order.ts';
import type { Mark } from '../../../core/doctor/overlay.ts';
import { land, paint, SCULPTS, sculpt, terrain, topBench } from '../../../core/features/editor/sculpting.ts';
import { centreOf, cornersOf, type Plan, type Rect, shift, sizeOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { cellsAround, cellsBetween } from '../../cell-rects.ts';
import {
  type Choice,
  choicesAmong,
  choicesOf,
  clamp,
  type Ghost,
  ghostOf,
  type Stepper,
  type Tool,
} from '../../tool.ts';

// The editor's tools that work on a rect of cells. Each stays in hand after it has been used.

/** Metres: the side of a new brush, and one press of its stepper. */
const SIDE = { first: 24, step: 4 };

export abstract class Brush implements Tool {
  abstract readonly id: string;
  abstract readonly title: string;
  readonly draws = true;
  readonly hints = {
    mouse: 'Drag over the ground, or click to use the same size again.',
    touch: 'Drag over the ground, or tap. Two fingers move the map.',
  };
  private size: Plan;
  protected rect?: Rect;

  constructor(size: Plan = [SIDE.first, SIDE.first]) {
    this.size = size;
  }

  /** The order, its arguments but for the rect, and what it does in a few words. */
  protected abstract stroke(mine: Mine): [Order, Record<string, unknown>, string];

  point(_mine: Mine, at: Plan): void {
    this.rect = cellsAround(at, this.size);
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    this.rect = cellsBetween(from, to);
    this.size = sizeOf(this.rect);
  }

  nudge(by: Plan): void {
    this.rect &&= shift(this.rect, by);
  }

  after(_reply: Result): Tool | undefined {
    this.rect = undefined;
    return this;
  }

  steppers(mine: Mine): Stepper[] {
    const step = (by: number): void => {
      const [width, depth] = this.size.map((side) => clamp(side + by * SIDE.step, 2, MAX_SITE));
      this.size = [width, depth];
      if (this.rect) this.point(mine, centreOf(this.rect));
    };
    return [{ label: 'Size', value: this.size.join(' x '), step }];
  }

  ghost(mine: Mine): Ghost | undefined {
    const { rect } = this;
    const [order, args, detail] = this.stroke(mine);
    const shape = args.round ? ({ kind: 'oval' } as const) : ({ kind: 'plot' } as const);
    return rect && ghostOf(mine, order, { ...args, rect: cornersOf(rect) }, () => ({ rect, shape, detail }));
  }
}

const AMOUNTS = [0.5, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50];

export class SculptTool extends Brush {
  readonly id = 'sculpt';
  readonly title = 'Sculpt';
  private how: (typeof SCULPTS)[number] = 'pit';
  private by = 5;
  private round = false;

  choices(): Choice[] {
    const round: Choice = {
      label: 'Round',
      pressed: this.round,
      choose: () => Object.assign(this, { round: !this.round }),
    };
    return [...choicesAmong(SCULPTS, this.how, (how) => Object.assign(this, { how })), round];
  }

  override steppers(mine: Mine): Stepper[] {
    const step = (way: number): void => {
      this.by = AMOUNTS[AMOUNTS.indexOf(this.by) + way] ?? this.by;
    };
    const amount = { label: this.how === 'raise' ? 'Height' : 'Depth', value: `${this.by} m`, step };
    return [...super.steppers(mine), ...(this.how === 'flatten' || this.how === 'terrace' ? [] : [amount])];
  }

  protected stroke(): [Order, Record<string, unknown>, string] {
    const { how, by, round } = this;
    const details = {
      raise: `Up ${by} m`,
      lower: `Down ${by} m`,
      flatten: 'To its mean height',
      terrace: 'Into benches',
      pit: `A pit ${by} m deep`,
    };
    return [
      sculpt,
      { how, by: how === 'flatten' || how === 'terrace' ? undefined : by, round },
      `${details[how]}.`,
    ];
  }
}

export class PaintTool extends Brush {
  readonly id = 'paint';
  readonly title = 'Paint';
  private rock?: string;
  /** Until the stepper is pressed, the order finds the first bench with rock. */
  private chosen?: number;
  /** That of the last ghost. */
  private bench = 1;

  private rockIn({ content }: Mine): string {
    return this.rock ?? content.geology.ores[0].rock;
  }

  choices(mine: Mine): Choice[] {
    const { rocks, fill } = mine.content.geology;
    const { [fill]: _fill, ...natural } = rocks;
    return choicesOf({ ...natural, none: { name: 'None' } }, this.rockIn(mine), (rock) =>
      Object.assign(this, { rock }),
    );
  }

  override steppers(mine: Mine): Stepper[] {
    return [
      ...super.steppers(mine),
      {
        label: 'Bench',
        value: this.chosen === undefined ? 'Top' : `${this.chosen}`,
        step: (by) => Object.assign(this, { bench: this.bench + by, chosen: this.bench + by }),
      },
    ];
  }

  /** The paint that is in its bench, which the ground may hide. */
  marks({ world, content }: Mine): Mark[] {
    return world.terrain.paint
      .filter(({ bench }) => bench === this.bench)
      .flatMap(({ rock, rect }): Mark[] => [
        { shape: 'rect', rect, tone: 'fix' },
        ...(Math.min(...sizeOf(rect)) < 4
          ? []
          : [
              {
                shape: 'label',
                at: centreOf(rect),
                text: content.geology.rocks[rock].name,
                tone: 'fix',
              } as const,
            ]),
      ]);
  }

  protected stroke(mine: Mine): [Order, Record<string, unknown>, string] {
    const args = { rock: this.rockIn(mine), bench: this.chosen };
    if (this.rect) this.bench = this.chosen ?? topBench(mine, this.rect);
    const [top, bottom] = [1 - this.bench, 0 - this.bench].map((level) => level * mine.content.rules.bench);
    return [paint, args, `Bench ${this.bench}, from ${top} m down to ${bottom} m.`];
  }
}

const LAND_USES = ['claim', 'unclaim', 'void'] as const;

export class LandTool extends Brush {
  readonly id = 'land';
  readonly title = 'Land';
  private use: (typeof LAND_USES)[number] = 'claim';

  choices(): Choice[] {
    return choicesAmong(LAND_USES, this.use, (use) => Object.assign(this, { use }));
  }

  protected stroke(): [Order, Record<string, unknown>, string] {
    if (this.use === 'void') return [terrain, { void: true }, 'Nothing to stand on.'];
    return [
      land,
      { none: this.use === 'unclaim' },
      this.use === 'claim' ? 'The player starts with it.' : 'The player may buy it.',
    ];
  }
}
