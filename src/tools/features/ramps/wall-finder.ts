import { heading, type Plan, TURNS, toMetres, toMm } from '../../../core/geometry/plane.ts';
import { slopeOf } from '../../../core/geometry/slope.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';

/** How far from a place to look for a pit wall, in metres. */
const WALL_SEARCH = 3;
/** The grade of a ramp laid straight through a wall, in degrees. */
export const EASY_GRADE = 22;
const LONGEST = 120;

/** A pit wall, and a step in the direction that goes down it. */
export interface Wall {
  rim: Plan;
  down: Plan;
}

/** A finger seldom lands on the very rim, so a wall near it will do. */
export function wallNear(mine: Mine, [x, y]: Plan): Wall | undefined {
  const { terrain } = mine.world;
  for (let distance = 0; distance <= WALL_SEARCH; distance++) {
    for (const down of TURNS.map(heading)) {
      for (const out of [distance, -distance - 1]) {
        const rim: Plan = [x + down[0] * out, y + down[1] * out];
        const foot: Plan = [rim[0] + down[0], rim[1] + down[1]];
        const drop = heightAt(terrain, ...rim) - heightAt(terrain, ...foot);
        if (
          isSolid(terrain, ...rim) &&
          isSolid(terrain, ...foot) &&
          drop >= toMm(mine.content.rules.ramp.minPitDrop)
        )
          return { rim, down };
      }
    }
  }
  return undefined;
}

/** A straight ramp that ends at the foot of a wall, drawn back until its grade is easy. */
export function rampThrough({ world }: Mine, { rim, down }: Wall, width: number): Plan[] {
  const back = (metres: number): Plan => [rim[0] - down[0] * (metres - 1), rim[1] - down[1] * (metres - 1)];
  const dropFrom = (metres: number): number =>
    toMetres(heightAt(world.terrain, ...back(metres)) - heightAt(world.terrain, ...back(0)));
  let length = width;
  while (length < LONGEST && dropFrom(length) > length * slopeOf(EASY_GRADE)) length++;
  return [back(length), back(0)];
}
