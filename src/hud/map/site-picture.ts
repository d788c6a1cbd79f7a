import { pathOf } from '../../core/decks/conveyors.ts';
import { machineKind } from '../../core/decks/machines.ts';
import { clip, cover, eachCell, planOf, type Rect, sizeOf } from '../../core/geometry/plane.ts';
import type { Content } from '../../core/state/content.ts';
import { columnIndex, Ground, heightAt, isSolid } from '../../core/state/terrain.ts';
import type { World } from '../../core/state/world.ts';
import { materialOf } from '../../core/terrain/rock.ts';
import { Strata } from '../../core/terrain/strata.ts';

type Colour = readonly number[];

/** Pixels along the longer side, at most. */
const DETAIL = 128;
/** Millimetres: under the surface in which ore stains it, of rise that doubles the light, and of depth that halves it. */
const STAIN_DEPTH = 6000;
const RELIEF = 5000;
const GLOOM = 45_000;
const GROUND_COLOURS: Record<number, Colour> = {
  [Ground.Natural]: [124, 146, 82],
  [Ground.Cut]: [196, 160, 118],
  [Ground.Road]: [240, 226, 196],
  [Ground.Pad]: [176, 168, 152],
};

function channelsOf(hex: string): Colour {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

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

/** A site from above, small: its ground, relief and ore stain. Only what changes is painted again. */
export class SitePicture {
  readonly box: Rect;
  /** Metres to a pixel. */
  private readonly step: number;
  private readonly canvas = document.createElement('canvas');
  private readonly image: ImageData;
  private readonly world: World;
  private readonly content: Content;
  private readonly strata: Strata;

  constructor(world: World, content: Content, box: Rect = world.terrain.box) {
    this.world = world;
    this.strata = new Strata(world.terrain, content);
    this.content = content;
    this.box = { ...box };
    this.step = Math.ceil(Math.max(...sizeOf(this.box)) / DETAIL);
    const [width, height] = sizeOf(this.box).map((metres) => Math.ceil(metres / this.step));
    this.image = new ImageData(width, height);
    Object.assign(this.canvas, { width, height });
    this.paint(this.box);
  }

  paint(changed: Rect): void {
    const { box, step, image } = this;
    const { x0, y0, x1, y1 } = clip(cover(changed), box);
    for (let j = Math.floor((y0 - box.y0) / step); j * step < y1 - box.y0; j++)
      for (let i = Math.floor((x0 - box.x0) / step); i * step < x1 - box.x0; i++)
        image.data.set(this.colourAt(box.x0 + i * step, box.y0 + j * step), 4 * (j * image.width + i));
    this.canvas.getContext('2d')?.putImageData(image, 0, 0);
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

  toUrl(): string {
    const { box, canvas, step } = this;
    const copy = Object.assign(document.createElement('canvas'), {
      width: canvas.width,
      height: canvas.height,
    });
    const pen = copy.getContext('2d') as CanvasRenderingContext2D;
    pen.setTransform(1 / step, 0, 0, 1 / step, -box.x0 / step, -box.y0 / step);
    this.draw(pen);
    return copy.toDataURL();
  }

  private colourAt(x: number, y: number): Colour {
    const { terrain } = this.world;
    const { rocks } = this.content.geology;
    if (!isSolid(terrain, x, y)) return [0, 0, 0, 0];
    const index = columnIndex(terrain, x, y);
    const [height, ground] = [terrain.heights[index], terrain.ground[index]];
    const layers = ground < Ground.Road ? this.strata.layers(x, y, height, height - STAIN_DEPTH) : [];
    const ores = layers.filter(({ rock }) => materialOf(rocks[rock]) === 'ore');
    const stain = Math.min(
      0.85,
      ores.reduce((sum, { top, bottom }) => sum + top - bottom, 0) / (STAIN_DEPTH / 1.5),
    );
    const tint = ores.length > 0 ? channelsOf(rocks[ores[0].rock].colour) : GROUND_COLOURS[ground];
    const [westX, northY] = [x - this.step, y - this.step];
    const rise = isSolid(terrain, westX, northY)
      ? (height - heightAt(terrain, westX, northY)) / this.step
      : 0;
    const light =
      (1 + Math.max(-0.5, Math.min(0.25, rise / RELIEF))) /
      (1 + Math.max(0, terrain.natural[index] - height) / GLOOM);
    return [...GROUND_COLOURS[ground].map((own, n) => (own + (tint[n] - own) * stain) * light), 255];
  }
}
