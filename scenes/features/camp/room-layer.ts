import { isSameList } from '../../../src/core/base/choosing.ts';
import { isBuilt, type SubCell, subCellRect } from '../../../src/core/decks/pieces.ts';
import { nextFloor, Rooms, type Space } from '../../../src/core/decks/rooms.ts';
import { rectsWhere } from '../../../src/core/decks/shapes.ts';
import {
  centreOf,
  contains,
  DX,
  DY,
  grow,
  type Plan,
  type Rect,
  shift,
  sizeOf,
  union,
} from '../../../src/core/geometry/plane.ts';
import type { Piece } from '../../../src/core/state/world.ts';
import { ROOF } from '../../drawing/art.ts';
import { type Part, patch, picture, sheet } from '../../drawing/images.ts';
import { DrawOrder, depthAt, INK, WHITE } from '../../drawing/units.ts';
import { isFar, type Layer, type Shine, type Stage } from '../../layer.ts';
import { clustersOf } from './clusters.ts';

/** Paints for corrugated iron, chosen by the id of the floor beneath. */
const PAINTS = [0xc85f44, 0x6a9ba1, 0xa5b0b9, 0x7c9c62];
/** How much the ribs darken a roof that is seen from afar. */
const RIB_SHADE = 0.1;
const EAVES = 0.16;
/** Metres. A narrower roof is a plain lean-to. */
const LEAST_GABLE = 3;
const SKYLIGHT_SPACING = 2.6;
/** Sub-cells from one window to the next. */
const WINDOW_SPACING = 5;

export interface RoomLayer extends Layer {
  /** Whether a roof hides the whole of a piece, which then need not be drawn. */
  hides(piece: Piece): boolean;
}

interface Cluster {
  pieces: readonly Piece[];
  box: Rect;
  parts: Part[];
  lights: Parameters<Shine>[];
  /** Its rooms, if their roofs are on. */
  roofed?: Rooms;
}

function keyOf(cell: SubCell): number {
  return cell[1] * 16384 + cell[0];
}

/** Windows and lights for each room among some pieces, and a roof if it has no floor over it, unless the deck selector has cut them away. */
function drawCluster(stage: Stage, pieces: readonly Piece[]): Cluster {
  const { scene, play } = stage;
  const parts: Part[] = [];
  const lights: Parameters<Shine>[] = [];
  const rooms = new Rooms(play.mine.nav.decks, pieces);
  const roofed = play.decks.shown === 'roofs' ? rooms : undefined;

  const cover = (cells: Space['cells']): Rect[] => {
    const keys = new Set(cells.map(keyOf));
    return cells.length === 0
      ? []
      : rectsWhere(cells.map(subCellRect).reduce(union), (i, j) => keys.has(keyOf([i, j])));
  };

  /** The ridge runs across the ribs. The south slope is in shade, and has skylights. */
  const drawGable = (rect: Rect, depth: number): void => {
    const [x, y] = centreOf(rect);
    const [width, height] = sizeOf(rect);
    const count = Math.floor(width / SKYLIGHT_SPACING);
    const ridge = { ...rect, y0: y - 0.09, y1: y + 0.09 };
    parts.push(
      patch(scene, { ...rect, y0: y }, INK, depth, 0.24),
      patch(scene, shift(ridge, [0, 0.08]), INK, depth, 0.35),
      patch(scene, ridge, WHITE, depth, 0.45),
      picture(scene, 'roof-vent', [x + 0.3 * width, y - height / 4], depth),
    );
    for (let n = 0; n < count; n++) {
      const at: Plan = [x + (n - (count - 1) / 2) * SKYLIGHT_SPACING, y + height / 4];
      parts.push(picture(scene, 'skylight', at, depth));
      lights.push(['glow', ...at, 3.4, 3.4, 0.6], ['blank', ...at, 1.2, 1, 1]);
    }
  };

  const drawRoof = ({ cells, z, eaves }: Space, above: readonly Space[]): void => {
    const { decks } = play.mine.nav;
    const higher = new Set(above.flatMap((space) => space.cells.map(keyOf)));
    const bare = cells.filter(
      (cell) =>
        !higher.has(keyOf(cell)) &&
        !Number.isFinite(nextFloor(decks, ...cell, z, 1)) &&
        !decks
          .bandsAt(...cell)
          .some(({ role, top }) => (role === 'stairway' || role === 'shaft') && top > eaves + 1000),
    );
    const id = decks.bandsAt(...cells[0]).find(({ role }) => role === 'floor')?.piece.building ?? 0;
    const depth = depthAt(eaves, DrawOrder.veil);
    const paint = PAINTS[id % PAINTS.length];
    for (const rect of cover(bare)) {
      const iron = grow(rect, EAVES);
      parts.push(
        patch(scene, shift(rect, [0.7, 0.7]), INK, depth - 0.5, 0.3),
        patch(scene, grow(rect, EAVES + 0.05), INK, depth - 0.4),
        ...(isFar(stage)
          ? [patch(scene, iron, paint, depth - 0.3), patch(scene, iron, 0, depth - 0.3, RIB_SHADE)]
          : [sheet(scene, iron, ROOF, depth - 0.3).setTint(paint)]),
      );
      if (Math.min(...sizeOf(rect)) >= LEAST_GABLE) drawGable(iron, depth - 0.2);
    }
  };

  /** In plain stretches of outside wall. They are only drawn: the wall is as solid there as anywhere. */
  const drawWindows = ({ cells, z }: Space): void => {
    const { decks } = play.mine.nav;
    for (const [i, j] of cells) {
      for (let dir = 0; dir < 8; dir += 2) {
        const [dx, dy] = [DX[dir], DY[dir]];
        if ((dx === 0 ? i : j) % WINDOW_SPACING !== 0 || rooms.at(i + dx, j + dy, z)) continue;
        const isPlain = (along: number): boolean => {
          const bands = decks
            .bandsOn(dx === 0 ? 0 : 1, Math.max(i, i + dx) + along * dy, Math.max(j, j + dy) + along * dx)
            .filter(({ bottom, top }) => bottom <= z && z < top);
          return bands.length > 0 && bands.every(({ role }) => role === 'wall');
        };
        if (![-1, 0, 1].every(isPlain)) continue;
        const at: Plan = [(i + 0.5 + dx / 2) / 2, (j + 0.5 + dy / 2) / 2];
        const facing = Math.atan2(dy, dx);
        if (!roofed)
          parts.push(picture(scene, 'window', at, depthAt(z, DrawOrder.doors)).setRotation(facing));
        lights.push(['beam', at[0], at[1], 4, 3.8, 0.9, facing]);
      }
    }
  };

  for (const { spaces } of rooms.all) {
    for (const space of spaces) {
      if (!play.decks.showsAt(centreOf(subCellRect(space.cells[0])), space.z)) continue;
      drawWindows(space);
      if (roofed)
        drawRoof(
          space,
          spaces.filter(({ z }) => z > space.z),
        );
      else
        for (const rect of cover(space.cells))
          lights.push(['blank', ...centreOf(rect), ...sizeOf(rect), 0.9]);
    }
  }
  return { pieces, box: pieces.map(({ rect }) => rect).reduce(union), parts, lights, roofed };
}

/** The rooms in sight. A piece that is built or taken down changes only those of its own cluster. */
export function roomLayer(stage: Stage): RoomLayer {
  const { play } = stage;
  /** By their first piece. */
  let clusters = new Map<Piece, Cluster>();
  let drawnAs: object | undefined;
  let drawnWith: unknown[] = [];
  let drawnFrom: Piece[] = [];
  return {
    draw({ piecesKey }) {
      const { mine, decks } = play;
      const look = [mine.world.hull, decks.shown, isFar(stage)];
      const isAlike = isSameList(drawnWith, look);
      if (piecesKey === drawnAs && isAlike) return;
      drawnAs = piecesKey;
      drawnWith = look;
      const pieces = decks.pieces.filter((piece) => piece.kind !== 'object' && isBuilt(piece));
      if (isAlike && isSameList(pieces, drawnFrom)) return;
      drawnFrom = pieces;
      const before = clusters;
      clusters = new Map();
      for (const group of clustersOf(pieces)) {
        const known = before.get(group[0]);
        clusters.set(
          group[0],
          known && isAlike && isSameList(known.pieces, group) ? known : drawCluster(stage, group),
        );
      }
      for (const [first, cluster] of before)
        if (clusters.get(first) !== cluster) for (const part of cluster.parts) part.destroy();
    },
    hides(piece) {
      if (!isBuilt(piece) || (piece.kind !== 'object' && piece.kind !== 'stairs')) return false;
      const { x0, y0 } = piece.rect;
      const isIndoors = (z: number): boolean => {
        for (const { box, roofed } of clusters.values())
          if (contains(box, x0, y0) && roofed?.at(2 * x0, 2 * y0, z)) return true;
        return false;
      };
      return isIndoors(piece.z) && (piece.kind === 'object' || isIndoors(piece.z + piece.rise));
    },
    shine(light) {
      for (const { lights } of clusters.values()) for (const each of lights) light(...each);
    },
  };
}
