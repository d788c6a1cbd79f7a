import { leastFirst } from '../../base/choosing.ts';
import type { Point } from '../../geometry/plane.ts';
import { homeOf } from '../../jobs/parking.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Agent, isFullMining } from '../../state/world.ts';
import { freePlaces } from '../camp/amenities.ts';
import { distanceTo } from './breaks.ts';
import { mayDrive } from './driving.ts';

/** The middle of the machines that a driver could take over; of those that stay at the face, if any do. */
function workOf(mine: Mine, driver: Agent): Point | undefined {
  const machines = mine.world.agents.filter((agent) => !agent.person && mayDrive(mine, driver, agent));
  const atFace = machines.filter((machine) => mine.kindOf(machine).role !== 'hauler');
  const counted = atFace.length > 0 ? atFace : machines;
  const mean = (axis: number): number => counted.reduce((sum, { at }) => sum + at[axis], 0) / counted.length;
  return counted.length > 0 ? [mean(0), mean(1), mean(2)] : undefined;
}

/** Where a driver waits, and by how many metres that is nearer to the work than where they are. With no seat, it is by the flag. */
interface Post {
  seat?: number;
  gain: number;
}

/** Under the full mining rules a driver with no machine waits on the free seat that is nearest to the work, unless the flag is nearer. */
export function reliefPost(mine: Mine, driver: Agent): Post | undefined {
  const at = isFullMining(mine.world) && driver.person?.licence ? workOf(mine, driver) : undefined;
  const seats = at ? freePlaces(mine, driver, 'seats') : [];
  if (!at || seats.length === 0) return undefined;
  const flag = homeOf(mine, mine.networkOf(driver));
  const walk = (node: number): number => distanceTo(mine, { at }, node);
  const [best] = leastFirst(flag < 0 ? seats : [...seats, flag], walk);
  return { seat: seats.includes(best) ? best : undefined, gain: walk(mine.nodeOf(driver)) - walk(best) };
}
