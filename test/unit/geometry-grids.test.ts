import { describe, expect, test } from 'vitest';
import { ContactCursor } from '../../src/core/geometry/contact-cursor.ts';
import { CorridorCursor } from '../../src/core/geometry/corridor.ts';
import { isPresentAt, layOut, prismAt } from '../../src/core/geometry/grid.ts';
import { GridSet } from '../../src/core/geometry/grid-set.ts';
import { compilePortal, emptyPortal } from '../../src/core/geometry/portal.ts';
import { emptyPrism } from '../../src/core/geometry/prism.ts';
import { Tracer } from '../../src/core/geometry/tracer.ts';
import { square, sweepOf } from '../support/geometry-oracle.ts';

const SPEC = {
  shape: 'square',
  x: 0,
  y: 0,
  z: 0,
  cellWidth: 1000,
  cellHeight: 3000,
  columns: 3,
  rows: 2,
  layers: 1,
};
/** Points are written "x,y,z", with spaces between them. */
const pointsOf = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const nameOf = ({ key, column, row, present }) => `${key}${column}${row}${present ? '' : '?'}`;

function setOf(specs) {
  const set = new GridSet();
  for (const [key, spec] of Object.entries(specs)) set.add(key, { ...SPEC, ...spec });
  return set;
}

describe('grids', () => {
  test.each(['square', 'hexagon'])('an absent %s has the same prism as a present one', (shape) => {
    const grids = [undefined, () => false].map((isPresent) => layOut({ ...SPEC, shape, isPresent }));
    const address = { column: 2, row: 1, layer: 0 };
    expect(grids.map((grid) => isPresentAt(grid, address))).toEqual([true, false]);
    const [dense, sparse] = grids.map((grid) => prismAt(grid, address, emptyPrism()));
    expect(sparse).toEqual(dense);
    expect([dense.x0, dense.y0]).toEqual(shape === 'square' ? [2000, 1000] : [2500, 870]);
  });

  test.each([
    [{ cellWidth: 999 }, /side must be/],
    [{ shape: 'hexagon', cellWidth: 1002 }, /multiple of 4/],
    [{ cellHeight: 2999 }, /height must be/],
    [{ rows: 0 }, /whole number of cells/],
    [{ x: 0.5 }, /not on whole millimetres within/],
    [{ x: 1_021_001 }, /not on whole millimetres within/],
  ])('a grid with %j is refused, and the one it would replace stays', (flaw, message) => {
    const set = setOf({ a: {} });
    const [before, stamp] = [set.get('a'), set.stamp];
    expect(() => set.add('a', { ...SPEC, ...flaw })).toThrow(message);
    expect([set.get('a'), set.stamp]).toEqual([before, stamp]);
  });
});

describe('corridors', () => {
  const cube = (column, row, layer = 0) =>
    square(column * 1000, row * 1000, 1000, layer * 3000, layer * 3000 + 3000);
  const BEND = [cube(0, 0), cube(1, 0), cube(1, 1)];
  const ROUND = '500,500,0 1500,500,0 1500,1500,0';

  function begin(cells, line, more = {}, cursor = new CorridorCursor()) {
    cursor.begin({ cells, waypoints: pointsOf(line), radius: 200, height: 1800, ...more });
    return cursor;
  }
  const certify = (...corridor) => begin(...corridor).advance(Infinity);

  test('a unit of work is one leg in one cell, and shows the portal that it certified', () => {
    const cursor = begin(BEND, ROUND);
    const portals = [0, 1].map((n) => {
      const portal = emptyPortal();
      compilePortal(BEND[n], BEND[n + 1], portal);
      return portal;
    });
    expect([cursor.advance(0), cursor.cell]).toEqual(['working', 0]);
    const steps = [0, 1, 2, 3].map(() => [
      cursor.advance(1),
      cursor.cost,
      cursor.portal && { ...cursor.portal },
    ]);
    expect(steps).toEqual([
      ['working', 0, portals[0]],
      ['working', 1000, null],
      ['working', 1000, portals[1]],
      ['complete', 2000, null],
    ]);
    expect([cursor.advance(9), cursor.cost]).toEqual(['complete', 2000]);
  });

  test('cursors that take turns do not disturb each other, and one can be begun again midway', () => {
    const back = begin(BEND.toReversed(), '1500,1500,0 1500,500,0 500,500,0');
    const forth = begin(BEND, ROUND);
    forth.advance(1);
    begin(BEND, '200,500,0 1500,500,0 1500,1500,0', {}, forth);
    for (let n = 0; n < 4; n++) for (const cursor of [forth, back]) cursor.advance(1);
    expect([forth.status, forth.cost, back.status, back.cost]).toEqual(['complete', 2300, 'complete', 2000]);
  });

  test('a waypoint may lie on a portal, and a corridor may climb through a hatch and come back down', () => {
    expect(certify(BEND, '500,500,0 1000,500,0 1500,1000,0 1500,1500,0')).toBe('complete');
    const shaft = [cube(0, 0), cube(0, 0, 1), cube(0, 0)];
    expect(certify(shaft, '500,500,0 500,500,3000 500,500,0')).toBe('complete');
    expect(certify(shaft, '500,500,0 500,500,2999 500,500,0')).toBe('invalid');
  });

  test('the cost rounds each leg up, and overflows 1 mm past its ceiling', () => {
    const costing = (maxCost) => certify([cube(0, 0)], '500,500,0 501,501,0 504,505,0', { maxCost });
    expect([7, 6, NaN].map(costing)).toEqual(['complete', 'overflow', 'overflow']);
  });

  test('without a ceiling, the cost overflows before it passes 32 bits', () => {
    const line = Array.from({ length: 60 }, (_, n) => `500,500,${n % 2 ? 19e6 : -19e6}`).join(' ');
    const cursor = begin([square(0, 0, 1000, -2e7, 2e7)], line);
    expect([cursor.advance(Infinity), cursor.cost]).toEqual(['overflow', 56 * 38e6]);
  });

  test.each([
    ['has no cells', [], ROUND],
    ['has one waypoint', [cube(0, 0)], '500,500,0'],
    ['joins cells at an edge', [cube(0, 0), cube(1, 1)], '500,500,0 1500,1500,0'],
    ['starts outside its first cell', BEND, '1500,500,0 1500,1500,0'],
    ['stops short of its last cell', BEND, '500,500,0 1500,500,0'],
    ['grazes a wall by 1 mm', BEND, '500,500,0 1801,500,0 1500,1500,0'],
    ['has a waypoint between millimetres', BEND, '500,500,0 1500.5,500,0 1500,1500,0'],
  ])('a corridor that %s is invalid', (_, cells, line) => {
    expect([certify(cells, line), certify(cells, line, { flanks: [] })]).toEqual(['invalid', 'invalid']);
  });

  test('flanks on other storeys are not in the way', () => {
    const flanks = [-1, 0, 1].map((layer) => cube(0, 1, layer));
    expect(certify(BEND, '500,500,0 1500,1500,0', { flanks })).toBe('complete');
  });

  test('a body wider than a portal is refused, however open the flanks', () => {
    const flanks = [-1, 0, 1, 2].flatMap((column) => [-1, 0, 1].map((row) => cube(column, row)));
    const passing = (radius) => certify(BEND.slice(0, 2), '500,500,0 1500,500,0', { flanks, radius });
    expect([500, 501].map(passing)).toEqual(['complete', 'invalid']);
  });

  test('a body may cut the inside of a bend only over an open flank', () => {
    for (const line of [
      '700,400,0 1600,1300,0',
      '1000,790,0 1210,1000,0 1500,1500,0',
      '500,500,0 1500,1500,0',
    ]) {
      const cutting = (flanks) => certify(BEND, line, { flanks, radius: line.startsWith('700') ? 213 : 200 });
      const low = square(0, 1000, 1000, 0, 1799);
      expect([undefined, [], [low], [cube(0, 1)]].map(cutting)).toEqual([
        'invalid',
        'invalid',
        'invalid',
        'complete',
      ]);
    }
    expect(certify(BEND, '700,400,0 1600,1300,0', { radius: 212 })).toBe('complete');
  });
});

describe('contacts between grids', () => {
  const row = () =>
    setOf({ c: { x: 6000, rows: 1 }, a: { rows: 1 }, b: { x: 3000, isPresent: (column) => column > 0 } });
  const found = (cursor) =>
    cursor.contacts
      .slice(0, cursor.count)
      .map(({ first, second, contact }) => `${nameOf(first)} ${nameOf(second)} ${contact.kind}`);
  const ALL = ['a20 b00? face', 'a20 b01? edge', 'b20 c00 face', 'b21 c00 edge'];

  function begin(set, key) {
    const cursor = new ContactCursor();
    cursor.begin(set, key);
    return cursor;
  }

  test('they come in order of keys, with absent cells marked', () => {
    const cursor = begin(row());
    expect([cursor.advance(Infinity, Infinity), ...found(cursor)]).toEqual(['complete', ...ALL]);
  });

  test('probes and contacts each have their own budget', () => {
    const cursor = begin(row());
    expect([cursor.advance(1, 9), cursor.probes, ...found(cursor)]).toEqual(['working', 1, ALL[0]]);
    expect([cursor.advance(9, 0), cursor.probes]).toEqual(['working', 0]);
    expect([cursor.advance(NaN, 9), cursor.advance(9, NaN), cursor.probes]).toEqual([
      'working',
      'working',
      0,
    ]);
    expect([cursor.advance(9, 2), ...found(cursor)]).toEqual(['working', ALL[1], ALL[2]]);
  });

  test('a key keeps a run to the contacts of one grid, and an unknown key leaves it stale', () => {
    const set = row();
    for (const [key, expected] of Object.entries({ a: ALL.slice(0, 2), b: ALL, c: ALL.slice(2) })) {
      const cursor = begin(set, key);
      cursor.advance(Infinity, Infinity);
      expect(found(cursor)).toEqual(expected);
    }
    const cursor = begin(set);
    expect([cursor.begin(set, 'd'), cursor.advance(9, 9), cursor.count]).toEqual([false, 'stale', 0]);
  });

  test.each([
    ['added', (set) => set.add('d', SPEC)],
    ['replaced', (set) => set.add('a', SPEC)],
    ['removed', (set) => set.remove('b')],
    ['edited', (set) => set.markChanged('c')],
  ])('a run goes stale when a grid is %s, even a complete run with no budget', (_, change) => {
    const set = row();
    const cursors = [begin(set), begin(set)];
    expect([cursors[0].advance(1, 1), cursors[1].advance(99, 99)]).toEqual(['working', 'complete']);
    change(set);
    expect([cursors[0].advance(9, 9), cursors[0].count, cursors[1].advance(0, 0)]).toEqual([
      'stale',
      0,
      'stale',
    ]);
    cursors[0].begin(set);
    expect(cursors[0].advance(999, 999)).toBe('complete');
    expect(cursors[0].stamp).toBeGreaterThan(cursors[1].stamp);
  });

  test('a change that is refused, or names no grid, leaves a run good', () => {
    const set = row();
    const cursor = begin(set);
    expect(() => set.add('a', { ...SPEC, cellWidth: 999 })).toThrow(RangeError);
    expect([set.remove('d'), set.markChanged('d')]).toEqual([false, false]);
    expect([cursor.advance(99, 99), ...found(cursor)]).toEqual(['complete', ...ALL]);
  });

  test('the work follows the seam, not the area of the grids', () => {
    const large = { columns: 500, rows: 500 };
    const cursor = begin(setOf({ a: large, b: { ...large, x: 500_000 } }));
    expect([cursor.advance(1500, Infinity), cursor.count]).toEqual(['complete', 1498]);
  });
});

describe('traces', () => {
  const LIMITS = { grids: 99, addresses: 9999, work: 9999, intervals: 9999 };
  const tracer = new Tracer();
  const trace = (set, line, limits = {}) =>
    tracer.trace(set, sweepOf(...pointsOf(line)), { ...LIMITS, ...limits });

  /** Each interval as its cell, its ends and its group. */
  function intervalsOf(set, line) {
    trace(set, line);
    return tracer.intervals
      .slice(0, tracer.count)
      .map(
        ({ cell, first, last, group }) => `${nameOf(cell)} ${first.n / first.d}-${last.n / last.d} #${group}`,
      );
  }

  test('intervals are closed, so a cell that is only touched has one', () => {
    expect(intervalsOf(setOf({ a: {} }), '0,500,0 2000,500,0')).toEqual([
      'a00 0-0.5 #0',
      'a10 0.5-1 #1',
      'a20 1-1 #2',
    ]);
  });

  test('cells that hold the segment at the same time share a group, though they need not share a face', () => {
    const set = setOf({ a: {} });
    expect(intervalsOf(set, '500,1000,0 1500,1000,0')).toEqual([
      'a00 0-0.5 #0',
      'a01 0-0.5 #0',
      'a10 0.5-1 #1',
      'a11 0.5-1 #1',
    ]);
    expect(intervalsOf(set, '500,500,0 1500,1500,0')).toEqual([
      'a00 0-0.5 #0',
      'a10 0.5-0.5 #1',
      'a01 0.5-0.5 #1',
      'a11 0.5-1 #2',
    ]);
  });

  test('an absent cell breaks physical coverage; a gap of 1 mm breaks address coverage too', () => {
    const coverage = (b) => {
      trace(setOf({ a: {}, b }), '500,500,0 5500,500,0');
      return [tracer.isAddressed, tracer.isCovered];
    };
    expect(coverage({ x: 3000 })).toEqual([true, true]);
    expect(coverage({ x: 3000, isPresent: (column) => column !== 1 })).toEqual([true, false]);
    expect(coverage({ x: 3001 })).toEqual([false, false]);
  });

  test("an interval names its grid's generation and last change", () => {
    const set = setOf({ a: {} });
    const stamps = () => {
      trace(set, '500,500,0 500,500,0');
      return [tracer.intervals[0].cell.generation, tracer.intervals[0].changed, tracer.stamp];
    };
    set.markChanged('a');
    set.add('b', { ...SPEC, x: 9000 });
    expect(stamps()).toEqual([1, 2, 3]);
    set.add('a', SPEC);
    expect(stamps()).toEqual([5, 5, 5]);
  });

  test.each([
    [{ grids: 1 }, 'grid_limit', 1, 0],
    [{ addresses: 4 }, 'address_limit', 2, 4],
    [{ work: 1 }, 'work_limit', 1, 0],
    [{ work: 6 }, 'work_limit', 2, 4],
    [{ intervals: 2 }, 'interval_limit', 2, 3],
    [{ grids: 1, work: 1 }, 'grid_limit', 1, 0],
    [{ addresses: 4, work: 6 }, 'address_limit', 2, 4],
  ])('a ceiling of %j stops a trace with %s, keeping its counts and no intervals', (limits, ...expected) => {
    const status = trace(setOf({ a: {}, b: { x: 3000 } }), '500,500,0 5500,500,0', limits);
    expect([status, tracer.grids, tracer.addresses, tracer.count]).toEqual([...expected, 0]);
  });

  test.each([
    ['grids', 'grid_limit'],
    ['addresses', 'address_limit'],
    ['work', 'work_limit'],
    ['intervals', 'interval_limit'],
  ])('a ceiling on %s that is no number allows nothing', (name, status) => {
    expect(trace(setOf({ a: {} }), '500,500,0 500,500,0', { [name]: NaN })).toBe(status);
  });

  test('a diagonal of the whole site costs its length, and tells a corner from a miss of 1 mm', () => {
    const set = setOf({ a: { x: -1_024_000, y: -1_024_000, columns: 2048, rows: 2048 } });
    const countTo = (y) => [trace(set, `-1024000,-1024000,0 1024000,${y},0`), tracer.count, tracer.isCovered];
    expect(countTo(1_024_000)).toEqual(['complete', 2048 + 2 * 2047, true]);
    expect(countTo(1_023_999)).toEqual(['complete', 2048 + 2047, true]);
    expect(countTo(1_024_001)).toEqual(['invalid', 0, false]);
  });
});
