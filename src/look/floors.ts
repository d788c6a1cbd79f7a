import { chance } from '../core/base/chance.ts';
import { type Content, SHIPPED } from '../core/state/content.ts';
import { colourOf } from './colours.ts';
import { COLUMNS, Row } from './sheet.ts';
import type { TilePart, Tileset } from './tileset.ts';

/** Each shipped finish has two columns in the row of floors. The last two are a grey floor to be tinted, and the blue of a planned one. */
const Column = { tinted: COLUMNS - 2, planned: COLUMNS - 1 };

/** Gives the 0.5 m tile of a floor at each sub-cell. A finish that the sheet lacks is drawn in its own colour. */
export function floorTiler(
  tileset: Tileset,
  { pieces: { finishes } }: Content,
  finish: string,
  isPlanned: boolean,
): (i: number, j: number) => number {
  const drawn = Object.keys(SHIPPED.pieces.finishes).indexOf(finish);
  const tiles = [0, 1].map((variant) => {
    const key = 4 * Object.keys(finishes).indexOf(finish) + 2 * variant + Number(isPlanned);
    const own: TilePart =
      drawn < 0
        ? {
            row: Row.floors,
            column: Column.tinted,
            tint: colourOf(finishes[finish].colour),
          }
        : { row: Row.floors, column: 2 * drawn + variant };
    return tileset.tile(key, () => (isPlanned ? [own, { row: Row.floors, column: Column.planned }] : [own]));
  });
  return (i, j) => tiles[Math.round(chance(1, i, j))];
}
