import { grouped } from '../../base/wording.ts';
import type { Rect } from '../../geometry/plane.ts';
import { fuelToHaul, ticksToMine } from '../../jobs/estimate.ts';
import type { Design } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { MATERIALS } from '../../state/content.ts';
import type { RampShape, Rock } from '../../state/world.ts';
import { unknownTonnes } from '../../terrain/known.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
import { litresOf, tonnes, wasteLitres, worth } from '../../terrain/rock.ts';
import { payroll } from '../economy/costs.ts';
import { outletsTaking } from '../haulage/outlets.ts';
import { rockAbove } from '../plans/rock-above.ts';

/** The rock that is still in the ground above a design. */
export interface Yield {
  /** What is known of it. */
  rock: Rock;
  litres: number;
  wasteLitres: number;
  /** Tonnes, and the dollars that the ore would sell for. */
  ore: number;
  waste: number;
  worth: number;
  /** Where ore is hidden, those three are only what is known. This is the most tonnes that the rest could be, of either. */
  unknown: number;
}

type Amount = Pick<Yield, 'litres' | 'wasteLitres' | 'ore'>;

/** How much longer a pit takes for the crew's meals and sleep, or for their tiredness if they have none. */
const BREAKS = 1.1;

/** Metres that the mean load goes inside a pit. It comes from half way down. */
function climbOf(road: RampShape, { x0, x1 }: Rect): number {
  return rampLength(road) / 2 + (x1 - x0) / 6;
}

/** Tonnes of ore a minute that the outlets take. The first pit is planned before there is one, and counts on a crusher. */
function crushingRate(mine: Mine): number {
  const outlets = outletsTaking(mine, 'ore');
  const crusher = Object.values(mine.content.blueprints).find(({ takes }) => takes === 'ore');
  const rates = (outlets.length > 0 ? outlets : [crusher]).map(
    (each) => each?.rate ?? Number.POSITIVE_INFINITY,
  );
  return rates.reduce((sum, rate) => sum + rate) || Number.POSITIVE_INFINITY;
}

/** How long the present crew and outlets would take over some of a pit's rock; undefined if the crew lacks a role. */
export function ticksForPit(
  mine: Mine,
  { litres, wasteLitres, ore }: Amount,
  road: RampShape,
  rect: Rect,
): number | undefined {
  const ticks = ticksToMine(mine, litres, road.path[0], climbOf(road, rect), road.width);
  if (ticks === undefined) return undefined;
  const crushing = (60 * ore) / crushingRate(mine);
  // While the outlets hold up a digger that is on ore, only the other diggers can get on with the waste.
  const held = Math.max(0, crushing - ticks * (1 - wasteLitres / Math.max(1, litres)));
  return Math.ceil(BREAKS * Math.max(crushing, ticks + held / mine.crew('digger').length));
}

/** The wages and fuel of mining some of a pit's rock with the present crew, to the hundred dollars. */
export function runningCostOf(mine: Mine, rock: Amount, road: RampShape, rect: Rect): number | undefined {
  const ticks = ticksForPit(mine, rock, road, rect);
  if (ticks === undefined || !mine.world.options.economy) return undefined;
  const fuel = fuelToHaul(mine, rock.litres, road.path[0], climbOf(road, rect), road.drop / 2000);
  return 100 * Math.round(((payroll(mine) * ticks) / 60 + fuel) / 100);
}

export function yieldOf(mine: Mine, design: Design): Yield {
  const { geology } = mine.content;
  const { rock, unseen } = rockAbove(mine, design);
  const [ore, waste] = MATERIALS.map((material) => Math.round(tonnes(geology, rock, material)));
  return {
    rock,
    litres: litresOf(rock) + unseen,
    wasteLitres: wasteLitres(geology, rock) + unseen,
    unknown: unknownTonnes(mine.content, unseen),
    ore,
    waste,
    worth: worth(geology, rock),
  };
}

export function rockText({ ore, waste, unknown }: Pick<Yield, 'ore' | 'waste' | 'unknown'>): string {
  if (unknown === 0) return `${grouped(ore)} t of ore and ${grouped(waste)} t of waste`;
  return `${grouped(ore)} t of ore, ${grouped(waste)} t of waste and up to ${grouped(unknown)} t that is not known`;
}
