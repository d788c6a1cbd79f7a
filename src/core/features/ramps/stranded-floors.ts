import { contains, type Plan } from '../../geometry/plane.ts';
import { footholdsFrom } from '../../jobs/footholds.ts';
import { ARM_REACH, hasStand, pileSite } from '../../jobs/work-sites.ts';
import type { Graph } from '../../routing/graph.ts';
import { nearestOnMainGround } from '../../routing/nearest.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BodyId } from '../../state/content.ts';
import type { Pit } from '../../state/mining.ts';
import { isInPlan, unfinishedPits } from './room.ts';

/** Whether a cell is the business of a pit plan that is being mined, or is going to be tipped over. */
function isSpokenFor(mine: Mine, pits: readonly Pit[], x: number, y: number): boolean {
  return (
    pits.some((pit) => isInPlan(mine, pit, x, y)) ||
    mine.world.tips.some(({ surface }) => contains(surface.rect, x, y))
  );
}

/** The rubble that has not been abandoned, and the holes to be drilled by hand, that the body cannot get near. */
function strandedWork(mine: Mine, body: BodyId): Plan[] {
  const { rubble, patterns, rally } = mine.world;
  const network = mine.nav.network(body);
  const home = nearestOnMainGround(network, rally);
  const footholds = footholdsFrom(mine, network, home);
  const pits = unfinishedPits(mine);
  const stranded: Plan[] = [];
  const consider = (at: Plan): void => {
    if (network.regions.reaches(home, network.graph.cellAt(at[0], at[1]))) return;
    if (isSpokenFor(mine, pits, at[0], at[1])) return;
    const site = pileSite(mine, at);
    if (!footholds.mayServe(site) || !hasStand(network, home, site)) stranded.push(at);
  };
  for (const { at, abandoned } of Object.values(rubble)) if (!abandoned) consider(at);
  for (const { holes, shot } of patterns)
    for (const { at, state } of shot ? [] : holes) if (state === 'planned') consider(at);
  return stranded;
}

/** Moves from `left` to a floor the cells that are within `gap` metres of a place, and level with it. */
function gatherAround(graph: Graph, at: Plan, gap: number, left: Uint8Array, floor: Plan[]): void {
  const height = graph.heights[graph.cellAt(at[0], at[1])];
  for (let y = at[1] - gap; y <= at[1] + gap; y++) {
    for (let x = at[0] - gap; x <= at[0] + gap; x++) {
      const cell = graph.cellAt(x, y);
      if (cell < 0 || left[cell] === 0 || Math.abs(graph.heights[cell] - height) > ARM_REACH) continue;
      left[cell] = 0;
      floor.push([x, y]);
    }
  }
}

/** The rubble and holes that the body cannot get near, in groups that lie together on one level, largest first. */
export function strandedFloors(mine: Mine, body: BodyId): Plan[][] {
  const { clusterGap, minJobs } = mine.content.rules.foreman;
  const { graph } = mine.nav;
  const stranded = strandedWork(mine, body);
  const left = new Uint8Array(graph.cellCount);
  for (const at of stranded) left[graph.cellAt(at[0], at[1])] = 1;
  const floors: Plan[][] = [];
  for (const seed of stranded) {
    const cell = graph.cellAt(seed[0], seed[1]);
    if (left[cell] === 0) continue;
    const floor = [seed];
    left[cell] = 0;
    for (const at of floor) gatherAround(graph, at, clusterGap, left, floor);
    if (floor.length >= minJobs) floors.push(floor);
  }
  return floors.sort((a, b) => b.length - a.length);
}
