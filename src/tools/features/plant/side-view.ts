import { legsOf, measure, pointAlong, runBetween } from '../../../core/decks/conveyors.ts';
import { cellUnder, type Point, toMetres } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt } from '../../../core/state/terrain.ts';
import type { Profile } from '../../tool.ts';

/** The places at which a side view is sampled. */
const SAMPLES = 60;

/** A conveyor against the ground under it, from its tail. Undefined for one that falls straight down. */
export function profileOf({ world }: Mine, path: readonly Point[]): Profile | undefined {
  const legs = legsOf(path).filter((leg) => runBetween(...leg) > 0);
  const whole = legs.reduce((sum, leg) => sum + runBetween(...leg), 0);
  if (legs.length === 0) return undefined;
  const points = Array.from({ length: SAMPLES + 1 }, (_, n) => {
    let [left, leg] = [(whole * n) / SAMPLES, 0];
    while (leg < legs.length - 1 && left > runBetween(...legs[leg])) left -= runBetween(...legs[leg++]);
    return pointAlong(...legs[leg], left / runBetween(...legs[leg]));
  });
  return {
    road: points.map(([, , z]) => z),
    ground: points.map((point) => heightAt(world.terrain, ...cellUnder(point))),
  };
}

/** What is said beside the side view. */
export function factsOf(path: readonly Point[], profile?: Profile): string[] {
  const [from, to] = [path[0], path[path.length - 1]].map(([, , z]) => toMetres(z).toFixed(1));
  const { lift } = measure(path);
  const highest = profile && Math.max(0, ...profile.road.map((z, n) => z - profile.ground[n]));
  return [
    `From ${from} m to ${to} m`,
    ...(lift > 0 ? [`Lifts ${lift.toFixed(1)} m in all`] : []),
    ...(highest ? [`Up to ${toMetres(highest).toFixed(1)} m off the ground`] : []),
  ];
}
