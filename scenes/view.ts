import {
  centreOf,
  cornersOf,
  grow,
  type Plan,
  type Rect,
  rectAt,
  sizeOf,
  union,
} from '../src/core/geometry/plane.ts';
import { clamp } from '../src/tools/tool.ts';

/** CSS pixels to the metre. */
const CLOSEST = 72;
const FARTHEST = 0.5;
/** A sheet covers the foot of an upright screen, so a place is shown this share of the height above the middle. */
const SHEET = 0.14;
/** CSS pixels on a wide screen: what the goals take at the left, and a tool's sheet at the right. */
const PANELS = { wide: 1100, side: 260 };

/** CSS pixels around a ghost that is brought into the open, for its handles and its price. */
const REVEAL_MARGIN = 28;
/** Metres that a wall's ghost, which has no width, is given. */
const LEAST_SIDE = 0.5;

/** What the camera sees, in metres and CSS pixels. */
export class View {
  centre: Plan = [0, 0];
  /** CSS pixels to the metre. */
  scale = 16;
  size: Plan = [1, 1];
  bounds: Rect = { x0: 0, y0: 0, x1: 1, y1: 1 };
  private last = { x: 0, y: 0, scale: 0, width: 0, height: 0, revision: 0 };

  /** Changes whenever the camera has moved or the screen has another size. */
  get revision(): number {
    const { centre, scale, size, last } = this;
    const isStill = last.x === centre[0] && last.y === centre[1] && last.scale === scale;
    if (!isStill || last.width !== size[0] || last.height !== size[1])
      this.last = {
        x: centre[0],
        y: centre[1],
        scale,
        width: size[0],
        height: size[1],
        revision: last.revision + 1,
      };
    return this.last.revision;
  }

  /** Takes its size from the canvas's own box, from now on. Safari shrinks `innerWidth` while the page is pinched. */
  follow(canvas: HTMLElement): void {
    const measure = (): void => {
      const { width, height } = canvas.getBoundingClientRect();
      this.size = [Math.max(1, width), Math.max(1, height)];
    };
    measure();
    new ResizeObserver(measure).observe(canvas);
  }

  toWorld([x, y]: Plan): Plan {
    return [
      this.centre[0] + (x - this.size[0] / 2) / this.scale,
      this.centre[1] + (y - this.size[1] / 2) / this.scale,
    ];
  }

  toScreen([x, y]: Plan): Plan {
    return [
      (x - this.centre[0]) * this.scale + this.size[0] / 2,
      (y - this.centre[1]) * this.scale + this.size[1] / 2,
    ];
  }

  lookAt([x, y]: Plan): void {
    const { x0, y0, x1, y1 } = this.bounds;
    this.centre = [clamp(x, x0, x1), clamp(y, y0, y1)];
  }

  /** Brings a place to the part of the screen that no sheet covers, with about `span` metres around it. */
  show([x, y]: Plan, span?: number): void {
    const [width, height] = this.size;
    if (span) this.scale = clamp(Math.min(width, height / 2) / span, 6, 32);
    this.lookAt([x, y + (width < height ? (SHEET * height) / this.scale : 0)]);
  }

  /** Brings a rect inside one of the `open` boxes, which are in shares of the screen's size. It picks the one that needs the least zooming out, and then the least panning. */
  reveal(rect: Rect, open: readonly Rect[]): void {
    const [width, height] = this.size;
    const scaleFor = (box: Rect): number =>
      Math.min(
        this.scale,
        ...[0, 1].map((axis) => sizeOf(box)[axis] / Math.max(sizeOf(rect)[axis], LEAST_SIDE)),
      );
    const panFor = (box: Rect): Plan => {
      const [[left, top], [right, bottom]] = cornersOf(rect).map((corner) => this.toScreen(corner));
      const inwards = (before: number, after: number): number => Math.max(0, before) - Math.max(0, after);
      return [inwards(box.x0 - left, right - box.x1), inwards(box.y0 - top, bottom - box.y1)];
    };
    const [box] = open
      .map(({ x0, y0, x1, y1 }) =>
        grow({ x0: x0 * width, y0: y0 * height, x1: x1 * width, y1: y1 * height }, -REVEAL_MARGIN),
      )
      .sort((a, b) => scaleFor(b) - scaleFor(a) || Math.hypot(...panFor(a)) - Math.hypot(...panFor(b)));
    if (!box) return;
    const scale = scaleFor(box);
    if (scale > 0 && scale < this.scale) this.zoom(scale / this.scale, this.toScreen(centreOf(rect)));
    const [dx, dy] = panFor(box);
    // For something at the edge of the site, the middle of the screen may have to go beyond it.
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scale];
  }

  /** Moves the map by this many pixels, but no farther off the site than it is. */
  pan(dx: number, dy: number): void {
    const [x, y] = this.centre;
    const { x0, y0, x1, y1 } = union(this.bounds, rectAt(this.centre, 0));
    this.centre = [clamp(x - dx / this.scale, x0, x1), clamp(y - dy / this.scale, y0, y1)];
  }

  /** Zooms while the place under `pivot` stays under it. It stops a little beyond seeing the whole site. */
  zoom(factor: number, pivot: Plan): void {
    const { x0, y0, x1, y1 } = this.bounds;
    const whole = Math.min(this.size[0] / (x1 - x0), this.size[1] / (y1 - y0));
    const held = this.toWorld(pivot);
    this.scale = clamp(this.scale * factor, clamp(whole * 0.6, FARTHEST, 8), CLOSEST);
    const [x, y] = this.toScreen(held);
    this.pan(pivot[0] - x, pivot[1] - y);
  }

  /** Shows all of a rect, and on a wide screen with goals, between the panels. */
  frame(rect: Rect, hasGoals: boolean): void {
    const aside = hasGoals && this.size[0] >= PANELS.wide ? 2 * PANELS.side : 0;
    const [width, height] = sizeOf(rect);
    this.scale = clamp(Math.min((this.size[0] - aside) / width, this.size[1] / height), 4, 24);
    this.lookAt(centreOf(rect));
  }
}
