import type Phaser from 'phaser';
import type { DeckIndex } from '../../../src/core/decks/deck-index.ts';
import {
  eachSubCell,
  landingsOf,
  maskOf,
  maskSize,
  subCellRect,
  subCellsIn,
  treadCount,
} from '../../../src/core/decks/pieces.ts';
import { nextFloor } from '../../../src/core/decks/rooms.ts';
import { rectsWhere } from '../../../src/core/decks/shapes.ts';
import { hasFloor, isLaid, stopsOf } from '../../../src/core/decks/surfaces.ts';
import {
  beside,
  centreOf,
  cornersOf,
  grow,
  heading,
  type Plan,
  planOf,
  type Rect,
  rectAt,
  shift,
  toMetres,
} from '../../../src/core/geometry/plane.ts';
import type { Piece, PieceOf } from '../../../src/core/state/world.ts';
import { colourOf } from '../../../src/look/colours.ts';
import { ATLAS } from '../../drawing/art.ts';
import { type Part, patch, picture } from '../../drawing/images.ts';
import { trace } from '../../drawing/pen.ts';
import { AMBER, DrawOrder, depthAt, INK, SHADOW, UNIT } from '../../drawing/units.ts';
import { drawConveyor } from '../plant/conveyor-art.ts';
import { drawMachine } from '../plant/machine-art.ts';

const WALL = { colour: 0xe9e0cd, half: 0.08 };
const RAILING = { colour: AMBER, half: 0.035 };
const OUTLINE = 0.035;
const DOOR_SWING = 85;
/** Pixels from the end of a leaf to its hinge. */
const HINGE = 8;

/** A rect of floor, which is drawn in tiles. */
export interface Flooring {
  rect: Rect;
  finish: string;
  depth: number;
}

export interface Drawing {
  parts: Part[];
  floors?: Flooring[];
  /** A door: draws it open by a share. A lift: puts its car at a height, as seen from a deck. */
  pose?(value: number, seenFrom: number): void;
}

/** The part of an outline that is inside a rect. */
function clipped(outline: readonly Plan[], rect: Rect): Plan[] {
  let corners = [...outline];
  for (const [end, sign] of [
    [0, 1],
    [1, -1],
  ]) {
    for (const axis of [0, 1]) {
      const inside = (at: Plan): number => sign * (at[axis] - cornersOf(rect)[end][axis]);
      corners = corners.flatMap((to, n, all): Plan[] => {
        const from = all.at(n - 1) as Plan;
        const share = inside(from) / (inside(from) - inside(to));
        const crossing: Plan[] =
          inside(from) * inside(to) < 0
            ? [[from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]]
            : [];
        return inside(to) >= 0 ? [...crossing, to] : crossing;
      });
    }
  }
  return corners;
}

/** The cells that the hull crosses, filled to its edge. */
function drawOddCells(scene: Phaser.Scene, index: DeckIndex, { rect, z, finish }: PieceOf<'floor'>): Part[] {
  const outline = index.outline?.map(([x, y]) => planOf([x, y, 0]));
  if (!outline) return [];
  const pen = scene.add
    .graphics()
    .setDepth(depthAt(z, DrawOrder.floor))
    .fillStyle(colourOf(index.content.pieces.finishes[finish].colour));
  eachSubCell(rect, (i, j) => {
    if (index.fitAt(i, j) !== 'odd' || !isLaid(index, i, j, z)) return;
    trace(pen, clipped(outline, subCellRect([i, j]))).fillPath();
  });
  return [pen];
}

function drawFloor(scene: Phaser.Scene, index: DeckIndex, piece: PieceOf<'floor'>): Drawing {
  const { rect, z, finish } = piece;
  const laid = rectsWhere(rect, (i, j) => hasFloor(index, i, j, z));
  const parts = laid.flatMap((part) => {
    const [i, j] = centreOf(part).map((metres) => Math.floor(2 * metres));
    const under = nextFloor(index, i, j, z, -1);
    const drop = Math.min(8, toMetres(z - Math.max(under, index.groundAt(i, j))));
    const cast = drop < 8 ? 0.06 + SHADOW * drop : 0.3;
    const onPosts = drop >= 2 && drop < 8 && finish === 'grating';
    const posts = onPosts
      ? [part.x0, part.x1].flatMap((x) => [part.y0, part.y1].map((y) => grow(rectAt([x, y], 0), 0.09)))
      : [];
    return [
      patch(scene, shift(part, [cast, cast]), INK, depthAt(z, DrawOrder.shadows), 0.28),
      patch(scene, grow(part, OUTLINE), INK, depthAt(z, DrawOrder.shadows) + 0.5),
      ...posts.map((post) => patch(scene, post, INK, depthAt(z, DrawOrder.rugs))),
    ];
  });
  return {
    parts: [...parts, ...drawOddCells(scene, index, piece)],
    floors: laid.map((part) => ({ rect: part, finish, depth: depthAt(z, DrawOrder.floor) })),
  };
}

/** A wall, less the stretches that its doors take. */
function drawWall(scene: Phaser.Scene, index: DeckIndex, { rect, z, height }: PieceOf<'wall'>): Part[] {
  const axis = rect.y0 === rect.y1 ? 0 : 1;
  const { colour, half } = height > 1000 ? WALL : RAILING;
  const isSolid = (i: number, j: number): boolean =>
    !index.bandsOn(axis, i, j).some(({ role, bottom, top }) => role === 'door' && bottom <= z && z < top);
  return rectsWhere(beside(rect, axis === 0 ? 90 : 0, 0.5), isSolid).flatMap((strip) => {
    const line = grow(beside(strip, axis === 0 ? 270 : 180, 0), half);
    const cast = 0.06 * Math.min(3, toMetres(height));
    return [
      patch(
        scene,
        { ...line, x1: line.x1 + cast, y1: line.y1 + cast },
        INK,
        depthAt(z, DrawOrder.tints),
        0.25,
      ),
      patch(scene, grow(line, OUTLINE), INK, depthAt(z, DrawOrder.outlines)),
      patch(scene, line, colour, depthAt(z, DrawOrder.walls)),
    ];
  });
}

/** How a door moves follows from the space that it keeps clear. */
function drawDoor(
  scene: Phaser.Scene,
  index: DeckIndex,
  { rect, z, rot, locked, ...door }: PieceOf<'door'>,
): Drawing {
  const [front, back] = index.content.pieces.doors[door.style].swing;
  const style = front === 0 ? 'sliding' : back > 0 || front < 1 ? 'double' : 'swing';
  const depth = depthAt(z, DrawOrder.doors);
  const [x, y] = centreOf(rect);
  const [frontX, frontY] = heading(rot);
  const leaves = (style === 'double' ? [1, -1] : [1]).map((hand) => {
    const frame = style === 'double' ? 'door-half' : style === 'sliding' ? 'door-sliding' : 'door';
    const leaf = picture(scene, frame, [x + (hand * frontY) / 2, y - (hand * frontX) / 2], depth);
    const hinge = style === 'sliding' ? 0 : HINGE / leaf.width;
    return { hand, leaf: leaf.setOrigin(hinge, 0.5).setScale(1 / (1 - hinge), 1) };
  });
  const pose = (open: number): void => {
    for (const { hand, leaf } of leaves) {
      leaf.setAngle(rot + hand * (90 - (style === 'sliding' ? 0 : open * DOOR_SWING)));
      if (style === 'sliding') leaf.setScale(1 - 0.88 * open, 1);
    }
  };
  pose(0);
  return {
    parts: [
      ...leaves.map(({ leaf }) => leaf),
      ...(locked ? [picture(scene, 'padlock', [x, y], depth + 1).setScale(1.4)] : []),
    ],
    pose,
  };
}

/** Treads get lighter as they rise, and an arrow points up them. */
function drawFlight(scene: Phaser.Scene, index: DeckIndex, piece: PieceOf<'stairs'>): Drawing {
  const { rect, z, rot, style } = piece;
  const depth = depthAt(z, DrawOrder.fittings);
  const [dx, dy] = heading(rot);
  const count = 2 * treadCount(piece);
  const foot = beside(beside(rect, ((rot + 180) % 360) as typeof rot, 0), rot, 0.25);
  const treads = Array.from({ length: count }, (_, n) => {
    const shade = Math.round(105 + (100 * n) / count);
    const tread = shift(foot, [(dx * n) / 4, (dy * n) / 4]);
    return patch(
      scene,
      style === 'stairs' ? grow(tread, -0.015) : tread,
      shade * 0x10101 + 0x408,
      depth + 0.1,
    );
  });
  const floors: Flooring[] = [];
  const landings = landingsOf(piece).map((landing) => {
    // A top landing under a floor is seen only when that floor is cut away, so it is drawn at the depth of the treads.
    const isCovered =
      landing.z > z && subCellsIn(landing.rect).every((cell) => hasFloor(index, ...cell, landing.z));
    const under = isCovered ? depth : depthAt(landing.z, DrawOrder.shadows);
    floors.push({ rect: landing.rect, finish: 'grating', depth: under + 0.8 });
    return patch(scene, grow(landing.rect, OUTLINE), INK, under);
  });
  const arrow = picture(scene, 'flight-arrow', centreOf(rect), depth + 0.2).setAngle(rot);
  return { parts: [patch(scene, grow(rect, OUTLINE), INK, depth), ...treads, ...landings, arrow], floors };
}

function drawLift(scene: Phaser.Scene, index: DeckIndex, piece: PieceOf<'lift'>): Drawing {
  const middle = centreOf(piece.rect);
  const stops = [piece.z, ...stopsOf(index, piece)];
  const shaft = picture(scene, 'lift-shaft', middle, depthAt(piece.z, DrawOrder.fittings));
  const car = picture(scene, 'lift-car', middle, depthAt(piece.z, DrawOrder.fittings + 1));
  const pose = (height: number, seenFrom: number): void => {
    const top = stops.findLast((stop) => stop <= seenFrom) ?? piece.z;
    const [shaftDepth, carDepth] = [Math.min(top, height), height].map((z, n) =>
      depthAt(z, DrawOrder.fittings + n),
    );
    shaft.setDepth(shaftDepth);
    car
      .setDepth(carDepth)
      .setScale(1 / (1 + Math.max(0, top - height) / 12_000))
      .setVisible(shaft.visible && height < top + 2000);
  };
  return { parts: [shaft, car], pose };
}

/** A picture is stretched over the object's rect. With none, its mask is drawn plain. */
function drawObject(scene: Phaser.Scene, { content }: DeckIndex, piece: PieceOf<'object'>): Part[] {
  const { height, art, colour = '#a9825a', mask } = content.objects[piece.object];
  const depth = depthAt(piece.z, height > 0 ? DrawOrder.fittings : DrawOrder.rugs);
  if (scene.textures.get(ATLAS).has(art ?? piece.object)) {
    const image = picture(scene, art ?? piece.object, centreOf(piece.rect), depth).setAngle(piece.rot);
    const [width, length] = maskSize(mask);
    return [art ? image.setDisplaySize(width * UNIT, length * UNIT) : image];
  }
  const filled = new Set(maskOf(content, piece).map(String));
  return rectsWhere(piece.rect, (...cell) => filled.has(String(cell))).flatMap((part) => [
    patch(scene, grow(part, OUTLINE), INK, depth - 0.1),
    patch(scene, part, colourOf(colour), depth),
  ]);
}

/** The game objects for a piece, as the pieces around it in `index` leave it. */
export function drawPiece(scene: Phaser.Scene, index: DeckIndex, piece: Piece): Drawing {
  switch (piece.kind) {
    case 'floor':
      return drawFloor(scene, index, piece);
    case 'wall':
      return { parts: drawWall(scene, index, piece) };
    case 'door':
      return drawDoor(scene, index, piece);
    case 'stairs':
      return drawFlight(scene, index, piece);
    case 'lift':
      return drawLift(scene, index, piece);
    case 'machine':
      return { parts: drawMachine(scene, index.content, piece) };
    case 'conveyor':
      return { parts: drawConveyor(scene, index, piece) };
    case 'object':
      return { parts: drawObject(scene, index, piece) };
  }
}

/** The same for a ghost, whose floors are plain so that they can be tinted. */
export function sketchPiece(scene: Phaser.Scene, index: DeckIndex, piece: Piece): Part[] {
  const { parts, floors = [] } = drawPiece(scene, index, piece);
  const { finishes } = index.content.pieces;
  return [
    ...floors.map(({ rect, finish, depth }) => patch(scene, rect, colourOf(finishes[finish].colour), depth)),
    ...parts,
  ];
}
