import { CHUNK } from '../core/base/limits.ts';
import {
  areaOf,
  centreOf,
  clip,
  cover,
  overlaps,
  type Rect,
  rectAt,
  squaredDistance,
  union,
} from '../core/geometry/plane.ts';

/** The parts of an area that have to be drawn again, handed out a chunk at a time. */
export class Backlog {
  private readonly area: Rect;
  private readonly due = new Map<number, Rect>();
  /** A rect in which nothing is due. It spares a look through all that waits out of sight. */
  private done?: Rect;

  constructor(area: Rect) {
    this.area = area;
  }

  get isEmpty(): boolean {
    return this.due.size === 0;
  }

  add(changed: Rect): void {
    const rect = clip(changed, this.area);
    if (rect.x0 >= rect.x1 || rect.y0 >= rect.y1) return;
    this.done = undefined;
    const { x0, y0, x1, y1 } = cover(rect, CHUNK);
    for (let y = y0; y < y1; y += CHUNK)
      for (let x = x0; x < x1; x += CHUNK) {
        const [key, part] = [y * 8192 + x, clip(rect, rectAt([x, y], CHUNK))];
        this.due.set(key, union(part, this.due.get(key) ?? part));
      }
  }

  /** Draws what is due in a rect until a time, as `performance.now` tells it. Returns false if it had to stop. */
  work(rect: Rect, deadline: number, draw: (part: Rect) => void): boolean {
    if (!this.mayBeDue(rect)) return true;
    for (const part of this.within(rect)) {
      draw(part);
      if (performance.now() > deadline) return false;
    }
    return true;
  }

  /** Hands out the part in a rect that has been due for longest. */
  oldest(rect: Rect): Rect | undefined {
    for (const [key, part] of this.due) if (overlaps(part, rect) && this.due.delete(key)) return part;
    return undefined;
  }

  /** Hands out what is due in a rect, from its middle outwards. What is not asked for stays due. */
  *within(rect: Rect): Generator<Rect> {
    if (!this.mayBeDue(rect)) return;
    const middle = centreOf(rect);
    const parts: [number, Rect, number][] = [];
    for (const [key, part] of this.due)
      if (overlaps(part, rect)) parts.push([key, part, squaredDistance(centreOf(part), middle)]);
    if (parts.length === 0) this.done = rect;
    for (const [key, part] of parts.sort((a, b) => a[2] - b[2])) {
      this.due.delete(key);
      yield part;
    }
  }

  private mayBeDue(rect: Rect): boolean {
    const { done } = this;
    return !this.isEmpty && done !== rect && !(done && areaOf(union(done, rect)) === areaOf(done));
  }
}
