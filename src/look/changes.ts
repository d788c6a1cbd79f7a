import { eachCell, grow, type Rect, rectAt, union } from '../core/geometry/plane.ts';
import { columnIndex, type Terrain } from '../core/state/terrain.ts';
import { Backlog } from './backlog.ts';
import { FACE_REACH } from './faces.ts';
import { TOE_REACH } from './light.ts';
import { Shadows } from './shadows.ts';
import { PILE_STEPS, type Surface } from './surface.ts';

const SHAPE = ['heights', 'ground', 'fill'] as const;

/** Works out what has to be drawn again after the ground has changed, and keeps the shadows and rims up to date. */
export class Changes {
  readonly shadows: Shadows;
  /** Where something is said to have changed. */
  readonly heard: Backlog;
  /** Where the tiles and the light are out of date, and where the faces are. */
  readonly tiles: Backlog;
  readonly faces: Backlog;
  private readonly surface: Surface;
  private paint: Terrain['paint'];
  private readonly shape: Pick<Terrain, (typeof SHAPE)[number]>;
  /** By cell, a number for the look of its rubble, or 0 if it has not been noted yet. */
  private readonly rubble: Uint16Array;

  constructor(surface: Surface, drawn: Rect) {
    const { terrain } = surface;
    this.surface = surface;
    this.paint = terrain.paint;
    this.shadows = new Shadows(terrain);
    this.heard = new Backlog(terrain.box);
    this.tiles = new Backlog(drawn);
    this.faces = new Backlog(drawn);
    this.shape = {
      heights: terrain.heights.slice(),
      ground: terrain.ground.slice(),
      fill: terrain.fill.slice(),
    };
    this.rubble = new Uint16Array(terrain.heights.length);
  }

  /** Moves the rects in `heard` to `tiles` and `faces`. Much of it, such as a piece that is built, changes nothing here. A change of rubble alone goes to `heaps`. */
  takeIn(heaps = this.tiles): void {
    const { terrain, rims } = this.surface;
    const isRepainted = this.paint !== terrain.paint;
    this.paint = terrain.paint;
    if (this.heard.isEmpty) return;
    for (const rect of this.heard.within(terrain.box)) {
      const reshaped = this.boundsWhere(rect, (index) => this.noteShape(index));
      const heaped = this.boundsWhere(rect, (index, x, y) => this.noteRubble(index, x, y));
      if (heaped) (reshaped ? this.tiles : heaps).add(grow(heaped, 1));
      if (isRepainted) {
        this.tiles.add(grow(rect, 1));
        this.faces.add(grow(rect, FACE_REACH));
      }
      if (!reshaped) continue;
      rims.follow(reshaped, (strip) => this.tiles.add(grow(strip, 1)));
      this.tiles.add(union(this.shadows.follow(reshaped), grow(reshaped, TOE_REACH + 1)));
      this.faces.add(grow(reshaped, FACE_REACH));
    }
  }

  private boundsWhere(rect: Rect, isNew: (index: number, x: number, y: number) => boolean): Rect | undefined {
    let bounds: Rect | undefined;
    eachCell(rect, (x, y) => {
      if (isNew(columnIndex(this.surface.terrain, x, y), x, y))
        bounds = union(bounds ?? rectAt([x, y]), rectAt([x, y]));
    });
    return bounds;
  }

  /** Notes a cell's ground, and returns whether that has changed. `noteRubble` does the same for its rubble. */
  private noteShape(index: number): boolean {
    const { terrain } = this.surface;
    let isNew = false;
    for (const layer of SHAPE) {
      isNew ||= this.shape[layer][index] !== terrain[layer][index];
      this.shape[layer][index] = terrain[layer][index];
    }
    return isNew;
  }

  private noteRubble(index: number, x: number, y: number): boolean {
    const rubble = this.surface.rubbleAt(x, y);
    const was = this.rubble[index];
    this.rubble[index] = rubble ? 2 + rubble.rank * (PILE_STEPS + 1) + rubble.amount * PILE_STEPS : 1;
    return this.rubble[index] !== was;
  }
}
