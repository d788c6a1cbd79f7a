import { pathOf } from '../../core/decks/conveyors.ts';
import { machineKind } from '../../core/decks/machines.ts';
import { clip, cover, eachCell, planOf, type Rect, rectAt, sizeOf } from '../../core/geometry/plane.ts';
import type { Pack } from '../../core/sim/mine.ts';
import type { Content } from '../../core/state/content.ts';
import { columnIndex, Ground } from '../../core/state/terrain.ts';
import type { World } from '../../core/state/world.ts';
import { Changes } from '../../look/changes.ts';
import { flatColours, Painter } from '../../look/picture.ts';
import { sheetOf } from '../../look/sheet.ts';
import { Surface, siteOfWorld } from '../../look/surface.ts';

/** Pixels along the longer side, unless more are asked for. */
const DETAIL = 160;
const SLICE_MS = 20;

/** Metres: the least side of a close view, and its margin. */
const CLOSE = { side: 64, margin: 12 };

/** A square round the flag and all ground that has been worked, as far as the site goes. */
export function worksOf({ terrain, rally }: World): Rect {
  const { box, ground, heights, natural } = terrain;
  let [x0, y0, x1, y1] = [...rally, ...rally];
  eachCell(box, (x, y) => {
    const index = columnIndex(terrain, x, y);
    if (ground[index] <= Ground.Natural && heights[index] === natural[index]) return;
    [x0, y0, x1, y1] = [Math.min(x0, x), Math.min(y0, y), Math.max(x1, x), Math.max(y1, y)];
  });
  const half = Math.ceil(Math.max(CLOSE.side / 2, Math.max(x1 - x0, y1 - y0) / 2 + CLOSE.margin));
  const [x, y] = [Math.round((x0 + x1) / 2), Math.round((y0 + y1) / 2)];
  return clip({ x0: x - half, y0: y - half, x1: x + half, y1: y + half }, box);
}

/** A site from above, small, in the game's own colours and light. Only what changes is painted again. */
export class SitePicture {
  readonly box: Rect;
  /** Metres to a pixel. */
  private readonly step: number;
  private readonly canvas = document.createElement('canvas');
  private readonly world: World;
  private readonly content: Content;
  private readonly painter: Painter;
  private readonly changes: Changes;

  constructor(world: World, pack: Pack, box: Rect = world.terrain.box, pixels = DETAIL) {
    this.world = world;
    this.content = pack.carrying(world.content).content;
    this.box = { ...box };
    this.step = Math.max(...sizeOf(box)) / pixels;
    const [width, height] = sizeOf(box).map((metres) => Math.ceil(metres / this.step - 1e-6));
    Object.assign(this.canvas, { width, height });
    const surface = new Surface(siteOfWorld(world, this.content));
    this.changes = new Changes(surface, this.box);
    this.painter = new Painter(surface, this.changes.shadows, 1 / this.step, flatColours(sheetOf(pack)));
    this.changes.tiles.add(this.box);
  }

  /** Notes that the ground has changed. */
  touch(changed: Rect): void {
    this.changes.heard.add(cover(changed));
  }

  /** Paints what is due, for about so many milliseconds. Says whether that was all of it. */
  paint(budget: number): boolean {
    const { box, step } = this;
    const { tiles, faces } = this.changes;
    const deadline = performance.now() + budget;
    this.changes.takeIn();
    for (const rect of faces.within(box)) tiles.add(rect);
    return tiles.work(box, deadline, (rect) => {
      const [i0, j0] = [Math.floor((rect.x0 - box.x0) / step), Math.floor((rect.y0 - box.y0) / step)];
      const [width, height] = [
        Math.ceil((rect.x1 - box.x0) / step) - i0,
        Math.ceil((rect.y1 - box.y0) / step) - j0,
      ];
      const pixels = this.painter.paint(
        rectAt([box.x0 + i0 * step, box.y0 + j0 * step], width * step, height * step),
      );
      this.canvas.getContext('2d')?.putImageData(new ImageData(pixels, width), i0, j0);
    });
  }

  /** Draws it with the buildings on it, where a unit is a metre. */
  draw(pen: CanvasRenderingContext2D): void {
    const { box, canvas, step } = this;
    pen.drawImage(canvas, box.x0, box.y0, canvas.width * step, canvas.height * step);
    pen.fillStyle = '#4a4440';
    for (const { kind, rect } of this.world.pieces)
      if (kind === 'floor') pen.fillRect(rect.x0, rect.y0, ...sizeOf(rect));
    this.drawPlant(pen);
  }

  private drawPlant(pen: CanvasRenderingContext2D): void {
    Object.assign(pen, { strokeStyle: '#2a221c', lineWidth: 1.2 * this.step });
    pen.beginPath();
    for (const piece of this.world.pieces) {
      if (piece.kind === 'conveyor')
        for (const [n, point] of pathOf(piece).entries())
          pen[n === 0 ? 'moveTo' : 'lineTo'](...planOf(point));
      if (piece.kind !== 'machine') continue;
      pen.fillStyle = machineKind(this.content, piece).colour;
      pen.fillRect(piece.rect.x0, piece.rect.y0, ...sizeOf(piece.rect));
    }
    pen.stroke();
  }

  /** It is painted a little at a time, between the page's other work. */
  async toUrl(): Promise<string> {
    const { box, canvas, step } = this;
    while (!this.paint(SLICE_MS)) await new Promise((resolve) => setTimeout(resolve));
    const copy = Object.assign(document.createElement('canvas'), {
      width: canvas.width,
      height: canvas.height,
    });
    const pen = copy.getContext('2d') as CanvasRenderingContext2D;
    pen.setTransform(1 / step, 0, 0, 1 / step, -box.x0 / step, -box.y0 / step);
    this.draw(pen);
    return copy.toDataURL();
  }
}
