import { MAX_CONVEYOR_LENGTH, MAX_CONVEYOR_POINTS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import { findSteepLeg, legsOf, runBetween, slopeRule } from '../../decks/conveyors.ts';
import { PORT, type Port } from '../../decks/ports.ts';
import type { Rect } from '../../geometry/plane.ts';
import {
  cellUnder,
  contains,
  grow,
  type Plan,
  type Point,
  planOf,
  rectAt,
  rectBetween,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import { gradeOf } from '../../geometry/slope.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Tip } from '../../state/mining.ts';
import type { ConveyorId } from '../../state/plant.ts';
import { heightAt } from '../../state/terrain.ts';
import { requireLand } from '../camp/edit-rules.ts';
import { Workings } from '../camp/workings.ts';
import { BeltFinder } from './belt-finder.ts';
import { lowestFeed, networkOf, TIP_REACH } from './network.ts';
import { BeltProfile, OPEN, type Stop } from './profile.ts';

// From the places that a player gives to the path of a belt or a chute.

export type Spot = readonly [x: number, y: number, z?: number];

/** Millimetres from a port's mouth within which an end with no height is taken to mean it. */
const SNAP = 1500;
/** Metres outside a tip at which a conveyor that is drawn on to it ends. */
const TIP_EDGE = TIP_REACH - 1;

/** The nearest free port that a conveyor's tail or head would join. */
export function portNear(mine: Mine, at: Plan, end: 'tail' | 'head'): Port | undefined {
  const { ports } = networkOf(mine);
  const mm: Plan = [toMm(at[0]), toMm(at[1])];
  return ports
    .near(mm)
    .filter(
      (port) =>
        (port.is === 'in') === (end === 'head') &&
        runBetween(port.mouth, mm) <= SNAP &&
        !ports.partnerOf(port),
    )
    .sort((a, b) => runBetween(a.mouth, mm) - runBetween(b.mouth, mm))[0];
}

function stopAt([x, y, z]: Spot): Stop {
  const at: Plan = [toMm(x), toMm(y)];
  return z === undefined ? { at, ...OPEN } : { at, least: toMm(z), most: toMm(z) };
}

function tailAt(mine: Mine, spot: Spot): Stop {
  const port = spot[2] === undefined ? portNear(mine, [spot[0], spot[1]], 'tail') : undefined;
  return port ? { at: port.mouth, least: port.at[2] - PORT.drop, most: port.at[2] } : stopAt(spot);
}

function headAt(mine: Mine, spot: Spot, before: Spot): Stop {
  const [x, y, z] = spot;
  const port = z === undefined ? portNear(mine, [x, y], 'head') : undefined;
  if (port) return { at: port.mouth, least: port.at[2], most: port.at[2] + PORT.drop };
  const edgeOf = ({ surface }: Tip): Rect => grow(surface.rect, TIP_EDGE);
  const tip = z === undefined ? mine.world.tips.find((each) => contains(edgeOf(each), x, y)) : undefined;
  if (!tip) return stopAt(spot);
  const edge = edgeOf(tip);
  const at: Spot = contains(edge, before[0], before[1])
    ? spot
    : [Math.min(edge.x1, Math.max(edge.x0, before[0])), Math.min(edge.y1, Math.max(edge.y0, before[1]))];
  const ground = heightAt(mine.world.terrain, Math.floor(at[0]), Math.floor(at[1]));
  return {
    ...stopAt(at),
    ...(ground < lowestFeed(tip) + PORT.drop && { least: Math.max(ground, lowestFeed(tip)) }),
  };
}

/** With no height of its own, a stop is on the ground. */
function heightOf({ world }: Mine, { at, least, most }: Stop, end: 'least' | 'most'): number {
  const height = { least, most }[end];
  return Number.isFinite(height)
    ? height
    : heightAt(world.terrain, Math.floor(at[0] / 1000), Math.floor(at[1] / 1000));
}

/** Straight from stop to stop: from as high as it may begin to as low as it may end, with even slopes past those that have no height. */
function straightThrough(mine: Mine, stops: readonly Stop[]): Point[] {
  const last = stops.length - 1;
  const along = [0];
  for (const [a, b] of legsOf(stops)) along.push(along[along.length - 1] + runBetween(a.at, b.at));
  const isSet = (n: number): boolean => n === 0 || n === last || Number.isFinite(stops[n].least);
  const own = (n: number): number => heightOf(mine, stops[n], n === 0 ? 'most' : 'least');
  return stops.map(({ at }, n) => {
    if (isSet(n)) return [...at, own(n)];
    const [from, to] = [
      stops.findLastIndex((_, k) => k < n && isSet(k)),
      stops.findIndex((_, k) => k > n && isSet(k)),
    ];
    const share = (along[n] - along[from]) / Math.max(1, along[to] - along[from]);
    return [...at, Math.round(own(from) + (own(to) - own(from)) * share) + 0];
  });
}

function requireSlope(mine: Mine, style: ConveyorId, path: readonly Point[]): void {
  const kind = mine.content.plant.conveyors[style];
  const [a, b] = findSteepLeg(kind, path) ?? [];
  if (!a || !b) return;
  const rise = b[2] - a[2];
  const rule = slopeRule(kind).replace('a', 'A');
  const does =
    rise === 0
      ? 'is level'
      : `${rise > 0 ? 'climbs' : 'falls'} at ${Math.round(gradeOf(Math.abs(rise), runBetween(a, b)))}°`;
  const advice = style === 'belt' ? 'Make it longer.' : 'Start it higher, or use a belt for crushed rock.';
  throw new Refusal(
    'too_steep',
    `${rule}, and this ${does}. ${advice}`,
    grow(rectBetween(planOf(a), planOf(b)), 0.5),
  );
}

/**
 * The path through some places. A place with no height gets one: a port's, or else the lowest that fits. With `find`, a belt between
 * two places takes any way. If nothing fits, the path is straight, so that the rules name what is in its way.
 */
export function* pathThrough(
  mine: Mine,
  style: ConveyorId,
  spots: readonly Spot[],
  find: boolean,
): Resumable<Point[]> {
  if (spots.length < 2 || spots.length > MAX_CONVEYOR_POINTS)
    throw new Refusal('bad_shape', `A ${style} goes through 2 to ${MAX_CONVEYOR_POINTS} places.`);
  if (find && spots.length > 2) throw new Refusal('bad_argument', 'With find, give only the two ends.');
  for (const [x, y] of spots) requireLand(mine, grow(rectAt([x, y], 0), 0.5));
  const [tail, head] = [
    tailAt(mine, spots[0]),
    headAt(mine, spots[spots.length - 1], spots[spots.length - 2]),
  ];
  const stops = [tail, ...spots.slice(1, -1).map(stopAt), head];
  if (toMetres(legsOf(stops).reduce((sum, [a, b]) => sum + runBetween(a.at, b.at), 0)) > MAX_CONVEYOR_LENGTH)
    throw new Refusal(
      'too_large',
      `A ${style} is ${MAX_CONVEYOR_LENGTH} m long at most. Lay another from its head.`,
    );
  const straight = straightThrough(mine, stops);
  let path: Point[] | undefined;
  if (style === 'belt' && (find || spots.some((spot) => spot[2] === undefined))) {
    for (const end of [straight[0], straight[straight.length - 1]])
      new Workings(mine.world).requireClear(grow(rectAt(cellUnder(end)), 1));
    const profile = new BeltProfile(mine, Math.max(...straight.map((point) => point[2])));
    const way = find ? yield* new BeltFinder(mine, profile).between(tail, head) : stops;
    path = way && profile.fit(way);
  }
  requireSlope(mine, style, path ?? straight);
  return path ?? straight;
}
