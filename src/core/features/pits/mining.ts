import { STEPS_PER_TICK } from '../../base/limits.ts';
import {
  centreOf,
  clip,
  grow,
  overlaps,
  type Plan,
  type Point,
  type Rect,
  rectAt,
} from '../../geometry/plane.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import { levelsIn, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pit } from '../../state/mining.ts';
import { columnIndex, Ground, groundAt, heightAt } from '../../state/terrain.ts';
import { byId, type Pattern } from '../../state/world.ts';
import { shapeAlong, type Tile } from '../../terrain/curves.ts';
import { excavate, regrade } from '../../terrain/earthworks.ts';
import { boundsOfCorners } from '../../terrain/outline.ts';
import { centrelineCell } from '../../terrain/ramp-layout.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
import { litresOf } from '../../terrain/rock.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { levelsOf } from '../blasting/blast.ts';
import { isCharged } from '../blasting/orders.ts';
import { armShot, markShot, mendLostHoles, shotsOf } from '../blasting/shots.ts';
import { pileTest } from '../haulage/rubble.ts';
import { designOf, openRoad, shortenRoad } from '../plans/designs.ts';
import { GroundWindow } from '../walls/window.ts';
import { Bench } from './next-shot.ts';

// The crew mines a plan a bench at a time. It first blasts the bench's stretch of road, with a patch of floor at its foot, and then
// the rest, shot by shot. All of this is read from the ground, so it goes on from whatever a slip or a blast by hand has left.

/** Litres of broken rock in a pit beyond which no more is blasted: at least so many, and so many loads for each hauler. */
const STOCK = { least: 2_000_000, loads: 12 };
/** Metres around a shot within which the bench above must have been cleared, before its edge becomes a narrow berm. */
const CLEARED = 8;
/** Millimetres by which the ground may be under a road that is still there. */
const MINED_AWAY = 600;
/** Litres of rubble that are not worth keeping a pit open for. */
const SCRAPS = 50_000;

function curveOf({ road }: Pit): Point[] {
  return road.curve as Point[];
}

/** The rows of its road that it takes to get down to a level. */
function rowsTo(pit: Pit, level: number): number {
  return Math.max(
    0,
    curveOf(pit).findIndex((point) => point[2] <= level),
  );
}

function rowsOpen({ world }: Mine, pit: Pit): number {
  return byId(world.ramps, pit.ramp)?.rows ?? 0;
}

function openTo(mine: Mine, pit: Pit, rows: number): void {
  openRoad(mine, pit.ramp, shapeAlong(curveOf(pit).slice(0, rows + 1), pit.road.width));
}

/** The level of the highest bench that has rock or road left to cut; undefined once the pit is mined out. */
export function workingLevel(mine: Mine, pit: Pit): number | undefined {
  const { terrain } = mine.world;
  const { rect, heights } = designOf(mine, pit);
  let highest = Number.NEGATIVE_INFINITY;
  for (let y = rect.y0, n = 0; y < rect.y1; y++) {
    for (let index = columnIndex(terrain, rect.x0, y), x = rect.x0; x < rect.x1; x++, index++, n++)
      if (heights[n] !== UNTOUCHED && terrain.heights[index] > heights[n])
        highest = Math.max(highest, terrain.heights[index]);
  }
  return pit.levels.find((level) => level < highest || rowsTo(pit, level) > rowsOpen(mine, pit));
}

/** The cells of the stretch of road that comes down to a level, which are not yet as they should be. */
function roadLeft(mine: Mine, pit: Pit, level: number): Tile[] {
  const { terrain } = mine.world;
  return designOf(mine, pit)
    .road.slice(rowsOpen(mine, pit), rowsTo(pit, level))
    .flat()
    .filter(
      ({ x, y, height }) => heightAt(terrain, x, y) !== height || groundAt(terrain, x, y) !== Ground.Road,
    );
}

/** Takes from each curved road the part down to the last row that has been mined away. */
function trimOldRoads(mine: Mine, pit: Pit): void {
  const { world } = mine;
  for (const ramp of world.ramps.filter(
    ({ id }) => !world.pits.some((each) => each.ramp === id && each.state !== 'done') && id !== pit.ramp,
  )) {
    const { shape } = ramp;
    const isGone = (point: Point, row: number): boolean =>
      heightAt(world.terrain, ...centrelineCell(shape, row)) < point[2] - MINED_AWAY &&
      overlaps(pit.surface.rect, rectAt(centrelineCell(shape, row)));
    const last = shape.curve?.slice(0, -1).findLastIndex(isGone) ?? -1;
    if (!shape.curve || last < 0) continue;
    const curve = shape.curve.slice(last + 1 + (shape.width >> 1));
    const isSloping = curve.length > 1 && curve[0][2] > curve[curve.length - 1][2];
    shortenRoad(
      mine,
      ramp,
      isSloping ? { shape: shapeAlong(curve, shape.width), rows: curve.length - 1 } : undefined,
    );
  }
}

function markNext(mine: Mine, pit: Pit, level: number, marked: readonly Pattern[]): void {
  const design = designOf(mine, pit);
  const side = mine.content.rules.pit.shotSide;
  const road = marked.length === 0 ? roadLeft(mine, pit, level) : [];
  const ground = new GroundWindow(mine, grow(design.rect, 4)).suppose([
    ...road,
    ...marked.flatMap((shot) => levelsOf(mine, shot)),
  ]);
  const bench = new Bench(ground, design, level);
  const rows = rowsTo(pit, level);
  const foot = (metres: number): Plan =>
    centrelineCell(shapeAlong(curveOf(pit).slice(0, Math.max(2, rows + 1)), pit.road.width), rows + metres);
  const rock =
    road.length > 0
      ? bench.rockIn(grow(rectAt(foot(4)), side >> 1), [foot(1), foot(3)])
      : bench.nextShot(foot(-1), side);
  if (road.length + rock.length > 0) markShot(mine, pit.id, road, rock);
}

function litresIn({ piles }: Mine, rect: Rect): number {
  return piles.in(rect).reduce((sum, { rock }) => sum + litresOf(rock), 0);
}

/** Whether a rect has rubble above a height that some digger could load some hauler with. */
function hasRubbleToLoad(mine: Mine, rect: Rect, above: number): boolean {
  const piles = mine.piles.in(rect).filter(({ at }) => heightAt(mine.world.terrain, ...at) > above);
  if (piles.length === 0) return false;
  const haulers = oneOfEach(mine, mine.crew('hauler'));
  return oneOfEach(mine, mine.crew('digger')).some((digger) => piles.some(pileTest(mine, digger, haulers)));
}

/** Whether the diggers have caught up enough for the next shot. */
function isReadyFor(mine: Mine, pit: Pit, shot: Pattern): boolean {
  const fleet = mine.crew('hauler').reduce((sum, hauler) => sum + mine.kindOf(hauler).capacity, 0);
  const stock = litresIn(mine, pit.surface.rect);
  const crest = boundsOfCorners(pit.crest);
  if (
    stock > Math.max(STOCK.least, STOCK.loads * 1000 * fleet) &&
    hasRubbleToLoad(mine, crest, Number.NEGATIVE_INFINITY)
  )
    return false;
  return !hasRubbleToLoad(
    mine,
    clip(grow(shot.rect, CLEARED), crest),
    shot.floor + mine.content.rules.bench * 1000 - ARM_REACH,
  );
}

/** Whether its next shot is charged, and is held until more of the rubble has gone. */
export function awaitsHauling(mine: Mine, pit: Pit): boolean {
  const [next] = shotsOf(mine, pit.id);
  return next?.holes.every(isCharged) && !isReadyFor(mine, pit, next);
}

/** A pit is mined out once it has no rubble but scraps that the crew cannot load. */
function finishIfHauled(mine: Mine, pit: Pit): void {
  const crest = boundsOfCorners(pit.crest);
  if (litresIn(mine, crest) > SCRAPS || hasRubbleToLoad(mine, crest, Number.NEGATIVE_INFINITY)) return;
  Object.assign(pit, { state: 'done', urgent: false });
  mine.emit({ kind: 'changed', rect: pit.surface.rect });
  mine.emit({ kind: 'pit_finished', at: centreOf(pit.surface.rect), message: `Pit ${pit.id} is mined out.` });
}

function workPit(mine: Mine, pit: Pit): void {
  trimOldRoads(mine, pit);
  if (byId(mine.world.ramps, pit.ramp)?.work) return;
  const level = workingLevel(mine, pit);
  const marked = shotsOf(mine, pit.id);
  if (
    level !== undefined &&
    rowsTo(pit, level) > rowsOpen(mine, pit) &&
    roadLeft(mine, pit, level).length === 0
  )
    openTo(mine, pit, rowsTo(pit, level));
  else if (level === undefined && marked.length === 0) pit.state = 'hauling';
  else if (level !== undefined && marked.length <= Math.max(1, mine.crew('rig').length))
    markNext(mine, pit, level, marked);
  const [first] = marked;
  if (!first) return;
  mendLostHoles(mine, first);
  if (first.holes.every(isCharged) && isReadyFor(mine, pit, first)) armShot(first);
}

export function stepPits(mine: Mine): void {
  if (mine.world.step % STEPS_PER_TICK !== 0) return;
  for (const pit of mine.world.pits) {
    if (pit.state === 'mining') workPit(mine, pit);
    else if (pit.state === 'hauling') finishIfHauled(mine, pit);
  }
}

/** Cuts a whole plan at once. In the editor its rock is gone; in play it is left where it was broken. */
export function stamp(mine: Mine, pit: Pit): void {
  const design = designOf(mine, pit);
  const road = new Set(design.road.flat().map(({ x, y }) => `${x},${y}`));
  for (const level of levelsIn(design)) {
    const ground = road.has(`${level.x},${level.y}`) ? Ground.Road : Ground.Cut;
    if (mine.world.options.mode === 'edit') regrade(mine, level, ground);
    else mine.piles.add([level.x, level.y], excavate(mine, level, ground));
  }
  trimOldRoads(mine, pit);
  openTo(mine, pit, rampLength(pit.road));
  pit.state = mine.world.options.mode === 'edit' ? 'done' : 'hauling';
  reshaped(mine, design.rect);
}
