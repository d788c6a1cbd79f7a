import { eachCell, grow, type Rect, rectAt, union } from '../core/geometry/plane.ts';
import { columnIndex, type Terrain } from '../core/state/terrain.ts';
import { Backlog } from './backlog.ts';
import { FACE_REACH } from './faces.ts';
import { TOE_REACH } from './light.ts';
import type { Rims } from './rims.ts';
import { Shadows } from './shadows.ts';
import type { Surface } from './surface.ts';

/** Works out what has to be drawn again after the ground has changed, and keeps the shadows and rims up to date. */
export class Changes {
  readonly shadows: Shadows;
  /** Where something is said to have changed. */
  readonly heard: Backlog;
  /** Where the tiles and the light are out of date, and where the faces are. */
  readonly tiles: Backlog;
  readonly faces: Backlog;
  private readonly terrain: Terrain;
  private readonly rims: Rims;
  private paint: Terrain['paint'];
  /** The height and the kind of ground that each cell last had. */
  private readonly heights: Int32Array;
  private readonly ground: Uint8Array;

  constructor({ terrain, rims }: Surface, drawn: Rect) {
    this.rims = rims;
    this.paint = terrain.paint;
    this.terrain = terrain;
    this.shadows = new Shadows(terrain);
    this.heard = new Backlog(terrain.box);
    this.tiles = new Backlog(drawn);
    this.faces = new Backlog(drawn);
    this.heights = terrain.heights.slice();
    this.ground = terrain.ground.slice();
  }

  /** Moves what has been heard to the other two lists. */
  takeIn(): void {
    const isRepainted = this.paint !== this.terrain.paint;
    this.paint = this.terrain.paint;
    for (const rect of this.heard.within(this.terrain.box)) {
      const reshaped = this.reshapedIn(rect);
      this.tiles.add(grow(rect, 1));
      if (isRepainted) this.faces.add(grow(rect, FACE_REACH));
      if (!reshaped) continue;
      this.rims.follow(reshaped, (strip) => this.tiles.add(grow(strip, 1)));
      this.tiles.add(union(this.shadows.follow(reshaped), grow(reshaped, TOE_REACH + 1)));
      this.faces.add(grow(reshaped, FACE_REACH));
    }
  }

  /** The least rect that holds the cells whose shape is new. Most changes are only to rubble or to pieces. */
  private reshapedIn(rect: Rect): Rect | undefined {
    const { terrain, heights, ground } = this;
    let reshaped: Rect | undefined;
    eachCell(rect, (x, y) => {
      const index = columnIndex(terrain, x, y);
      if (heights[index] === terrain.heights[index] && ground[index] === terrain.ground[index]) return;
      heights[index] = terrain.heights[index];
      ground[index] = terrain.ground[index];
      reshaped = union(reshaped ?? rectAt([x, y]), rectAt([x, y]));
    });
    return reshaped;
  }
}
