import { isBuilt, subCellRect } from '../src/core/decks/pieces.ts';
import { nextFloor, Rooms, type Space } from '../src/core/decks/rooms.ts';
import { rectsWhere } from '../src/core/decks/shapes.ts';
import { grow, shift, union } from '../src/core/geometry/plane.ts';
import { ROOF } from './art.ts';
import type { Layer, Stage } from './layer.ts';
import { type Part, patch, sheet } from './piece-art.ts';
import { depthAt, INK, Tier } from './units.ts';

/** Paints for corrugated iron, chosen by the id of the floor beneath. */
const PAINTS = [0xb4533c, 0x5f8a8f, 0x8f9aa3, 0x6d8a55];
const EAVES = 0.16;

/** A roof on each room that has no floor over it, unless the deck selector has cut them away. */
export function roofLayer({ scene, play }: Stage): Layer {
  let parts: Part[] = [];
  let drawnAs = '';
  let drawnFrom: unknown[] = [];

  const drawRoof = ({ cells, z, eaves }: Space, above: readonly Space[]): Part[] => {
    const { decks } = play.mine.nav;
    const higher = new Set(above.flatMap((space) => space.cells.map(String)));
    const bare = new Set(
      cells
        .filter(
          (cell) =>
            !higher.has(`${cell}`) &&
            !Number.isFinite(nextFloor(decks, ...cell, z, 1)) &&
            !decks
              .bandsAt(...cell)
              .some(({ role, top }) => (role === 'stairway' || role === 'shaft') && top > eaves + 1000),
        )
        .map(String),
    );
    const id = decks.bandsAt(...cells[0]).find(({ role }) => role === 'floor')?.piece.building ?? 0;
    return rectsWhere(cells.map(subCellRect).reduce(union), (i, j) => bare.has(`${i},${j}`)).flatMap(
      (rect) => [
        patch(scene, shift(rect, [0.6, 0.6]), INK, depthAt(eaves, Tier.veil) - 0.5, 0.28),
        patch(scene, grow(rect, EAVES + 0.04), INK, depthAt(eaves, Tier.veil) - 0.4),
        sheet(scene, grow(rect, EAVES), ROOF, depthAt(eaves, Tier.veil) - 0.3).setTint(
          PAINTS[id % PAINTS.length],
        ),
      ],
    );
  };

  return {
    draw() {
      const { mine, decks } = play;
      const state = [mine.nav.layout, decks.shown === 'roofs', ...Object.values(decks.drawn)].join();
      if (state === drawnAs) return;
      drawnAs = state;
      const pieces =
        decks.shown === 'roofs'
          ? decks.pieces.filter((piece) => piece.kind !== 'object' && isBuilt(piece))
          : [];
      const sources = [mine.world.hull, ...pieces];
      if (sources.length === drawnFrom.length && sources.every((each, n) => each === drawnFrom[n])) return;
      drawnFrom = sources;
      for (const part of parts) part.destroy();
      parts = new Rooms(mine.nav.decks, pieces).all.flatMap(({ spaces }) =>
        spaces.flatMap((space) =>
          drawRoof(
            space,
            spaces.filter(({ z }) => z > space.z),
          ),
        ),
      );
    },
  };
}
