import { expect, test } from 'vitest';
import { failingCrests } from '../../src/core/features/walls/cracks.ts';
import { strainsIn } from '../../src/core/features/walls/queries.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { Ground } from '../../src/core/state/terrain.ts';
import { regrade } from '../../src/core/terrain/earthworks.ts';
import { reshaped } from '../../src/core/traffic/reshaping.ts';
import { unaccountedRock } from '../support/ledger.ts';
import { give, square } from '../support/orders.ts';
import { stampedPit } from '../support/pit-plans.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { wallStrains } from '../support/wall-oracle.ts';

const seeds = (count, first = 0) => Array.from({ length: count }, (_, n) => first + n);

/** A small site with a natural cliff, a void, painted rock, bolts, and holes and heaps of any height. */
function roughSite(seed) {
  const { int, pick } = randomOf(seed);
  const mine = newMine({ site: 'generated', seed, size: 48, mining: 'full', crew: 'none', cash: 1e6 });
  const anywhere = (most) => square(int(-16, 16), int(-16, 16), int(2, most));
  give(mine, 'terrain', { rect: anywhere(6), height: int(6, 25) });
  give(mine, 'terrain', { rect: anywhere(2), void: true });
  give(mine, 'paint', { rock: pick(['shale', 'fill', 'gold']), rect: anywhere(8), bench: int(2, 3) });
  give(mine, 'bolt', { rect: anywhere(8) });
  for (let n = int(2, 6); n > 0; n--) {
    const [[x0, y0], [x1, y1]] = anywhere(7);
    const by = pick([-1, -1, -1, 1]) * int(2000, 11_000);
    const { heights, ground } = mine.world.terrain;
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++) {
        const cell = mine.nav.graph.cellAt(x, y);
        if (ground[cell] > Ground.Hollow) regrade(mine, { x, y, height: heights[cell] + by }, Ground.Cut);
      }
    }
    reshaped(mine, { x0, y0, x1, y1 });
  }
  return mine;
}

test.each(seeds(12))(
  'the strain of every wall is that of the rule tried on all pairs of cells (seed %i)',
  (seed) => {
    const mine = roughSite(seed);
    const { box } = mine.world.terrain;
    const expected = wallStrains(mine, { least: 0.3 });
    const strains = strainsIn(mine, box, 0.3);
    const width = box.x1 - box.x0;
    // The game rounds each rock's run to a thousandth.
    const wrong = [...strains.keys()].filter((n) => {
      const wanted = expected.get(`${box.x0 + (n % width)},${box.y0 + Math.floor(n / width)}`) ?? 0.3;
      return Math.abs((strains[n] || 0.3) / wanted - 1) > 0.004;
    });
    expect(wrong).toEqual([]);
    expect(failingCrests(mine, box).length).toBe(strains.filter((strain) => strain > 1).length);
  },
);

test('checks near each change find every wall that is too steep, and slips leave none, with no rock lost', () => {
  let slips = 0;
  for (const seed of seeds(8, 20)) {
    const mine = roughSite(seed);
    const { world } = mine;
    const volume = () => world.terrain.heights.reduce((sum, height) => sum + height, 0);
    const before = volume();
    advance(mine, 10);
    const isCracked = ([x, y]) =>
      world.walls.cracks.some(({ rect }) => x >= rect.x0 && x < rect.x1 && y >= rect.y0 && y < rect.y1);
    expect(
      [...wallStrains(mine, { least: 1.004 }).keys()].filter((at) => !isCracked(at.split(',').map(Number))),
    ).toEqual([]);
    advance(mine, 1000);
    expect([...wallStrains(mine, { least: 1.004 })], `seed ${seed}`).toEqual([]);
    expect([volume(), unaccountedRock(world), world.walls.cracks]).toEqual([before, 0, []]);
    slips += world.walls.slips;
  }
  expect(slips).toBeGreaterThan(4);
});

quickAndLong([0], [1, 2, 11])(
  'a plan on a seeded site is stable, and its floor is reached (seed %i)',
  (seed) => {
    const { reply, faults } = stampedPit(seed);
    expect([reply?.benches > 0, faults]).toEqual([true, []]);
  },
);

test('and so are those on 200 sites, of up to eight benches and for each tier', {
  tags: 'long',
  timeout: 600_000,
}, () => {
  const plans = seeds(200).map((seed) => {
    const { reply, faults } = stampedPit(seed);
    return { seed, depth: reply?.depth, faults };
  });
  expect(plans.filter(({ faults }) => faults.length > 0)).toEqual([]);
  expect(new Set(plans.map(({ depth }) => depth))).toEqual(new Set([5, 10, 15, 20, 25, 30, 35, 40]));
});
