import type { Resumable } from '../../base/resumable.ts';
import { cancel } from '../../commands/cancel.ts';
import type { Call } from '../../commands/order.ts';
import { place } from '../../features/camp/place.ts';
import { belt } from '../../features/plant/orders.ts';
import type { Rect } from '../../geometry/plane.ts';
import { isFullMining } from '../../state/world.ts';
import { runningCost } from '../fleet.ts';
import { buildAtFirst, diggingsOf, sitesFor, workOf } from '../sites.ts';
import type { Turn } from '../turn.ts';
import { hireMissing } from './crew.ts';
import { roomToGrow } from './outlets.ts';

/** The machines of the smallest plant, each with its metres east and south of the plant's corner; and the ends of its belt. */
const MACHINES = { hopper: [0, 0], 'jaw-crusher': [4, 0.5], 'load-out': [17, 0.5] };
const BELT = [
  [7.5, 2],
  [16.5, 2],
];
const SIZE = [22, 4] as const;
/** Metres that are left between it and the digging. */
const GAP = 16;
/** Dollars for the belt, the slabs, the operator and a tip. */
const EXTRAS = 3500;
/** The least of a demand for which a plant is worth its price. */
const LEAST_AMOUNT = 1000;

/** Sells through a hopper, a jaw crusher, a belt and a load-out, which take over twice as much as the all-in-one crusher. */
export function* buildPlant(turn: Turn): Resumable<void> {
  const { player, habits, demands } = turn;
  const { mine } = player;
  const { world, content } = mine;
  if (!habits.usesBelts || !isFullMining(world) || !player.may('plant') || player.isSaving) return;
  if (world.pieces.some(({ kind }) => kind === 'conveyor') || diggingsOf(mine).length === 0) return;
  const price = Object.keys(MACHINES).reduce(
    (sum, id) => sum + (content.plant.machines[id]?.price ?? 0),
    EXTRAS,
  );
  if (world.cash < price + runningCost(mine, 5) || !demands.some(({ amount }) => amount >= LEAST_AMOUNT))
    return;
  if (!player.isDue('plant')) return;
  const build = ({ x0, y0 }: Rect): boolean => {
    const calls: Call[] = Object.entries(MACHINES).map(([kind, [dx, dy]]) => ({
      order: place,
      args: { kind, at: [x0 + dx, y0 + dy] },
    }));
    if (!calls.every(({ order, args }) => player.preview(order, args))) return false;
    calls.push({ order: belt, args: { path: BELT.map(([dx, dy]) => [x0 + dx, y0 + dy]) } });
    const before = world.nextId;
    if (calls.every(({ order, args }) => player.give(order, args))) return true;
    // Whether a belt joins two machines shows only once they are there.
    for (let id = world.nextId - 1; id >= before; id--) player.give(cancel, { id });
    return false;
  };
  if (
    yield* buildAtFirst(
      sitesFor(mine, { size: SIZE, near: workOf(mine), gap: GAP + roomToGrow(turn) }),
      6,
      build,
    )
  )
    hireMissing(turn, ['operator', 'builder']);
}
