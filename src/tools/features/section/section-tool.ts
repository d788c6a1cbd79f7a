import {
  centreOf,
  clip,
  grow,
  overlaps,
  type Plan,
  sizeOf,
  squaredDistance,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Tool } from '../../tool.ts';
import type { DeckView } from '../camp/deck-view.ts';

/** Shares of the screen's shorter side: within which a drag takes hold of an end, and the length of a first line over bare ground. */
const SHARE = { grip: 0.06, first: 0.7 };
/** Metres by which the first line passes the crest of a pit. */
const MARGIN = 6;

/** From west to east, across the last pit that is in sight, or else the middle of the screen. */
function firstLine({ mine, seen }: DeckView): [Plan, Plan] {
  const pit = mine.world.pits.findLast(({ surface }) => overlaps(surface.rect, seen));
  const inset = ((1 - SHARE.first) / 2) * Math.min(...sizeOf(seen));
  const rect = clip(pit ? grow(pit.surface.rect, MARGIN) : grow(seen, -inset), mine.world.terrain.box);
  const [, y] = centreOf(rect);
  return [
    [rect.x0, y],
    [rect.x1, y],
  ];
}

/** Draws the line of a section. It gives no order, and so has no ghost. */
export class SectionTool implements Tool {
  readonly id = 'section';
  readonly title = 'Section';
  readonly hints = {
    mouse: 'Drag a line across the map, or drag one of its ends.',
    touch: 'Drag a line, or one of its ends. Two fingers move the map.',
  };
  readonly draws = true;
  readonly collects = true;
  ends: [Plan, Plan];
  /** Where the last drag began, and the end that it moves. */
  private drag?: { from: Plan; end: number };
  private readonly decks: DeckView;

  constructor(decks: DeckView) {
    this.decks = decks;
    this.ends = firstLine(decks);
  }

  drawsFrom(): boolean {
    return true;
  }

  /** Brings the nearer end here. */
  point(_mine: Mine, at: Plan): void {
    this.move(this.nearerEnd(at), at);
  }

  stretch(_mine: Mine, from: Plan, to: Plan): void {
    if (this.drag?.from !== from) {
      const end = this.nearerEnd(from);
      const grip = SHARE.grip * Math.min(...sizeOf(this.decks.seen));
      const isHeld = squaredDistance(from, this.ends[end]) <= grip * grip;
      this.drag = { from, end: isHeld ? end : 1 };
      if (!isHeld) this.move(0, from);
    }
    this.move(this.drag.end, to);
  }

  nudge(by: Plan): void {
    for (const [end, [x, y]] of this.ends.entries()) this.move(end, [x + by[0], y + by[1]]);
  }

  ghost(): undefined {
    return undefined;
  }

  private nearerEnd(at: Plan): number {
    return squaredDistance(at, this.ends[0]) <= squaredDistance(at, this.ends[1]) ? 0 : 1;
  }

  private move(end: number, to: Plan): void {
    this.ends = end === 0 ? [to, this.ends[1]] : [this.ends[0], to];
  }
}
