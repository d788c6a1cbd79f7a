import { carryOut } from '../../src/core/commands/order.ts';
import { buildRamp } from '../../src/core/features/ramps/orders.ts';
import { orderFor } from '../../src/core/features/ramps/road-planner.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { nearestOnMainGround, nearestStand } from '../../src/core/routing/nearest.ts';
import { heightAt } from '../../src/core/state/terrain.ts';
import { give, square } from './orders.ts';
import { randomOf } from './random.ts';

/**
 * A pit of one to six benches on seeded hills: lumpy in outline, each bench nested off-centre in the last, with
 * buildings on its rim, and one time in three against the site's edge. `at` is on its lowest floor.
 */
export function seededPit(seed) {
  const { int, pick } = randomOf(seed);
  const size = pick([96, 128, 160]);
  const mine = newMine({
    site: 'generated',
    seed,
    size,
    crew: 'none',
    build: 'instant',
    cash: 1e9,
    progression: 'on',
  });
  const benches = 1 + (seed % 6);
  const berm = int(0, 5);
  let half = int(5, 9) + (benches - 1) * berm;
  const room = Math.max(0, size / 2 - half - 2);
  let [x, y] =
    seed % 3 === 0
      ? [pick([-1, 1]) * (room + int(0, 3)), int(-room, room)]
      : [int(-room, room), int(-room, room)];
  const rim = { x, y, half };
  let top = Infinity;
  for (const dx of [-half, 0, half])
    for (const dy of [-half, 0, half])
      top = Math.min(top, heightAt(mine.world.terrain, x + dx, y + dy) / 1000);
  for (let bench = 1; bench <= benches; bench++) {
    const height = Math.floor(top) - 5 * bench;
    give(mine, 'terrain', { rect: square(x, y, half), height });
    for (let lump = int(0, 3); lump > 0; lump--)
      give(mine, 'terrain', { rect: square(x + int(-half, half), y + int(-half, half), int(2, 5)), height });
    if (bench === benches) break;
    [x, y, half] = [x + int(-berm, berm) * pick([0, 1]), y + int(-berm, berm) * pick([0, 1]), half - berm];
  }
  for (let n = int(0, 6); n > 0; n--) {
    const [out, along] = [pick([-1, 1]) * (rim.half + int(7, 14)), int(-rim.half, rim.half)];
    give(mine, 'place', {
      kind: pick(['crusher', 'dump', 'hut']),
      at: pick([
        [rim.x + out, rim.y + along],
        [rim.x + along, rim.y + out],
      ]),
    });
  }
  return { mine, at: [x, y], body: ['t1', 't2', 't3'][Math.floor(seed / 6) % 3], benches };
}

/** Really builds an offer, and asks the router for the way from the main ground to the floor and back. */
export function opensFloor({ mine, at, body }, offer) {
  const network = mine.nav.network(body);
  const [home, floor] = [nearestOnMainGround(network, mine.world.rally), nearestStand(network, at)].map(
    (node) => network.graph.pointOf(node),
  );
  const { cost } = carryOut(mine, buildRamp, orderFor(offer.shape));
  const level =
    Math.abs(
      heightAt(mine.world.terrain, Math.floor(floor[0] / 1000), Math.floor(floor[1] / 1000)) - floor[2],
    ) < 1500;
  return (
    cost === offer.cost &&
    level &&
    [
      [home, floor],
      [floor, home],
    ].every(([from, to]) => mine.nav.route({ body, from, to }).found)
  );
}
