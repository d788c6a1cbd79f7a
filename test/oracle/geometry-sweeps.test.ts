import { expect, test } from 'vitest';
import { nearsEdge } from '../../src/core/geometry/distance.ts';
import { compareMoments } from '../../src/core/geometry/moment.ts';
import { signOf } from '../../src/core/geometry/polynomial.ts';
import { sweepHitsBox } from '../../src/core/geometry/sweep.ts';
import {
  combined,
  fractionOf,
  meets,
  point,
  randomFrame,
  SIZES,
  sweepOf,
  tally,
} from '../support/geometry-oracle.ts';
import { randomOf } from '../support/random.ts';

const randomWide = (random, bits) =>
  random.int(0, 2 ** (bits - 26) - 1) * 2 ** 26 + random.int(1, 2 ** 26 - 2);

test('a sum of 212-bit products has the right sign when all but its last bit cancels', () => {
  const random = randomOf(1);
  const terms = [
    [1, 0, 1, 2, 3],
    [-1, 3, 1, 0, 2],
    [2, 4, 4, 5],
    [-1, 6, 7],
  ];
  for (let run = 0; run < 1000; run++) {
    const values = Float64Array.from({ length: 8 }, (_, n) =>
      n < 4 || run % 2 ? random.pick([-1, 1]) * randomWide(random, random.int(27, 53)) : random.int(-1, 1),
    );
    const product = ([times, ...places]) => places.reduce((all, n) => all * BigInt(values[n]), BigInt(times));
    const some = terms.slice(run % 5 === 0 ? 1 : 0);
    expect(signOf(some, values)).toBe(Math.sign(Number(some.reduce((sum, term) => sum + product(term), 0n))));
  }
});

test('moments too close for a double to tell apart are still in order', () => {
  const random = randomOf(2);
  for (let run = 0; run < 200; run++) {
    const n = randomWide(random, 44);
    const [earlier, later] = [
      { n: n - 1, d: n },
      { n, d: n + 1 },
    ];
    expect([compareMoments(earlier, later), compareMoments(later, earlier)]).toEqual([-1, 1]);
    expect(compareMoments(later, { n: 3 * n, d: 3 * n + 3 })).toBe(0);
  }
});

test('a sweep hits a box, a wall or a floor just when it penetrates it', () => {
  const random = randomOf(3);
  const seen = tally();
  for (let run = 0; run < 5000; run++) {
    const { size, unit, rise, x, y, z } = randomFrame(random);
    const [i, j, k] = [random.int(-5, 2), random.int(-5, 2), random.int(-4, 2)];
    const box = [x(i), y(j), x(i + random.int(0, 3)), y(j + random.int(0, 3)), z(k), z(k + random.int(0, 2))];
    const from = [random.int(-8, 8), random.int(-8, 8), random.int(-6, 4)];
    const to = from.map((value) => (random.int(0, 3) === 0 ? value : random.int(-8, 8)));
    const place = (at) => [x(at[0]), y(at[1]), z(at[2])];
    const sweep = sweepOf(place(from), place(to), unit * random.int(1, 5), rise * random.int(1, 6));
    const outline = [
      [0, 1],
      [2, 1],
      [2, 3],
      [0, 3],
    ].map(([a, b]) => point(box[a], box[b]));
    const check = (each) => {
      const verdict = meets(each, outline, box[4], box[5]);
      if (sweepHitsBox(each, ...box) !== (verdict === 'hit'))
        expect.fail(`${verdict}: ${JSON.stringify([each, box])}`);
      return verdict;
    };
    const verdict = check(sweep);
    seen.add(`${size} ${verdict}`);
    if (verdict !== 'touch') continue;
    for (const field of [
      'radius',
      'height',
      random.pick(['x0', 'y0', 'x1', 'y1']),
      random.pick(['z0', 'z1']),
    ]) {
      for (const by of [-1, 1]) seen.add(`${size} nudged ${check({ ...sweep, [field]: sweep[field] + by })}`);
    }
  }
  expect(seen.lacking(combined(SIZES, ['hit', 'touch', 'clear', 'nudged hit', 'nudged clear']), 50)).toEqual(
    [],
  );
});

test('a site-long sweep may graze a corner at a slant, but not by a millimetre more', () => {
  const random = randomOf(4);
  for (let run = 0; run < 300; run++) {
    const [a, b, c] = random.pick([
      [3, 4, 5],
      [20, 21, 29],
      [119, 120, 169],
      [696, 697, 985],
    ]);
    const [back, on, off] = [0, 1, 2].map(() => random.int(1, Math.floor(5e5 / c)));
    const [x, y] = [random.int(-9999, 9999), random.int(-9999, 9999)];
    const sweep = sweepOf([x - a * back, y - b * back, -2e7], [x + a * on, y + b * on, 2e7], c * off, 4e7);
    const box = [x + b * off, -1024000, 1024000, y - a * off, 19999999, 2e7];
    expect(sweepHitsBox(sweep, ...box)).toBe(false);
    expect(sweepHitsBox({ ...sweep, radius: sweep.radius + 1 }, ...box)).toBe(true);
  }
});

test('a corner is told from the side of a body when their squared distances differ only past the 53rd bit', () => {
  const random = randomOf(6);
  for (let run = 0; run < 200; run++) {
    // Along (k, 1), these solve Pell's equation: cross² - radius² (k² + 1) is -1 for a hit and 1 for a miss.
    const [verdict, k] = run % 2 ? ['hit', random.int(300, 500)] : ['clear', random.int(10_000, 500_000)];
    const [x, y, radius] = run % 2 ? [-4 * k, 4 * k * k - 1, 4 * k * k + 1] : [-1, 2 * k, 2 * k];
    const [back, on] = [0, 1].map(() => random.int(1, Math.floor(1_024_000 / k)));
    const sweep = sweepOf([-k * back, -back, 0], [k * on, on, 0], radius, 1);
    expect(meets(sweep, [point(x, y), point(x, y)], 0, 1)).toBe(verdict);
    expect(sweepHitsBox(sweep, -1_024_000, y, x, 1_024_000, 0, 1)).toBe(verdict === 'hit');
  }
});

test('the distance to a slanted edge is exact at any moment of a sweep', () => {
  const random = randomOf(5);
  const seen = tally();
  for (let run = 0; run < 300; run++) {
    const [a, b, c] = random.pick([
      [3, 4, 5],
      [20, 21, 29],
      [696, 697, 985],
    ]);
    const [half, near, far] = [0, 1, 2].map(() => random.int(2, Math.floor(3e5 / c)));
    const edge = [-a * half, -b * half, a * half, b * half];
    // It comes straight at the edge, and the span stops `near` steps short: on the moment, or a hair after.
    const sweep = sweepOf([b * (near + far), -a * (near + far), 0], [0, 0, 0], c * near, 1);
    const scale = Math.floor(8e12 / (near + far)) - random.int(0, 999);
    for (const late of [-1, 0, 1]) {
      const span = { first: { n: 0, d: 1 }, last: { n: far * scale + late, d: (near + far) * scale } };
      const outline = [point(edge[0], edge[1]), point(edge[2], edge[3])];
      const verdict = meets(sweep, outline, 0, 1, [span.first, span.last].map(fractionOf));
      expect(nearsEdge(sweep, span, ...edge, sweep.radius)).toBe(verdict === 'hit');
      seen.add(verdict);
    }
  }
  expect(seen.lacking(['hit', 'touch', 'clear'], 300)).toEqual([]);
});
