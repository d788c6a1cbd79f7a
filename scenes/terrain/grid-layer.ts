import { areaOf, centreOf, eachCell, grow, rectAt } from '../../src/core/geometry/plane.ts';
import { EMPTY } from '../../src/look/tileset.ts';
import { Depth, DrawOrder, depthAt, UNIT } from '../drawing/units.ts';
import { type Layer, metresToAPixel, type Stage } from '../layer.ts';
import { DataTexture } from './data-texture.ts';
import { TileLayer, TilePicture } from './tilemap.ts';

const FADE_MS = 250;
/** Sub-cells from the ghost at which the grid starts to fade, and at which it has gone. */
const REACH = { full: 16, none: 36 };
const FADES = 6;
/** The opacity of the lines at whole metres, and of those between them. */
const LINES = [0.42, 0.22];
/** Pixels across a sub-cell under which only whole metres are ruled, and under which nothing is. */
const LEAST = { halves: 5, metres: 2 };

/** White lines of one pixel along the north and west of each tile. Bits 0 and 1 of its number say which are at half metres, and the rest how faint it is. */
function ruledTiles(side: number): Uint8Array {
  const width = 4 * FADES * side;
  const bytes = new Uint8Array(4 * width * side);
  for (let tile = 0; tile < 4 * FADES; tile++) {
    const [west, north] = [tile & 1, (tile >> 1) & 1].map(
      (isHalf) => (isHalf && side < LEAST.halves ? 0 : 255 * LINES[isHalf]) * (1 - (tile >> 2) / FADES),
    );
    eachCell(rectAt([0, 0], side), (x, y) => {
      const at = 4 * (y * width + tile * side + x);
      bytes.fill(Math.max(x === 0 ? west : 0, y === 0 ? north : 0), at, at + 4);
    });
  }
  return bytes;
}

/** The 0.5 m grid that fades in around a ghost. Its tiles are drawn afresh for each zoom, so that its lines stay sharp. */
export function gridLayer(stage: Stage): Layer {
  const { scene, play } = stage;
  const picture = new TilePicture(4 * FADES);
  const rect = grow(rectAt([0, 0], 0), REACH.none);
  const layer = new TileLayer(scene, picture, rect, 0.5);
  const tiles = new Int16Array(areaOf(rect));
  let n = 0;
  eachCell(rect, (i, j) => {
    const out = (Math.hypot(i + 0.5, j + 0.5) - REACH.full) / (REACH.none - REACH.full);
    tiles[n++] = out >= 1 ? EMPTY : 4 * Math.max(0, Math.floor(out * FADES)) + 2 * (j & 1) + (i & 1);
  });
  layer.put(rect, tiles);
  let ruled: { side: number; texture: DataTexture } | undefined;
  let fade = 0;
  return {
    draw({ realMs, again, rest }) {
      const { ghost, tool } = play.hand;
      const { object } = layer;
      // With no more texels than pixels, no line can be skipped.
      const side = Math.floor(0.5 / metresToAPixel(stage));
      fade = Math.max(0, Math.min(1, fade + ((ghost ? 1 : -1) * realMs) / FADE_MS));
      if (ghost ? fade < 1 : fade > 0) again();
      else if (!ghost) rest();
      object.setAlpha(fade).setVisible(fade > 0 && side >= LEAST.metres);
      if (!object.visible) return;
      if (ruled?.side !== side) {
        ruled?.texture.destroy();
        ruled = {
          side,
          texture: new DataTexture(scene, 4 * FADES * side, ruledTiles(side), 'exact'),
        };
        picture.use(ruled.texture.texture);
      }
      if (!ghost) return;
      const middle = centreOf(ghost.rect);
      const [x, y] = middle.map((metres) => (Math.round(metres) - REACH.none / 2) * UNIT);
      const z = play.decks.level ?? play.decks.heightAt(middle);
      object
        .setPosition(x, y)
        .setDepth(tool?.onDecks ? depthAt(z, DrawOrder.floor) + 0.5 : Depth.slice + 0.1);
    },
    destroy: () => ruled?.texture.destroy(),
  };
}
