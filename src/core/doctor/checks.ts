import type { Resumable } from '../base/resumable.ts';
import { grouped } from '../base/wording.ts';
import { bodyName } from '../decks/naming.ts';
import { tipSite } from '../features/tips/filling.ts';
import { failingStretches } from '../features/walls/cracks.ts';
import { slipNear } from '../features/walls/slip.ts';
import { cellOf, centreOf, inMetres, type Rect, rectAt, toMm, union } from '../geometry/plane.ts';
import { homeOf } from '../jobs/parking.ts';
import { buildingSite, hasStand } from '../jobs/work-sites.ts';
import type { Network } from '../routing/network.ts';
import { nodesWhere } from '../routing/surroundings.ts';
import type { Mine } from '../sim/mine.ts';
import type { WorkSite } from '../sim/work-site.ts';
import { machineBodiesIn } from '../state/bodies.ts';
import type { BodyId } from '../state/content.ts';
import { heightAt } from '../state/terrain.ts';
import { briefFindings } from './brief-checks.ts';
import { type Finding, findingAt } from './finding.ts';
import { type Coverage, coverageOf, pieceFindings } from './floor-checks.ts';
import { cellRect } from './hindrance.ts';
import { type Lattice, type Opening, openingsOf } from './openings.ts';
import type { Scope } from './squeezes.ts';

export interface CheckOptions extends Partial<Lattice> {
  tolerance?: number;
  /** Without one, people and each tier that is on the site. */
  as?: BodyId;
}

export interface Report {
  lattice: Lattice;
  bodies: BodyId[];
  coverage: Coverage;
  openings: Opening[];
  /** Errors first. */
  findings: Finding[];
}

/** Square metres. Less floor than this that is cut off is a nook, and less ground a crag. */
export const LEAST_ISLAND = { floor: 2, ground: 25 };

/** A test of whether a node is joined to the main ground, both ways. */
function reachOf(mine: Mine, network: Network): (node: number) => boolean {
  const { regions } = network;
  const home = homeOf(mine, network);
  const main = home < 0 ? Number.NaN : regions.regionOf(home);
  return (node) => regions.regionOf(node) === main || regions.reachesBothWays(home, node);
}

function openingFindings(mine: Mine, opening: Opening, lattice: Lattice): Finding[] {
  const { cell, cellHeight } = lattice;
  const { name, body, verdict, limit, remaining, caution, rect, z, coarsestCell } = opening;
  const who = bodyName(mine.content, body);
  if (verdict === 'open')
    return caution
      ? [
          findingAt(
            'warning',
            'recast_stricter',
            `Recast may close ${name} to ${who}, as ${caution},`,
            rect,
            toMm(z),
          ),
        ]
      : [];
  const size = {
    width: `${opening.width} m of width`,
    headroom: `${opening.headroom} m of headroom`,
    step: `a step of ${opening.rise} m`,
  }[limit];
  const problem = `${name} is ${verdict} to ${who} in a navmesh: ${size} leaves ${remaining} m, in cells of ${limit === 'width' ? cell : cellHeight} m,`;
  const finer =
    coarsestCell === null ? 'No cell keeps it open.' : `It is open with cells of ${coarsestCell} m.`;
  const advice = `Our router passes it.${limit === 'width' ? ` It needs ${opening.opensAt} m. ${finer}` : ''}`;
  const finding = findingAt('error', `opening_${verdict}`, problem, rect, toMm(z), advice);
  return [{ ...finding, complaint: { opening, lattice } }];
}

/** Cut-off floor is an error. Cut-off ground may be the level's puzzle, and is only a warning. */
function* islands(mine: Mine, body: BodyId): Resumable<Finding[]> {
  const network = mine.nav.network(body);
  const { graph, regions } = network;
  const isReached = reachOf(mine, network);
  const found = new Map<number, { nodes: number[]; rect: Rect; floor: number; ground: number }>();
  const cutOff = nodesWhere(network, (node) => !isReached(node));
  for (let node = cutOff.indexOf(1), count = 0; node >= 0; node = cutOff.indexOf(1, node + 1)) {
    if (count++ % 20_000 === 0) yield;
    const region = regions.regionOf(node);
    const rect = cellRect(network, node);
    const island = found.get(region) ?? { nodes: [], rect, floor: 0, ground: 0 };
    found.set(region, island);
    island.nodes.push(node);
    island.rect = union(island.rect, rect);
    if (node < graph.cellCount) island.ground++;
    else island[graph.fineNode(node).deck ? 'floor' : 'ground'] += 0.25;
  }
  const who = bodyName(mine.content, body);
  return [...found.values()].flatMap(({ nodes, rect, floor, ground }) => {
    const isFloor = floor >= LEAST_ISLAND.floor;
    if (!isFloor && ground < LEAST_ISLAND.ground) return [];
    const point = graph.pointOf(nodes[nodes.length >> 1]);
    const problem = `${isFloor ? floor : ground} m² of ${isFloor ? 'floor' : 'ground'} is cut off for ${who}`;
    const isWayIn = regions.reaches(homeOf(mine, network), nodes[0]);
    const complaint = isWayIn
      ? { body, from: inMetres(point), to: 'home' as const }
      : { body, from: 'home' as const, to: inMetres(point) };
    return { ...findingAt(isFloor ? 'error' : 'warning', 'island', problem, rect, point[2]), complaint };
  });
}

/** The buildings that take loads, and the tips that have room. */
function outletsOf(mine: Mine): { name: string; rect: Rect; site: WorkSite }[] {
  const { world } = mine;
  const buildings = mine.structures.intakes.map((intake) => ({
    name: `${intake.name.toLowerCase()} ${intake.building}`,
    rect: intake.rect,
    site: buildingSite(intake),
  }));
  const tips = world.tips.flatMap((tip) => {
    const site = tipSite(mine, tip);
    return site ? { name: `tip ${tip.id}`, rect: tip.surface.rect, site } : [];
  });
  return [...buildings, ...tips];
}

/** A wall that is going to slip may be the level's puzzle, and is only a warning. */
function wallFindings(mine: Mine): Finding[] {
  return failingStretches(mine).map((rect) => {
    const slip = slipNear(mine, rect);
    const z = heightAt(mine.world.terrain, ...cellOf(centreOf(rect)));
    const advice = `${slip ? `About ${grouped(slip.tonnes)} t will slip. ` : ''}Step it back, or bolt it.`;
    return findingAt('warning', 'wall_too_steep', 'a wall is too steep to stand', rect, z, advice);
  });
}

/** The flag, where the crew starts, and where haulers tip. */
function spawnFindings(mine: Mine, bodies: readonly BodyId[]): Finding[] {
  const { world } = mine;
  const found: Finding[] = [];
  const walkers = mine.nav.network('walker');
  const flag = walkers.graph.cellAt(...world.rally);
  const ground = flag < 0 ? [] : [flag, ...walkers.graph.fineIn(flag)];
  if (!ground.some(reachOf(mine, walkers))) {
    const finding = findingAt(
      'error',
      'spawn_off_main',
      'the flag is off the main ground',
      rectAt(world.rally),
      walkers.graph.heights[flag] ?? 0,
    );
    found.push({
      ...finding,
      complaint: { body: 'walker', from: [finding.at[0], finding.at[1]], to: 'home' },
    });
  }
  for (const agent of world.agents) {
    const { body } = mine.kindOf(agent);
    const network = mine.networkOf(agent);
    if (
      agent.person?.berth ||
      !bodies.includes(body) ||
      network.regions.reaches(network.nodeAt(agent.at), homeOf(mine, network))
    )
      continue;
    const finding = findingAt(
      'error',
      'spawn_off_main',
      `${mine.nameOf(agent)} starts off the main ground`,
      mine.footprintOf(agent),
      agent.at[2],
    );
    found.push({ ...finding, complaint: { body, from: { agent: agent.id }, to: 'home' } });
  }
  for (const { name, rect, site } of outletsOf(mine)) {
    const body = bodies.find((id) => id !== 'walker');
    if (!body || hasStand(mine.nav.network(body), homeOf(mine, mine.nav.network(body)), site)) continue;
    const finding = findingAt('error', 'entrance_unreachable', `no machine can get to ${name}`, rect, site.z);
    found.push({ ...finding, complaint: { body, from: 'home', to: { site } } });
  }
  return found;
}

/** People, and each tier that is on the site; tier 1 if none is. */
export function bodiesToCheck(mine: Mine): BodyId[] {
  const present = new Set(mine.world.agents.map((agent) => mine.kindOf(agent).body));
  const tiers = machineBodiesIn(mine.content).filter((id) => present.has(id));
  return ['walker', ...(tiers.length > 0 ? tiers : ['t1'])];
}

export function* findingsOf(
  mine: Mine,
  bodies: readonly BodyId[],
  lattice: Lattice,
  scope: Scope,
  progress?: (share: number) => void,
): Resumable<Pick<Report, 'openings' | 'findings'>> {
  const openings = yield* openingsOf(mine, bodies, lattice, scope, progress);
  const findings = [
    ...openings.flatMap((opening) => openingFindings(mine, opening, lattice)),
    ...spawnFindings(mine, bodies),
  ];
  for (const body of bodies) findings.push(...(yield* islands(mine, body)));
  const isReached = reachOf(mine, mine.nav.network('walker'));
  for (const [n, piece] of bodies.includes('walker') ? mine.world.pieces.entries() : []) {
    findings.push(...pieceFindings(mine, piece, isReached, lattice.cell));
    if (n % 50 === 0) yield;
  }
  const errors = findings.filter(({ level }) => level === 'error');
  return { openings, findings: [...errors, ...findings.filter(({ level }) => level !== 'error')] };
}

/** All the checks on a level. They change nothing. `progress` is told what share of them is done. */
export function* checkLevel(
  mine: Mine,
  { cell, cellHeight, tolerance, as }: CheckOptions,
  progress?: (share: number) => void,
): Resumable<Report> {
  const defaults = mine.content.rules.checks;
  const lattice = { cell: cell ?? defaults.cell, cellHeight: cellHeight ?? defaults.cellHeight };
  const bodies = as ? [as] : bodiesToCheck(mine);
  const found = yield* findingsOf(mine, bodies, lattice, 'main ground', progress);
  const asked = yield* briefFindings(mine);
  const isReached = reachOf(mine, mine.nav.network('walker'));
  return {
    lattice,
    bodies,
    coverage: coverageOf(mine, isReached, tolerance ?? defaults.tolerance),
    ...found,
    findings: [...asked, ...found.findings, ...wallFindings(mine)],
  };
}
