import { STEPS_PER_TICK } from '../../base/limits.ts';
import type { Plan, Point, Rect } from '../../geometry/plane.ts';
import { cellUnder, centreOf, clip, eachCell, grow, rectAt, toMm } from '../../geometry/plane.ts';
import { ARM_REACH, canWorkFrom, pileSite } from '../../jobs/work-sites.ts';
import type { Graph } from '../../routing/graph.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import type { Material } from '../../state/content.ts';
import { type Agent, byId, isFullMining, type Pile, type Ramp } from '../../state/world.ts';
import { centrelineCell } from '../../terrain/ramp-layout.ts';
import { holds, wasteLitres } from '../../terrain/rock.ts';
import { ROWS, rampIn, roadMapOf } from '../../traffic/road-map.ts';
import { ageOf } from '../../traffic/trips.ts';

/** Beside a digger, where it stands or is bound. */
export function loadingSite(mine: Mine, digger: Agent, at = digger.trip?.goal ?? digger.at): WorkSite {
  const site: WorkSite = { rect: mine.footprintOf(digger, at), z: at[2], gap: [0, 3], reach: 2 * ARM_REACH };
  const cutting = cuttingUnder(mine, at);
  if (!cutting) return site;
  // Above the digger, so that it has a way out.
  const row = roadMapOf(mine).rows[mine.nav.graph.cellAt(...cellUnder(at))] % ROWS;
  site.ideal = centreOf(rectAt(centrelineCell(cutting.shape, row - 3)));
  return site;
}

/** Whether a digger has left its pile to make way for someone. It will come back, so its haulers do not follow it. */
export function isMakingWay(mine: Mine, digger: Agent): boolean {
  const at = digger.trip?.goal ?? digger.at;
  return (
    digger.task?.kind === 'dig' &&
    !canWorkFrom(pileSite(mine, digger.task.pile), mine.footprintOf(digger, at), at[2])
  );
}

/** Steps after which a digger that is still on its way may be kept from its place by its own haulers. */
const OVERDUE = 120 * STEPS_PER_TICK;

/** Whether a digger has been trying to get to its place for so long that its haulers must clear off until it has. */
export function isOverdue({ world }: Mine, { trip }: Agent): boolean {
  return trip !== null && ageOf(trip, world.step) > OVERDUE;
}

/** The ramp on which a cell lies, if it is too narrow to pass a machine that is being loaded. It takes one digger and one hauler at a time. */
export function cuttingAt(mine: Mine, at: Plan): Ramp | undefined {
  if (!isFullMining(mine.world)) return undefined;
  const ramp = byId(mine.world.ramps, rampIn(roadMapOf(mine).rows[mine.nav.graph.cellAt(...at)]));
  return ramp && ramp.shape.width < mine.content.rules.ramp.defaultWidth ? ramp : undefined;
}

export function cuttingUnder(mine: Mine, point: Point): Ramp | undefined {
  return isFullMining(mine.world) ? cuttingAt(mine, cellUnder(point)) : undefined;
}

/** Metres around a place within which its crowding is judged. */
const YARD = 8;

/** By the cell in the middle of a yard: how many of its cells are level with a height. */
const FLOORS = (): { roads: number; areas: Map<number, { z: number; area: number }> } => ({
  roads: 0,
  areas: new Map(),
});

function isLevel({ cost, heights }: Graph, cell: number, z: number): boolean {
  return cost[cell] > 0 && Math.abs(heights[cell] - z) <= ARM_REACH;
}

function floorArea({ nav: { graph, roads }, caches }: Mine, at: Point, yard: Rect): number {
  const floors = caches.get(FLOORS);
  if (floors.roads !== roads) floors.areas.clear();
  floors.roads = roads;
  const middle = graph.cellAt(...cellUnder(at));
  const known = floors.areas.get(middle);
  if (known?.z === at[2]) return known.area;
  let area = 0;
  eachCell(yard, (x, y) => {
    if (isLevel(graph, graph.cellAt(x, y), at[2])) area++;
  });
  floors.areas.set(middle, { z: at[2], area });
  return area;
}

/** The share of the floor around a place that machines are on or bound for, with `agent` among them. 0 if it would be the only one. */
export function crowdingAt(mine: Mine, agent: Agent, at: Point): number {
  const { spaces } = mine;
  const { network, bound } = spaces.of(agent);
  const { graph, body } = network;
  const yard = clip(grow(rectAt(cellUnder(at)), YARD), graph.box);
  const width = (yard.x1 - yard.x0) | 0;
  const z = at[2];
  let used = 0;
  for (let y = yard.y0; y < yard.y1; y++) {
    for (let cell = graph.cellAt(yard.x0, y), end = cell + width; cell < end; cell++)
      if (spaces.isWanted(cell, bound) && isLevel(graph, cell, z)) used++;
  }
  return used === 0 ? 0 : (used + body.cells * body.cells) / floorArea(mine, at, yard);
}

/** Whether a bucket can take a material from a pile as it lies. With running costs, thick waste is stripped first. */
export function offers({ world, content }: Mine, { rock }: Pile, material: Material): boolean {
  const { geology, rules } = content;
  if (!holds(geology, rock, material)) return false;
  return (
    material === 'waste' ||
    !world.options.economy ||
    wasteLitres(geology, rock) <= toMm(rules.economy.overburden)
  );
}
