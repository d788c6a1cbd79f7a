import { expect, test } from 'vitest';
import { sweepFits } from '../../src/core/geometry/clearance.ts';
import { CorridorCursor } from '../../src/core/geometry/corridor.ts';
import { layOut, prismAt } from '../../src/core/geometry/grid.ts';
import { compilePortal, emptyPortal } from '../../src/core/geometry/portal.ts';
import { emptyPrism } from '../../src/core/geometry/prism.ts';
import {
  combined,
  compare,
  contactOf,
  edgesOf,
  FAR,
  fitsIn,
  hexagon,
  isInside,
  meets,
  ONE,
  outlineOf,
  point,
  randomFrame,
  SIZES,
  square,
  staysInCircle,
  sweepOf,
  tally,
  windowOver,
  ZERO,
} from '../support/geometry-oracle.ts';
import { randomOf } from '../support/random.ts';

const cursor = new CorridorCursor();

/** Runs a corridor to its end in small, uneven steps. */
function certify(random, corridor) {
  cursor.begin(corridor);
  while (cursor.advance(random.int(0, 3)) === 'working');
  return cursor.status;
}

/** One layer of squares or hexagons, and a source of places well inside it. */
function randomFloor(random, { unit, rise, x, y, z }) {
  const shape = random.pick(['square', 'hexagon']);
  // Rounding makes the smallest hexagons so deep that six rows would leave the site.
  const [columns, rows] = [6, shape === 'hexagon' && unit === 4 ? 5 : 6];
  const size = { cellWidth: 2 * unit, cellHeight: 4 * rise, columns, rows, layers: 1 };
  const grid = layOut({ shape, x: x(-7), y: y(-8), z: z(0), ...size });
  const all = Array.from({ length: columns * rows }, (_, n) =>
    prismAt(grid, { column: n % columns, row: Math.floor(n / columns), layer: 0 }, emptyPrism()),
  );
  const place = () => [
    x(random.int(-4, 2)) + unit / 4,
    y(random.int(-4, 1)) + (unit / 4) * random.int(1, 2),
    z(random.int(0, 2)),
  ];
  return { all, place };
}

/** The cells under a line, in order; null if it meets a corner or runs along a side, which leaves that open. */
function crossedBy(sweep, all) {
  const crossed = all
    .map((prism) => ({ prism, window: windowOver(sweep, prism) }))
    .filter(({ window }) => window)
    .sort((a, b) => compare(a.window[0], b.window[0]) || compare(a.window[1], b.window[1]));
  const isInDoubt = ({ window }, n) =>
    compare(...window) === 0 || (n > 0 && compare(window[0], crossed[n - 1].window[1]) < 0);
  return crossed.some(isInDoubt) ? null : crossed;
}

test('a straight corridor is certified just when the body keeps to its portals, or with flanks to open cells', () => {
  const random = randomOf(3);
  const seen = tally();
  for (let run = 0; run < 300; run++) {
    const frame = randomFrame(random);
    const { all, place } = randomFloor(random, frame);
    const waypoints = [place(), place()];
    const radius = (frame.unit / 4) * random.int(1, 2) + random.pick([0, 0, 1]);
    const sweep = sweepOf(...waypoints, radius, 2 * frame.rise);
    const crossed = crossedBy(sweep, all);
    if (!crossed) continue;
    const cells = crossed.map(({ prism }) => prism);
    const contacts = cells.slice(1).map((cell, n) => contactOf(cells[n], cell));
    const corridor = { cells, waypoints, radius, height: sweep.height };
    const strict = crossed.every(({ prism, window }, n) =>
      fitsIn(prism, sweep, window, contacts.slice(Math.max(0, n - 1), n + 1)),
    );
    expect(certify(random, corridor)).toBe(strict ? 'complete' : 'invalid');
    const shut = all.filter((prism) => !cells.includes(prism) && random.int(0, 2) === 0);
    const verdicts = shut.map((prism) => meets(sweep, outlineOf(prism), prism.bottom, prism.top));
    const flanked = !verdicts.includes('hit');
    const flanks = all.filter((prism) => !shut.includes(prism));
    expect(certify(random, { ...corridor, flanks })).toBe(flanked ? 'complete' : 'invalid');
    seen.add(`${frame.size} ${strict},${flanked}`);
    if (flanked && verdicts.includes('touch')) seen.add('touch');
  }
  const cases = combined(SIZES, ['true,true', 'false,true', 'false,false']);
  expect(seen.lacking([...cases, 'touch'], 3)).toEqual([]);
});

/** The least whole number whose square is not below that of the leg's length, found by halving. */
function lengthOf({ x0, y0, z0, x1, y1, z1 }) {
  const squared = [x1 - x0, y1 - y0, z1 - z0].reduce((sum, side) => sum + BigInt(side) ** 2n, 0n);
  let [low, high] = [0n, 2n ** 26n];
  while (low < high) {
    const middle = (low + high) / 2n;
    if (middle * middle < squared) low = middle + 1n;
    else high = middle;
  }
  return Number(low);
}

test('a winding corridor among steps and low ceilings is certified just when the body hits none, at its true cost', () => {
  const random = randomOf(6);
  const seen = tally();
  for (let run = 0; run < 500; run++) {
    const frame = randomFrame(random);
    const { all, place } = randomFloor(random, frame);
    for (const prism of all) {
      if (random.int(0, 7) === 0) prism.bottom += frame.rise + random.pick([0, 0, 1]);
      if (random.int(0, 7) === 0) prism.top -= frame.rise + random.pick([0, 0, 1]);
    }
    const waypoints = Array.from({ length: random.int(3, 4) }, place);
    const [radius, height] = [(frame.unit / 4) * random.int(1, 2), frame.rise * random.int(1, 2)];
    const legs = waypoints.slice(1).map((to, n) => sweepOf(waypoints[n], to, radius, height));
    const crossings = legs.map((leg) => crossedBy(leg, all));
    if (crossings.includes(null)) continue;
    const under = crossings.flat().map(({ prism }) => prism);
    const cells = under.filter((prism, n) => prism !== under[n - 1]);
    const solids = all.flatMap((prism) => [
      ...(prism.bottom > frame.z(0) ? [[outlineOf(prism), -FAR, prism.bottom]] : []),
      ...(prism.top < frame.z(4) ? [[outlineOf(prism), prism.top, FAR]] : []),
    ]);
    const verdicts = legs.map((leg) => solids.map((solid) => meets(leg, ...solid)));
    const failing = verdicts.findIndex((each) => each.includes('hit'));
    const corridor = { cells, waypoints, radius, height, flanks: all };
    expect(certify(random, corridor)).toBe(failing < 0 ? 'complete' : 'invalid');
    seen.add(`${frame.size} ${cursor.status}`);
    if (failing >= 0) continue;
    if (verdicts.flat().includes('touch')) seen.add(`${frame.size} touch`);
    const cost = legs.reduce((sum, leg) => sum + lengthOf(leg), 0);
    expect([cursor.cost, cursor.cell, cursor.leg]).toEqual([cost, cells.length - 1, legs.length - 1]);
    const capped = (maxCost) => certify(random, { ...corridor, maxCost });
    expect([cost, cost - 1].map(capped)).toEqual(['complete', 'overflow']);
  }
  expect(seen.lacking(combined(SIZES, ['complete', 'invalid', 'touch']), 10)).toEqual([]);
});

test('a body leaves by floor or ceiling just when the hatch holds all of it that is beyond', () => {
  const random = randomOf(7);
  const seen = tally();
  const hatch = emptyPortal();
  for (let run = 0; run < 700; run++) {
    const { size, unit, rise, x, y, z } = randomFrame(random);
    const way = random.pick([-1, 1]);
    const cell = random.pick([square, hexagon])(x(-2), y(-2), 4 * unit, z(-2), z(2));
    const corner = [x(random.int(-2, 0)), y(random.int(-2, 0))];
    const other = random.pick([square, hexagon])(...corner, 2 * unit, z(4 * way - 2), z(4 * way + 2));
    compilePortal(cell, other, hatch);
    const [radius, height] = [Math.ceil(hatch.maxRadius / 2), rise];
    const slack = hatch.maxRadius - radius;
    // The foot's height when the body first touches the face; it is through after one `rise` more.
    const touching = way > 0 ? cell.top - height : cell.bottom;
    const place = (lifts) => [
      hatch.x + random.pick([0, 0, slack, -slack, -slack - 1, 2 * slack]),
      hatch.y + random.pick([0, 0, 0, 1]),
      touching + way * random.pick(lifts),
    ];
    const waypoints = [place([-rise, -1, 0, 0, 1]), place([0, 1, rise - 1, rise, rise, rise + 1, 2 * rise])];
    const sweep = sweepOf(...waypoints, radius, height);
    const [from, to] = waypoints.map((at) => way * (at[2] - touching));
    const isHeld = (bottom, top) =>
      staysInCircle(sweep, point(hatch.x, hatch.y), hatch.maxRadius, bottom, top);
    const outline = outlineOf(cell);
    const clearsSides =
      isInside(outline, point(sweep.x0, sweep.y0)) &&
      edgesOf(outline).every((edge) => meets(sweep, edge, -FAR, FAR) !== 'hit');
    const beyond = way > 0 ? [cell.top, FAR] : [-FAR, cell.bottom];
    const fits = clearsSides && to <= rise && isHeld(...beyond);
    expect(sweepFits(cell, sweep, null, hatch, 'none')).toBe(fits);
    const standsIn = (prism, t) => fitsIn(prism, sweep, [t, t], []);
    const passes =
      from <= 0 &&
      to >= rise &&
      isHeld(hatch.bottom, hatch.top) &&
      standsIn(cell, ZERO) &&
      standsIn(other, ONE);
    const status = certify(random, { cells: [cell, other], waypoints, radius, height });
    expect(status).toBe(passes ? 'complete' : 'invalid');
    seen.add(`${size} ${way} fits ${fits}`);
    seen.add(`${size} ${way} passes ${passes}`);
  }
  const cases = combined(combined(combined(SIZES, [1, -1]), ['fits', 'passes']), ['true', 'false']);
  expect(seen.lacking(cases, 5)).toEqual([]);
});
