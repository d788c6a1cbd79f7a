import { expect, test } from 'vitest';
import { anchorFits, sweepFits } from '../../src/core/geometry/clearance.ts';
import { emptyContact, findContact } from '../../src/core/geometry/contact.ts';
import { admits, anchorsOf, compilePortal, emptyPortal } from '../../src/core/geometry/portal.ts';
import { emptySpan } from '../../src/core/geometry/span.ts';
import { emptySweep } from '../../src/core/geometry/sweep.ts';
import { traverse } from '../../src/core/geometry/traversal.ts';
import {
  combined,
  compare,
  contactOf,
  edgesAt,
  edgesOf,
  fitsIn,
  fractionOf,
  heightAt,
  hexagon,
  isInside,
  ONE,
  outlineOf,
  placeAt,
  point,
  randomFrame,
  SIZES,
  square,
  squaredGap,
  sweepOf,
  tally,
  whole,
  windowIn,
  windowOver,
  ZERO,
} from '../support/geometry-oracle.ts';
import { randomOf } from '../support/random.ts';

const FIELDS = ['radius', 'height', 'x0', 'y0', 'z0', 'x1', 'y1', 'z1'];

function randomCell(random, { unit, x, y, z }) {
  return random.pick([square, hexagon])(x(-2), y(-2), 4 * unit, z(-3), z(3));
}

/** A cell with one of its corners on a corner of the given one, or on the middle of an edge. */
function cellBeside(random, cell, { unit, z }, nudge = 0) {
  const make = random.pick([square, cell.corners === 4 ? square : hexagon, hexagon]);
  const width = unit * random.pick([2, 4, 4]);
  const shape = make(0, 0, width, 0, 1);
  const [on, own] = [random.int(0, cell.corners - 1), random.int(0, shape.corners - 1)];
  const next = on + random.pick([0, 0, 1]);
  const [x0, y0] = ['xs', 'ys'].map((axis) => (cell[axis][on] + cell[axis][next]) / 2 - shape[axis][own]);
  const [bottom, top] = random.pick([
    [-3, 3],
    [-3, 3],
    [-3, 0],
    [0, 5],
    [-2, 2],
    [3, 6],
    [-7, -3],
  ]);
  const shake = () => random.int(-nudge, nudge);
  return make(x0 + shake(), y0 + shake(), width, z(bottom) + shake(), z(top));
}

function doorway(random, cell, frame, kind = 'upright') {
  for (const portal = emptyPortal(); ; ) {
    const other = cellBeside(random, cell, frame);
    if (compilePortal(cell, other, portal) && portal.kind === kind && portal.maxRadius > 0)
      return { other, portal };
  }
}

test('a prism of any size that can be halved is convex, and its inradius is the largest that fits', () => {
  const random = randomOf(6);
  const seen = tally();
  for (let run = 1; run <= 300; run++) {
    const width = run <= 100 ? run : random.int(1, 1_700_000);
    for (const [make, multiple] of [
      [square, 2],
      [hexagon, 4],
    ]) {
      const build = () => make(-1_024_000, -1_024_000, width, 0, 2);
      seen.add(`${multiple} ${width % multiple === 0}`);
      if (width % multiple !== 0) {
        expect(build).toThrow(RangeError);
        continue;
      }
      const prism = build();
      const outline = outlineOf(prism);
      const centre = point((prism.x0 + prism.x1) / 2, (prism.y0 + prism.y1) / 2);
      const margins = edgesOf(outline).map((edge) =>
        compare(squaredGap(centre, edge), whole(prism.inradius ** 2)),
      );
      expect([Math.min(...margins), 2 * prism.inradius]).toEqual([0, width]);
      expect(outline.every((corner) => isInside(outline, corner))).toBe(true);
    }
  }
  expect(seen.lacking(combined([2, 4], [true, false]), 50)).toEqual([]);
});

test('a contact is what two prisms share, and only a face makes a portal', () => {
  const random = randomOf(1);
  const seen = tally();
  const [contact, portal] = [emptyContact(), emptyPortal()];
  for (let run = 0; run < 2000; run++) {
    const frame = randomFrame(random);
    const cell = randomCell(random, frame);
    const other = cellBeside(random, cell, frame, run % 3 === 0 ? 1 : 0);
    const { kind, ends, bottom, top } = contactOf(cell, other);
    seen.add(`${frame.size} ${kind}`);
    for (const [a, b] of [
      [cell, other],
      [other, cell],
    ]) {
      expect(findContact(a, b, contact)).toBe(kind);
      const found = [contact.x0, contact.y0, contact.x1, contact.y1, contact.bottom, contact.top];
      if (ends) expect(found.join()).toBe([...ends.flat(), bottom, top].join());
      expect(compilePortal(a, b, portal)).toBe(kind === 'face');
    }
  }
  expect(seen.lacking(combined(SIZES, ['separated', 'point', 'edge', 'face', 'overlap']), 15)).toEqual([]);
});

test.each(['upright', 'level'])(
  'the largest body that fits a portal (%s) stands at its anchors and goes through',
  (kind) => {
    const random = randomOf(2);
    const [move, back, span] = [emptySweep(), emptyPortal(), emptySpan()];
    for (let run = 0; run < 200; run++) {
      const frame = randomFrame(random);
      const cell = randomCell(random, frame);
      const { other, portal } = doorway(random, cell, frame, kind);
      const { x, y, maxRadius, maxHeight } = portal;
      const { ends } = contactOf(cell, other);
      const rim = ends
        ? ends.map((end) => [point(...end), point(...end)])
        : [cell, other].flatMap((each) => edgesOf(outlineOf(each)));
      const isClear = (radius) =>
        radius <= Math.min(cell.inradius, other.inradius) &&
        rim.every((edge) => compare(squaredGap(point(x, y), edge), whole(radius ** 2)) >= 0);
      expect([isClear(maxRadius), isClear(maxRadius + 1)]).toEqual([true, false]);
      expect([cell, other].every((each) => isInside(outlineOf(each), point(x, y)))).toBe(true);
      expect(admits(portal, maxRadius + 1, maxHeight) || admits(portal, maxRadius, maxHeight + 1)).toBe(
        false,
      );
      compilePortal(other, cell, back);
      expect(back).toEqual({ ...portal, facing: -portal.facing });
      expect(anchorsOf(portal, maxRadius, maxHeight, move)).toBe(true);
      expect(anchorFits(cell, x, y, move.z0, maxRadius, maxHeight, ends ? portal : null)).toBe(true);
      expect(anchorFits(other, x, y, move.z1, maxRadius, maxHeight, ends ? portal : null)).toBe(true);
      if (!ends)
        expect([traverse(portal, cell, other, move, span), traverse(back, other, cell, move, span)]).toEqual([
          true,
          false,
        ]);
    }
  },
);

function expectedFit(cell, sweep, contacts, allowance) {
  if (allowance === 'none') return fitsIn(cell, sweep, [ZERO, ONE], contacts);
  const window = windowOver(sweep, cell);
  if (!window || compare(...window) === 0) return false;
  const [outer, inner] = allowance === 'enter' ? [0, 1] : [1, 0];
  if (compare(window[inner], whole(inner)) !== 0) return false;
  const crossed = edgesAt(cell, placeAt(sweep, window[outer]));
  const slides = edgesAt(cell, placeAt(sweep, window[inner])).includes(crossed[0]);
  return crossed.length < 2 && !slides && fitsIn(cell, sweep, window, contacts, crossed[0]);
}

test('a body fits a cell just when it penetrates nothing but its portals and its allowed edge', () => {
  const random = randomOf(3);
  const seen = tally();
  for (let run = 0; run < 1500; run++) {
    const frame = randomFrame(random);
    const cell = randomCell(random, frame);
    const doors = [0, 1].map(() => doorway(random, cell, frame));
    const allowance = random.pick(['none', 'none', 'enter', 'leave']);
    const place = (isFar) => {
      const { x, y } = random.pick(doors).portal;
      const near = (axis, value) =>
        random.int(0, 2) ? frame[axis](random.int(-1, 1) * (isFar ? 3 : 1)) : value;
      return [near('x', x), near('y', y), frame.z(random.int(-3, 1))];
    };
    const radius = (frame.unit / 2) * random.int(1, 2);
    const sweep = sweepOf(
      place(allowance === 'enter'),
      place(allowance === 'leave'),
      radius,
      frame.rise * random.int(1, 2),
    );
    const fits = (each) => sweepFits(cell, each, doors[0].portal, doors[1].portal, allowance);
    const contacts = doors.map(({ other }) => contactOf(cell, other));
    const check = (each) => {
      const isAdmitted = doors.every(({ portal }) => admits(portal, each.radius, each.height));
      const expected = isAdmitted && expectedFit(cell, each, contacts, allowance);
      if (fits(each) !== expected)
        expect.fail(`${expected}: ${JSON.stringify([cell, each, contacts, allowance])}`);
      return expected;
    };
    const verdict = check(sweep);
    seen.add(`${frame.size} ${allowance} ${verdict}`);
    // The oracle is slow, so it is asked only about one of the nudges that change the answer.
    const turning = FIELDS.flatMap((field) =>
      [-1, 1].map((by) => ({ ...sweep, [field]: sweep[field] + by })),
    ).filter((each) => fits(each) !== verdict);
    if (turning.length === 0) continue;
    check(random.pick(turning));
    seen.add(`${frame.size} ${allowance} marginal`);
  }
  const cases = combined(combined(SIZES, ['none', 'enter', 'leave']), ['true', 'false', 'marginal']);
  expect(seen.lacking(cases, 5)).toEqual([]);
});

test('an upright portal is traversed at the one moment when the foot passes from one cell into the other', () => {
  const random = randomOf(4);
  const seen = tally();
  const span = emptySpan();
  for (let run = 0; run < 1200; run++) {
    const frame = randomFrame(random);
    const cell = randomCell(random, frame);
    const { other, portal } = doorway(random, cell, frame);
    const within = (prism) => {
      const corner = random.int(0, prism.corners - 1);
      const pull = (axis, middle) => random.pick([middle, (prism[axis][corner] + middle) >> 1]);
      const z = frame.z(random.int(-3, 3)) + random.pick([0, 0, -1, 1]);
      return [pull('xs', (prism.x0 + prism.x1) / 2), pull('ys', (prism.y0 + prism.y1) / 2), z];
    };
    const isBackwards = run % 5 === 0;
    const ends = [within(cell), within(other)];
    const sweep = sweepOf(...(isBackwards ? ends.reverse() : ends), 1, frame.rise);
    const [before, after] = [cell, other].map((prism) => windowOver(sweep, prism));
    const isShared = !isBackwards && compare(before[1], after[0]) === 0;
    const isInBoth = (lift) =>
      [cell, other].every((prism) => {
        const window = windowIn({ ...sweep, z0: sweep.z0 + lift, z1: sweep.z1 + lift }, prism);
        return window && compare(window[0], after[0]) <= 0 && compare(after[0], window[1]) <= 0;
      });
    const expected = isShared && isInBoth(0) && isInBoth(sweep.height);
    expect(traverse(portal, cell, other, sweep, span)).toBe(expected);
    seen.add(`${frame.size} ${expected}`);
    if (!expected) continue;
    expect([span.first, span.last].map((moment) => compare(fractionOf(moment), after[0]))).toEqual([0, 0]);
    if (compare(heightAt(sweep, after[0]), whole(portal.bottom)) === 0) seen.add('on the sill');
  }
  expect(seen.lacking([...combined(SIZES, ['true', 'false']), 'on the sill'], 5)).toEqual([]);
});

test('a level portal is traversed just when the body is within its hatch all the while that it is in both cells', () => {
  const random = randomOf(5);
  const seen = tally();
  const span = emptySpan();
  for (let run = 0; run < 1000; run++) {
    const frame = randomFrame(random);
    const cell = randomCell(random, frame);
    const { other, portal } = doorway(random, cell, frame, 'level');
    const radius = Math.ceil(portal.maxRadius / 2);
    const slack = portal.maxRadius - radius;
    const marks = [portal.bottom - frame.rise, portal.bottom];
    const way = other.bottom === cell.top ? 1 : -1;
    if (way < 0) marks.reverse();
    const ends = marks.map((z, end) => [
      portal.x + random.pick([0, slack, -slack - 1, 2 * slack]),
      portal.y + random.pick([0, 0, 0, 1]),
      z + way * (end ? 1 : -1) * random.pick([0, 0, 1, frame.rise, frame.rise, -1]),
    ]);
    const sweep = sweepOf(...(run % 10 === 0 ? ends.reverse() : ends), radius, frame.rise);
    const climb = way * (sweep.z1 - sweep.z0);
    const moments = marks.map((z) => [BigInt(way * (z - sweep.z0)), BigInt(climb)]);
    const centre = point(portal.x, portal.y);
    const isHeld = (t) => compare(squaredGap(placeAt(sweep, t), [centre, centre]), whole(slack ** 2)) <= 0;
    const isOnSweep = (t) => compare(t, ZERO) >= 0 && compare(t, ONE) <= 0;
    const expected = climb > 0 && moments.every((t) => isOnSweep(t) && isHeld(t));
    expect(traverse(portal, cell, other, sweep, span)).toBe(expected);
    seen.add(`${frame.size} ${way} ${expected}`);
    if (!expected) continue;
    expect([span.first, span.last].map((t, end) => compare(fractionOf(t), moments[end]))).toEqual([0, 0]);
  }
  expect(seen.lacking(combined(combined(SIZES, [1, -1]), ['true', 'false']), 10)).toEqual([]);
});
