import type Phaser from 'phaser';
import { centreOf, grow } from '../src/core/geometry/plane.ts';
import { FINISHES } from '../src/core/state/content.ts';
import type { Piece } from '../src/core/state/world.ts';
import { chance } from '../src/core/terrain/random.ts';
import { ATLAS, DECK_TILES } from './art.ts';
import { fillRect } from './pen.ts';
import { Depth, INK, STOREY, UNIT } from './units.ts';

const WALL = { colour: 0xe9e0cd, thickness: 0.16, outline: 0.035 };
const TILE = UNIT / 2;

export type Drawn = Phaser.GameObjects.Image | Phaser.GameObjects.Graphics | Phaser.Tilemaps.TilemapLayer;

export interface DrawnPiece {
  piece: Piece;
  storey: number;
  object: Drawn;
}

/** A layer of 0.5 m tiles. The tileset has two variants of each finish. */
function floorTiles(scene: Phaser.Scene, { rect, finish }: Extract<Piece, { kind: 'floor' }>): Drawn {
  const data = Array.from({ length: (rect.y1 - rect.y0) * 2 }, (_row, j) =>
    Array.from(
      { length: (rect.x1 - rect.x0) * 2 },
      (_tile, i) => FINISHES.indexOf(finish) * 2 + Math.round(chance(1, i, j)),
    ),
  );
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const tileset = map.addTilesetImage(DECK_TILES) as Phaser.Tilemaps.Tileset;
  return map.createLayer(0, tileset, rect.x0 * UNIT, rect.y0 * UNIT) as Phaser.Tilemaps.TilemapLayer;
}

function drawPiece(scene: Phaser.Scene, piece: Piece): [Drawn, number] {
  const { rect } = piece;
  if (piece.kind === 'floor') return [floorTiles(scene, piece), Depth.floor];
  if (piece.kind === 'wall') {
    const pen = scene.add.graphics();
    fillRect(pen, grow(rect, WALL.thickness / 2 + WALL.outline), INK, 1);
    fillRect(pen, grow(rect, WALL.thickness / 2), WALL.colour, 1);
    return [pen, Depth.walls];
  }
  if (piece.kind === 'door') {
    const leaf = scene.add.image(rect.x0 * UNIT, rect.y0 * UNIT, ATLAS, 'door');
    return [leaf.setOrigin(0.06, 0.5).setAngle(rect.y0 === rect.y1 ? 0 : 90), Depth.walls];
  }
  const [x, y] = centreOf(rect);
  const image = scene.add.image(x * UNIT, y * UNIT, ATLAS, piece.kind === 'stairs' ? 'stairs' : piece.object);
  return [image.setAngle(piece.rot), Depth.fittings];
}

/** Game objects for the pieces of one building, stacked storey by storey above depth `base`. */
export function drawPieces(scene: Phaser.Scene, pieces: readonly Piece[], base: number): DrawnPiece[] {
  const levels = [...new Set(pieces.map((piece) => piece.z))].sort((a, b) => a - b);
  return pieces.map((piece) => {
    const storey = levels.indexOf(piece.z);
    const [object, depth] = drawPiece(scene, piece);
    object.setDepth(base + depth + storey * STOREY);
    return { piece, storey, object };
  });
}
