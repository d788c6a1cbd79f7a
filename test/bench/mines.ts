import { newMine } from '../../src/core/game/new-game.ts';
import { heightAt } from '../../src/core/state/terrain.ts';
import { give, square } from '../support/orders.ts';
import { randomOf } from '../support/random.ts';

/** A terraced pit whose ramps go down each of its four sides in turn. */
function digPit(mine, random, x, y) {
  const benches = random.int(3, 6);
  const top = Math.floor(heightAt(mine.world.terrain, x, y) / 5000) * 5 - 5;
  for (let bench = 0; bench < benches; bench++) {
    const half = 70 - bench * 11;
    give(mine, 'terrain', { rect: square(x, y, half), height: top - bench * 5 });
    const [dx, dy] = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ][(bench + benches) % 4];
    const at = (out, along) => [x + dx * out - dy * along, y + dy * out + dx * along];
    const ramp =
      bench === 0
        ? { start: at(half + 45, 0), end: at(half - 2, 0) }
        : { start: at(half - 1, half + 2), end: at(half - 1, half - 20) };
    give(mine, 'build_ramp', { ...ramp, width: 5 });
  }
}

/** Seeded hills, 512 m a side, with four terraced pits, their ramps, and drilled patterns. */
export function generatedMine(seed) {
  const random = randomOf(seed);
  const mine = newMine({
    site: 'generated',
    seed,
    size: 512,
    crew: 'none',
    build: 'instant',
    cash: 1e12,
    progression: 'on',
  });
  for (const x of [-125, 125])
    for (const y of [-125, 125]) digPit(mine, random, x + random.int(-8, 8), y + random.int(-8, 8));
  for (let n = 0; n < 30; n++)
    give(mine, 'drill', { rect: square(random.int(-240, 240), random.int(-240, 240), 9) });
  return mine;
}

/** Two cells anywhere on the site between which a body has a route. */
export function randomTrip(network, random) {
  for (;;) {
    const ends = [0, 1].map(() => random.int(0, network.graph.cellCount - 1));
    if (ends[0] !== ends[1] && network.regions.reaches(...ends)) return ends;
  }
}
