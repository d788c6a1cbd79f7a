import { leastFirst } from '../../base/choosing.ts';
import {
  cellUnder,
  centreOf,
  contains,
  grow,
  type Plan,
  type Point,
  planOf,
  rectAt,
  squaredDistance,
} from '../../geometry/plane.ts';
import { isOnMainGround } from '../../jobs/notices.ts';
import { evacuate } from '../../jobs/shelter.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import { nearestOnMainGround } from '../../routing/nearest.ts';
import { designedAt, litresOff, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import type { Tip } from '../../state/mining.ts';
import { Ground, heightAt } from '../../state/terrain.ts';
import { type Agent, byId, type Rock } from '../../state/world.ts';
import { shapeAlong } from '../../terrain/curves.ts';
import { type Level, regrade } from '../../terrain/earthworks.ts';
import { centrelineCell, floorHeight } from '../../terrain/ramp-layout.ts';
import { addRock, litresOf, takeLitres } from '../../terrain/rock.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { ROWS, rampIn, roadMapOf } from '../../traffic/road-map.ts';
import { setDown } from '../../traffic/set-down.ts';
import { designOf, openRoad, shortenRoad } from '../plans/designs.ts';
import { PARCEL, restingPlace } from '../walls/settling.ts';
import { boundsOfCells } from '../walls/slip.ts';
import { GroundWindow } from '../walls/window.ts';

// A tip is built a lift at a time: first its stretch of road, then its top, outwards from the road. Each load goes over the edge of
// what is finished, and rolls down the face.

/** Metres from the edge that is being tipped over: the most at which a hauler may stand, and the best. */
const STAND = { most: 12, best: 3 };
/** Millimetres of fill under which a road is lost. */
const BURIED = 600;
/** Steps for which those who have left stay away. A hauler tries again well within that. */
const CLEARING = 80;

/** Where the next rock goes, and the place from which that lift is entered. */
interface Front extends Level {
  level: number;
  behind: Plan;
  /** What is left of a flank is pushed down from the head of the road. */
  isFlank?: boolean;
}

/** The points of its road from the foot up to a level. */
function roadUpTo({ road }: Tip, level: number): Point[] {
  const points = road?.curve?.toReversed() ?? [];
  return points.slice(0, points.findIndex((point) => point[2] >= level) + 1);
}

function headOf(tip: Tip, level: number): Plan {
  const points = roadUpTo(tip, level);
  return points.length > 1 ? cellUnder(points[points.length - 1]) : tip.entry;
}

/**
 * The unfinished cells, from the lowest lift up: those of its road, then those of its top that are nearest a place, then those of
 * its flank. The window may be filled between two of them, and each is given again until it is finished.
 */
function* frontsOf(mine: Mine, tip: Tip, ground: GroundWindow, near?: Plan): Generator<Front> {
  const { heights, road } = designOf(mine, tip);
  for (const level of tip.levels) {
    const head = headOf(tip, level);
    const isLow = ({ x, y, height }: Level): boolean =>
      height <= level && ground.heights[ground.cellAt(x, y)] < height;
    for (let row = road.length - 1; tip.road && row >= 0; row--)
      for (const tile of road[row])
        while (isLow(tile)) yield { ...tile, level, behind: centrelineCell(tip.road, row + STAND.best) };
    const isUnfinished = (n: number): boolean =>
      heights[n] !== UNTOUCHED && ground.heights[n] < Math.min(level, heights[n]);
    const cells: number[] = [];
    for (let n = 0; n < heights.length; n++) if (isUnfinished(n)) cells.push(n);
    const apart = (n: number): number =>
      squaredDistance([ground.xOf(n), ground.yOf(n)], near ?? head) + (heights[n] < level ? 1e6 : 0);
    for (const n of leastFirst(cells, apart))
      while (isUnfinished(n))
        yield {
          x: ground.xOf(n),
          y: ground.yOf(n),
          height: Math.min(level, heights[n]),
          level,
          behind: head,
          isFlank: heights[n] < level,
        };
  }
}

interface Survey {
  layout: number;
  tip: Tip;
  litres: number;
  site?: WorkSite;
}

const SURVEYS = (): Map<number, Survey> => new Map();

function siteAt({ x, y, height, level, behind, isFlank }: Front): WorkSite {
  const edge: Plan = isFlank ? behind : [x, y];
  const back = Math.min(1, STAND.best / Math.max(1, Math.sqrt(squaredDistance(edge, behind))));
  const ideal = centreOf(
    rectAt([edge[0] + (behind[0] - edge[0]) * back, edge[1] + (behind[1] - edge[1]) * back]),
  );
  return { rect: rectAt(edge), z: isFlank ? level : height, gap: [0, STAND.most], reach: ARM_REACH, ideal };
}

function surveyOf(mine: Mine, tip: Tip): Survey {
  const known = mine.caches.get(SURVEYS).get(tip.id);
  if (known?.tip === tip && known.layout === mine.nav.layout) return known;
  const [front] = frontsOf(mine, tip, new GroundWindow(mine, tip.surface.rect));
  const survey = {
    layout: mine.nav.layout,
    tip,
    litres: litresOff(mine.world.terrain, designOf(mine, tip), -1),
    site: front && siteAt(front),
  };
  mine.caches.get(SURVEYS).set(tip.id, survey);
  return survey;
}

/** Where a hauler goes with a load; undefined once the tip is full. */
export function tipSite(mine: Mine, tip: Tip): WorkSite | undefined {
  return surveyOf(mine, tip).site;
}

/** Whether a hauler is near enough to tip. The edge moves with each load, so it need not be where the edge is now. */
export function isOnTip({ surface }: Tip, at: Plan): boolean {
  return contains(grow(surface.rect, STAND.most + 3), ...at);
}

/** Tonnes of the waste of a site's first two benches that so many litres are. */
export function wasteTonnes({ content: { geology, rules } }: Mine, litres: number): number {
  const { strata, rocks, topsoil } = geology;
  const bedrock = strata.rocks.reduce((sum, id) => sum + rocks[id].density, 0) / strata.rocks.length;
  const soil = Math.min(1, topsoil.depth / (1.5 * rules.bench));
  return Math.round((litres * (soil * rocks[topsoil.rock].density + (1 - soil) * bedrock)) / 1000);
}

export function tipProgress(
  mine: Mine,
  tip: Tip,
): { id: number; room: number; capacity: number; lifts: number } {
  const { litres } = surveyOf(mine, tip);
  return {
    id: tip.id,
    room: wasteTonnes(mine, litres),
    capacity: wasteTonnes(mine, litres + tip.received),
    lifts: tip.levels.length - 1,
  };
}

/** Litres that all the tips can still take. */
export function roomForWaste(mine: Mine): number {
  return mine.world.tips.reduce((sum, tip) => sum + surveyOf(mine, tip).litres, 0);
}

/** Spreads up to so many litres on a window, and returns the cells that it raised. */
function spread(mine: Mine, tip: Tip, ground: GroundWindow, litres: number, near: Plan): Set<number> {
  const design = designOf(mine, tip).heights;
  const raised = new Set<number>();
  let left = litres;
  for (const front of frontsOf(mine, tip, ground, near)) {
    if (left <= 0) break;
    const { level } = front;
    const room = (cell: number): number =>
      design[cell] === UNTOUCHED ? 0 : Math.min(level, design[cell]) - ground.heights[cell];
    const takes = (cell: number): boolean => room(cell) > 0;
    for (const edge = ground.cellAt(front.x, front.y); left > 0 && takes(edge); ) {
      const cell = restingPlace(ground, edge, takes);
      const parcel = Math.min(left, PARCEL, room(cell));
      ground.heights[cell] += parcel;
      left -= parcel;
      raised.add(cell);
    }
  }
  return raised;
}

/** Ends each other ramp at the first of its rows that these cells have buried. */
function buryRoads(mine: Mine, tip: Tip, levels: readonly Level[]): void {
  const { rows } = roadMapOf(mine);
  const places = levels.map(({ x, y }) => rows[mine.nav.graph.cellAt(x, y)]);
  for (const [n, place] of places.entries()) {
    const ramp = rampIn(place) === tip.ramp ? undefined : byId(mine.world.ramps, rampIn(place));
    const row = place % ROWS;
    if (!ramp || row >= ramp.rows || levels[n].height - floorHeight(ramp.shape, row) < BURIED) continue;
    const { shape } = ramp;
    const left = {
      shape: shape.curve && row > 0 ? shapeAlong(shape.curve.slice(0, row + 1), shape.width) : shape,
      rows: row,
    };
    shortenRoad(mine, ramp, row > shape.width ? left : undefined);
  }
}

/** The stretches of its road that are finished become a ramp. */
function openFinishedRoad(mine: Mine, tip: Tip): void {
  const { terrain, ramps } = mine.world;
  const tiles = designOf(mine, tip).road.flat();
  const level = tip.levels.findLast((each) =>
    tiles.every(({ x, y, height }) => height > each || heightAt(terrain, x, y) >= height),
  );
  const points = level === undefined ? [] : roadUpTo(tip, level);
  const ramp = byId(ramps, tip.ramp);
  if (tip.road && points.length - 1 > (ramp?.rows ?? 0) && !ramp?.work)
    openRoad(mine, tip.ramp, shapeAlong(points.reverse(), tip.road.width));
}

/** Sends away those who are down below, if some new ground would shut them in. Returns whether any are still leaving. */
function isClearing(mine: Mine, tip: Tip, levels: readonly Level[]): boolean {
  const { world } = mine;
  const { rows } = roadMapOf(mine);
  const top = Math.max(...levels.map(({ height }) => height));
  const buriesRoad = levels.some(
    ({ x, y }) => ![0, tip.ramp].includes(rampIn(rows[mine.nav.graph.cellAt(x, y)])),
  );
  const below = world.agents.filter(
    ({ at }) =>
      at[2] < Math.min(top, tip.levels[0]) - ARM_REACH &&
      (buriesRoad || contains(tip.surface.rect, ...planOf(at))),
  );
  const hazard = { key: JSON.stringify(levels), change: { levels }, isTerraced: true };
  const isLeaving = below.map((agent) => evacuate(mine, agent, hazard)).includes('leaving');
  tip.clearingTo = isLeaving ? world.step + CLEARING : 0;
  return isLeaving;
}

/** For a machine that a load has left on a ledge, or behind a berm that has closed. */
function pushClear(mine: Mine, machine: Agent): void {
  const network = mine.networkOf(machine);
  const isFree = (node: number): boolean => mine.spaces.isFree(network, node, machine);
  const node = nearestOnMainGround(network, planOf(machine.at), isFree);
  if (node >= 0) setDown(mine, machine, node);
}

/** Takes as much of a load as there is room for out of it, and makes it ground near a place. Returns false if it must wait. */
export function tipLoad(mine: Mine, tip: Tip, load: Rock, near: Plan): boolean {
  const { ledger, terrain } = mine.world;
  const design = designOf(mine, tip);
  const ground = new GroundWindow(mine, tip.surface.rect);
  const levels = [...spread(mine, tip, ground, litresOf(load), near)].map(
    (cell): Level => ({ x: ground.xOf(cell), y: ground.yOf(cell), height: ground.heights[cell] }),
  );
  if (levels.length === 0) return true;
  if (isClearing(mine, tip, levels)) return false;
  const litres = levels.reduce((sum, { x, y, height }) => sum + height - heightAt(terrain, x, y), 0);
  const road = new Set(design.road.flat().map(({ x, y }) => ground.cellAt(x, y)));
  const machines = mine.world.agents.filter(
    (agent) =>
      !agent.person && contains(tip.surface.rect, ...planOf(agent.at)) && isOnMainGround(mine, agent),
  );
  buryRoads(mine, tip, levels);
  for (const level of levels) {
    const isRoad =
      road.has(ground.cellAt(level.x, level.y)) && level.height === designedAt(design, level.x, level.y);
    regrade(mine, level, isRoad ? Ground.Road : Ground.Cut);
  }
  addRock(ledger.dumped, takeLitres(mine.content.geology, load, litres));
  // It was not brought in from off the site.
  ledger.imported -= litres;
  ledger.stacked += litres;
  tip.received += litres;
  openFinishedRoad(mine, tip);
  reshaped(mine, boundsOfCells(levels.map(({ x, y }) => [x, y])));
  for (const machine of machines) if (!isOnMainGround(mine, machine)) pushClear(mine, machine);
  return true;
}
