import { Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { edgesAlong, SHAFT, sidesOf, subCellsIn } from '../../decks/pieces.ts';
import { flightRect, MOST, parkedCar, rectsWhere, tilesOf } from '../../decks/shapes.ts';
import { hasBand, hasFloor } from '../../decks/surfaces.ts';
import {
  areaOf,
  beside,
  cornersOf,
  type Plan,
  type Rect,
  rectAt,
  rectBetween,
  sizeOf,
  TURNS,
  type Turn,
  toMm,
  turnedBy,
} from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { FLIGHTS } from '../../state/content.ts';
import type { Piece } from '../../state/world.ts';
import { type Level, withLevels } from '../../terrain/earthworks.ts';
import { doorOf, warnedOfDrops } from './doorways.ts';
import type { EditQuote } from './edit.ts';
import { requireLand, requireOnGrid, requireRoomFor } from './edit-rules.ts';
import { showingArea } from './prices.ts';
import { applyNew, groundFor, hiddenFloor, levelFor, quoteNew } from './siting.ts';

// The orders that lay floors, walls, doors, flights and lifts. With no `z`, each is on the ground.

const LEVEL = param.optional(param.height);
const FINISH = param.optional(param.keyOf(({ content }) => Object.keys(content.pieces.finishes)));
const HEIGHT = param.optional(param.number(0.5, MOST.wallHeight, 'H'));
const TURN = param.optional(param.oneOf(TURNS));
const FULL_HEIGHT = 2;
export const STOREY = 2.5;
const UNPLACED = { building: 0 };

function onGrid(rect: Rect, ...more: (number | undefined)[]): Rect {
  requireOnGrid(...cornersOf(rect).flat(), ...more);
  return { x0: rect.x0 + 0, y0: rect.y0 + 0, x1: rect.x1 + 0, y1: rect.y1 + 0 };
}

function lineBetween(mine: Mine, from: Plan, to: Plan, ...more: (number | undefined)[]): Rect {
  const rect = onGrid(rectBetween(from, to), ...more);
  const [width, depth] = sizeOf(rect);
  if (width + depth === 0) throw new Refusal('bad_shape', 'Its two ends are the same place.');
  if (width > 0 && depth > 0)
    throw new Refusal('bad_shape', 'Walls and doors run east to west or north to south, not aslant.');
  requireLand(mine, rect);
  return rect;
}

/** The floor for a rect, less the tiles that rock or the hull would hide, and with `fill`, less what is floored already. */
function layFloor(
  mine: Mine,
  rect: Rect,
  level: number | undefined,
  finish: string,
  fill?: boolean,
): [Piece[], Level[]] {
  const { drawings } = mine.structures;
  requireLand(mine, rect);
  requireRoomFor(mine, fill ? areaOf(rect) - drawings.floorArea : areaOf(rect));
  const whole: Piece = { kind: 'floor', ...UNPLACED, rect, z: levelFor(mine, rect, level), finish };
  const rects = fill ? rectsWhere(rect, (i, j) => !hasBand(drawings, i, j, 'floor', whole.z)) : [rect];
  if (rects.length === 0) return [[], []];
  const levels = groundFor(mine, [whole], level === undefined);
  const tiles = rects.flatMap(tilesOf).map((tile) => ({ ...whole, rect: tile }));
  const shown = withLevels(mine.world, levels, () => tiles.filter((tile) => showingArea(drawings, tile) > 0));
  if (shown.length > 0 || (rects[0] !== rect && fill && showingArea(drawings, whole) > 0))
    return [shown, levels];
  throw hiddenFloor(mine, rect);
}

function wallsAlong(rect: Rect, z: number, height: number): Piece[] {
  return tilesOf(rect).map((part) => ({ kind: 'wall', ...UNPLACED, rect: part, z, height: toMm(height) }));
}

/** The parts of a line that have no wall on them between two heights. */
function gapsIn({ structures }: Mine, line: Rect, bottom: number, top: number): Rect[] {
  const axis = line.y0 === line.y1 ? 0 : 1;
  const isOpen = (i: number, j: number): boolean =>
    !structures.drawings
      .bandsOn(axis, i, j)
      .some((band) => band.role === 'wall' && band.bottom < top && bottom < band.top);
  return rectsWhere(beside(line, axis === 0 ? 90 : 0, 0.5), isOpen).map((strip) =>
    beside(strip, axis === 0 ? 270 : 180, 0),
  );
}

export const floor = defineOrder({
  name: 'floor',
  needs: 'build',
  summary:
    'Lays a floor. With no z it levels the ground under it; with fill it goes round the floor that is there.',
  params: { rect: param.rect, z: LEVEL, finish: FINISH, fill: param.flag },
  plan(mine, { rect, z, finish = 'concrete', fill }) {
    const [tiles, levels] = layFloor(mine, onGrid(rect, z), z, finish, fill);
    if (tiles.length === 0) throw new Refusal('overlap', 'All of it is floored already.', rect);
    return quoteNew(mine, tiles, levels);
  },
  apply: applyNew,
});

export const wall = defineOrder({
  name: 'wall',
  needs: 'build',
  summary:
    'Builds a wall along cell edges, 2 m high unless a height is given. With fill it goes round the walls that are there.',
  params: { from: param.place, to: param.place, z: LEVEL, height: HEIGHT, fill: param.flag },
  plan(mine, { from, to, z: level, height = FULL_HEIGHT, fill }) {
    const line = lineBetween(mine, from, to, level, height);
    const z = levelFor(mine, line, level);
    const top = z + toMm(height);
    const lines = fill ? gapsIn(mine, line, z, top) : [line];
    if (lines.length === 0) throw new Refusal('overlap', 'All of it is walled already.', line);
    const isBuried = edgesAlong(line)
      .flatMap(sidesOf)
      .every((cell) => mine.structures.drawings.groundAt(...cell) >= top);
    if (isBuried) throw new Refusal('in_rock', 'All of it is inside the rock.', line);
    const isDoorway = edgesAlong(line).every((edge) =>
      mine.structures.drawings
        .bandsOn(...edge)
        .some((band) => band.role === 'door' && band.bottom <= z && top <= band.top),
    );
    if (isDoorway)
      throw new Refusal('overlap', `There is a door at ${placeText(from)}. Take it out first.`, line);
    return quoteNew(
      mine,
      lines.flatMap((each) => wallsAlong(each, z, height)),
      [],
    );
  },
  apply: applyNew,
});

export const door = defineOrder({
  name: 'door',
  needs: 'build',
  summary:
    'Sets a 1 m door in place of any wall. It opens towards rot, or to the right of from-to, or else to the side with floor.',
  params: {
    from: param.place,
    to: param.place,
    z: LEVEL,
    style: param.optional(param.keyOf(({ content }) => Object.keys(content.pieces.doors))),
    rot: TURN,
    locked: param.flag,
  },
  plan(mine, { from, to, z: level, style = 'swing', rot: wanted, locked = false }) {
    const rect = lineBetween(mine, from, to, level);
    const z = levelFor(mine, rect, level);
    const right: Turn = to[0] > from[0] ? 90 : to[0] < from[0] ? 270 : to[1] > from[1] ? 180 : 0;
    const isFloored = (side: Turn): boolean =>
      subCellsIn(beside(rect, side, 0.5)).every((cell) => hasFloor(mine.structures.drawings, ...cell, z));
    const rot = wanted ?? [right, turnedBy(right, 180)].find(isFloored) ?? right;
    return warnedOfDrops(
      mine,
      quoteNew(mine, [{ kind: 'door', ...UNPLACED, rect, z, locked, rot, style }], []),
    );
  },
  apply: applyNew,
});

const SIDES = { east: 0, south: 90, west: 180, north: 270 } as const;

export const room = defineOrder({
  name: 'room',
  needs: 'build',
  summary:
    'Floors a rect and walls it in, sharing what is there already. A door goes in the side given, or else in one that has floor or ground outside.',
  params: {
    rect: param.rect,
    z: LEVEL,
    height: HEIGHT,
    finish: FINISH,
    door: param.optional(param.oneOf(['south', 'west', 'north', 'east', 'none'])),
  },
  plan(mine, { rect: given, z: level, height = STOREY, finish = 'planks', door: side }) {
    const rect = onGrid(given, level, height);
    const [tiles, levels] = layFloor(mine, rect, level, finish, true);
    const z = levelFor(mine, rect, level);
    const walls = TURNS.flatMap((turn) => gapsIn(mine, beside(rect, turn, 0), z, z + toMm(height))).flatMap(
      (line) => wallsAlong(line, z, height),
    );
    const doors =
      side === 'none' ? [] : withLevels(mine.world, levels, () => doorOf(mine, rect, z, side && SIDES[side]));
    const pieces = [...tiles, ...walls, ...doors].map((piece) => ({ ...piece, of: 'Room' }));
    if (pieces.length === 0) throw new Refusal('overlap', 'That room is there already.', rect);
    return warnedOfDrops(mine, quoteNew(mine, pieces, levels));
  },
  apply: applyNew,
});

/** The lower of two heights, and the rise to the other. */
function climb(mine: Mine, at: Plan, level: number | undefined, to: number): { z: number; rise: number } {
  requireOnGrid(...at, level, to);
  const from = levelFor(mine, rectAt(at, 0.5), level);
  if (from === toMm(to))
    throw new Refusal('bad_shape', `It would start and end at the same height, ${to} m.`);
  return { z: Math.min(from, toMm(to)), rise: Math.abs(toMm(to) - from) };
}

const FLIGHT = {
  at: param.place,
  z: LEVEL,
  to: param.height,
  rot: TURN,
  width: param.optional(param.number(0.5, MOST.flightWidth, 'W')),
};

function planFlight(
  style: (typeof FLIGHTS)[number],
): (mine: Mine, args: param.Args<typeof FLIGHT>) => EditQuote {
  return (mine, { at, z: level, to, rot = 0, width = 1 }) => {
    requireOnGrid(width);
    const shape = { ...climb(mine, at, level, to), rot, style };
    return quoteNew(mine, [
      { kind: 'stairs', ...UNPLACED, rect: onGrid(flightRect(mine.content, shape, at, width)), ...shape },
    ]);
  };
}

export const stairs = defineOrder({
  name: 'stairs',
  needs: 'build',
  summary:
    'Builds a flight between two heights, as long as it is high, with its low corner at a place. It rises towards rot.',
  params: FLIGHT,
  plan: planFlight('stairs'),
  apply: applyNew,
});

export const deckRamp = defineOrder({
  name: 'deck_ramp',
  needs: 'build',
  summary:
    'Builds a ramp for people, like stairs but four times as long, and nearly as quick to walk as a floor.',
  params: FLIGHT,
  plan: planFlight('ramp'),
  apply: applyNew,
});

export const lift = defineOrder({
  name: 'lift',
  needs: 'build',
  summary:
    'Builds a lift in a 1.5 m square shaft, which cuts through and serves each deck and bench that it passes.',
  params: {
    at: param.place,
    z: LEVEL,
    to: param.height,
    style: param.optional(param.keyOf(({ content }) => Object.keys(content.pieces.lifts))),
  },
  plan(mine, { at, z: level, to, style = 'hoist' }) {
    const shape = climb(mine, at, level, to);
    return quoteNew(mine, [
      { kind: 'lift', ...UNPLACED, rect: onGrid(rectAt(at, SHAFT)), ...shape, style, car: parkedCar() },
    ]);
  },
  apply: applyNew,
});
