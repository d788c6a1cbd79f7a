import { leastFirst } from '../../base/choosing.ts';
import { attempt, Refusal } from '../../base/refusal.ts';
import { planFor } from '../../commands/order.ts';
import {
  centreOf,
  DX,
  DY,
  grow,
  overlaps,
  type Plan,
  rectAt,
  ringOf,
  sizeOf,
  squaredDistance,
} from '../../geometry/plane.ts';
import { haulMapOf } from '../../jobs/haul-map.ts';
import { proposal } from '../../jobs/notices.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { buildingSite, canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Proposal } from '../../sim/notice.ts';
import { RAMP_WIDTHS } from '../../state/content.ts';
import { heightAt } from '../../state/terrain.ts';
import { type Agent, type Building, byId, type Ramp } from '../../state/world.ts';
import { roadMapOf } from '../../traffic/road-map.ts';
import { blast } from '../blasting/orders.ts';
import { place } from '../camp/place.ts';
import { unmanned } from '../crew/driving.ts';
import { hire, train } from '../crew/orders.ts';
import { rampHeadway } from '../haulage/capacity.ts';
import { breaksIn } from '../ramps/breaks.ts';
import { widenRamp } from '../ramps/rework.ts';
import { surveyRamp } from '../ramps/survey.ts';
import type { Bottleneck } from './limit.ts';
import type { ChainRole } from './log.ts';
import type { Reading } from './reading.ts';

// What would ease each bottleneck. The doctor prices these, and leaves out any that would be refused.

/** The most that one cure hires. */
const MOST_HIRED = 4;
/** Metres from an outlet at which a second is tried, and the most places that are. */
const SECOND_OUTLET = { rings: [16, 24, 32], tries: 6 };

function hiring(mine: Mine, kind: string, wanted: number): Proposal[] {
  const name = mine.content.crew[kind].name.toLowerCase();
  const counts = new Set([Math.max(1, Math.min(MOST_HIRED, Math.round(wanted))), 1]);
  return [...counts].map((count) =>
    proposal(count > 1 ? `Hire ${count} ${name}s` : `Hire a ${name}`, hire, ...Array(count).fill({ kind })),
  );
}

/** The biggest kind that is at work in a role already, since it is known to get there; or with none, the smallest. */
function kindFor(mine: Mine, role: ChainRole): string {
  const isAtWork = ({ task }: Agent): boolean => task !== null && task.kind !== 'park';
  const [agent] = leastFirst(mine.crew(role), (each) =>
    isAtWork(each) ? -mine.tierOf(each) : mine.tierOf(each),
  );
  return (
    agent?.kind ?? Object.keys(mine.content.crew).filter((kind) => mine.content.crew[kind].role === role)[0]
  );
}

/** How many more of a role would bring it level with the link that waits for it. */
function shortfallOf(mine: Mine, reading: Reading, role: ChainRole): number {
  const toMatch = (own: number, working: number, waiting: number): number =>
    working > 0 ? Math.floor((own * waiting) / working) : 1;
  const hauling = reading.count('hauler', 'working');
  if (role === 'digger') {
    const waiting = reading.count('hauler', 'loading', 'held:loading');
    return toMatch(reading.count('digger', 'working', 'starved'), hauling, waiting);
  }
  if (role === 'hauler')
    return toMatch(hauling, reading.count('digger', 'working'), reading.count('digger', 'starved'));
  return Math.max(role === 'shotfirer' ? 2 : 1, mine.crew(role).length);
}

function driverCures(mine: Mine, role: ChainRole): Proposal[] {
  const empty = unmanned(mine).filter((machine) => mine.kindOf(machine).role === role);
  const tier = Math.min(...empty.map((machine) => mine.tierOf(machine)));
  const [learner] = mine
    .crew('driver')
    .filter(({ task, person }) => task?.kind !== 'drive' && person?.licence === tier - 1);
  if (tier > 1) return learner ? [proposal(`Train ${mine.nameOf(learner)}`, train, { id: learner.id })] : [];
  return hiring(mine, 'driver', empty.length);
}

/** A wider ramp, if that would take more; and haulers that carry more in each turn on it. */
function rampCures(mine: Mine, ramp: Ramp): Proposal[] {
  if (ramp.work || breaksIn(mine, ramp).length > 0) return [];
  const kind = mine.content.crew[kindFor(mine, 'hauler')];
  const headway = (width: Ramp['shape']['width']): number =>
    rampHeadway(mine, { ...ramp, shape: { ...ramp.shape, width } }, kind);
  const width = RAMP_WIDTHS.find(
    (each) => each > ramp.shape.width && headway(each) < headway(ramp.shape.width),
  );
  const bigger = kind.upgrade === undefined ? undefined : mine.content.crew[kind.upgrade];
  const fits = bigger && surveyRamp(mine, ramp.shape, ramp.rows).lanes[bigger.body] > 0;
  return [
    ...(width ? [proposal(`Widen ramp ${ramp.id} to ${width} m`, widenRamp, { id: ramp.id, width })] : []),
    ...(fits && kind.upgrade ? hiring(mine, kind.upgrade, MOST_HIRED).slice(0, 1) : []),
  ];
}

/** Another outlet of the same kind: on the same level, off the haulers' ways, and as near the work as can be. */
function outletCures(mine: Mine, outlet: Building): Proposal[] {
  const { world, nav } = mine;
  const [middle, size] = [centreOf(outlet.rect), sizeOf(outlet.rect)];
  const hauls = Object.entries(world.hauls.found).filter(([key]) => key.endsWith(`,${outlet.id}`));
  const [, haul] = hauls.sort(([a], [b]) => (a < b ? -1 : 1))[0] ?? [];
  // The last cell of the haul that is not yet at the outlet's door.
  const source =
    haul?.via.findLast((cell) => squaredDistance(cell, middle) > SECOND_OUTLET.rings[1] ** 2) ??
    haul?.via[0] ??
    middle;
  const { throats } = roadMapOf(mine);
  const isClear = (at: Plan): boolean => {
    const around = grow(rectAt(at, ...size), 3);
    const isOpen = ([x, y]: Plan): boolean =>
      nav.graph.cellAt(x, y) >= 0 &&
      throats[nav.graph.cellAt(x, y)] === 0 &&
      Math.abs(heightAt(world.terrain, x, y) - outlet.z) < 2000;
    return (
      ringOf(around).every(isOpen) &&
      !haulMapOf(mine).isNear(at[0] + (size[0] >> 1), at[1] + (size[1] >> 1)) &&
      ![...world.buildings, ...world.patterns].some(({ rect }) => overlaps(grow(rect, 3), around)) &&
      oneOfEach(mine, mine.crew('hauler')).some((hauler) =>
        canWork(mine, hauler, buildingSite({ rect: rectAt(at, ...size), z: heightAt(world.terrain, ...at) })),
      )
    );
  };
  const spots = SECOND_OUTLET.rings.flatMap((ring) =>
    DX.map(
      (dx, dir): Plan => [
        Math.floor(outlet.rect.x0) + dx * ring,
        Math.floor(outlet.rect.y0) + DY[dir] * ring,
      ],
    ),
  );
  const fits = (at: Plan): boolean => {
    const quote = attempt(() => planFor(mine, place, { kind: outlet.blueprint, at }));
    return !(quote instanceof Refusal) && !quote.warnings?.length;
  };
  const at = [...leastFirst(spots.filter(isClear), (spot) => squaredDistance(spot, source))]
    .slice(0, SECOND_OUTLET.tries)
    .find(fits);
  const name = mine.content.blueprints[outlet.blueprint].name.toLowerCase();
  return at ? [proposal(`Build another ${name}`, place, { kind: outlet.blueprint, at })] : [];
}

/** The best first. There are none until the last change has had time to show. */
export function curesFor(
  mine: Mine,
  reading: Reading,
  { limit, role, link = 0, hasEnough }: Bottleneck,
): Proposal[] {
  const { ramps, buildings, patterns } = mine.world;
  if (limit === 'drilling' && byId(patterns, link))
    return [proposal(`Fire pattern ${link}`, blast, { id: link })];
  if (reading.isSettling && (!role || mine.crew(role).length > 0)) return [];
  const [ramp, outlet] = [byId(ramps, link), byId(buildings, link)];
  if (ramp) return rampCures(mine, ramp);
  if (hasEnough) return [];
  if (outlet) return outletCures(mine, outlet);
  if (!role) return [];
  if (limit === 'crew') return driverCures(mine, role);
  const { upgrade } = mine.content.crew[kindFor(mine, role)];
  if (role === 'digger' && reading.hasSpareDigger) return upgrade ? hiring(mine, upgrade, 1) : [];
  return hiring(mine, kindFor(mine, role), shortfallOf(mine, reading, role));
}
