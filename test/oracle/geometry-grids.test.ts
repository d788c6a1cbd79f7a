import { expect, test } from 'vitest';
import { emptyContact, findContact } from '../../src/core/geometry/contact.ts';
import { ContactCursor } from '../../src/core/geometry/contact-cursor.ts';
import { layOut, prismAt } from '../../src/core/geometry/grid.ts';
import { GridSet } from '../../src/core/geometry/grid-set.ts';
import { emptyPrism } from '../../src/core/geometry/prism.ts';
import { Tracer } from '../../src/core/geometry/tracer.ts';
import {
  combined,
  compare,
  contactOf,
  fractionOf,
  ONE,
  randomFrame,
  SIZES,
  sweepOf,
  tally,
  windowIn,
  ZERO,
} from '../support/geometry-oracle.ts';
import { randomOf } from '../support/random.ts';

const NO_LIMITS = { grids: Infinity, addresses: Infinity, work: Infinity, intervals: Infinity };

function cellsOf(grid, key) {
  const { columns, rows, layers, isPresent } = grid.spec;
  return Array.from({ length: columns * rows * layers }, (_, n) => {
    const [column, row, layer] = [
      n % columns,
      Math.floor(n / columns) % rows,
      Math.floor(n / columns / rows),
    ];
    const present = isPresent?.(column, row, layer) ?? true;
    return {
      name: nameOf({ key, column, row, layer, present }),
      key,
      present,
      prism: prismAt(grid, { column, row, layer }, emptyPrism()),
    };
  });
}

const nameOf = ({ key, column, row, layer, present }) => `${key}:${layer},${row},${column}:${present}`;

function randomSpec(random, frame) {
  const gap = random.int(2, 9);
  return {
    shape: random.pick(['square', 'square', 'hexagon']),
    x: frame.x(random.int(-4, -1)) + random.pick([0, 0, 0, 1]),
    y: frame.y(random.int(-4, -1)),
    z: frame.z(random.int(-2, 0)),
    cellWidth: frame.unit * random.int(1, 2),
    cellHeight: frame.rise * random.int(1, 2),
    columns: random.int(1, 4),
    rows: random.int(1, 3),
    layers: random.int(1, 2),
    isPresent: random.pick([undefined, (column, row, layer) => (column + 2 * row + layer) % gap > 0]),
  };
}

function randomSet(random, frame) {
  const set = new GridSet();
  for (const key of ['b', 'd', 'a', 'c', 'b']) set.add(key, randomSpec(random, frame));
  set.remove('d');
  return { set, cells: ['a', 'b', 'c'].flatMap((key) => cellsOf(set.get(key).grid, key)) };
}

test('the contact cursor lists every pair of cells that meet, in one order whatever its budget', () => {
  const random = randomOf(1);
  const seen = tally();
  const cursor = new ContactCursor();
  for (let run = 0; run < 150; run++) {
    const { set, cells } = randomSet(random, randomFrame(random));
    const key = random.pick([undefined, 'a', 'b', 'c']);
    const inGrid = (name) => cells.filter((cell) => cell.key === name);
    const expected = ['ab', 'ac', 'bc']
      .filter((pair) => pair.includes(key ?? ''))
      .flatMap(([a, b]) => inGrid(a).flatMap((first) => inGrid(b).map((second) => [first, second])))
      .map(([a, b]) => `${a.name} ${b.name} ${findContact(a.prism, b.prism, emptyContact())}`)
      .filter((line) => !line.endsWith('separated'));
    const found = [];
    for (cursor.begin(set, key); cursor.status === 'working'; ) {
      const [probes, contacts] = [random.int(0, 20), random.int(0, 5)];
      cursor.advance(probes, contacts);
      if (cursor.probes > probes || cursor.count > contacts) expect.fail('over budget');
      for (const { first, second, contact } of cursor.contacts.slice(0, cursor.count)) {
        found.push(`${nameOf(first)} ${nameOf(second)} ${contact.kind}`);
        seen.add(contact.kind);
        if (random.int(0, 29) > 0) continue;
        const prisms = [first, second].map((id) => cells.find(({ name }) => name === nameOf(id)).prism);
        const { kind, bottom, top, ends } = contactOf(...prisms);
        expect(contact).toMatchObject({ kind, bottom, top });
        if (ends) expect([contact.x0, contact.y0, contact.x1, contact.y1].join()).toBe(ends.join());
      }
    }
    expect([cursor.status, ...found]).toEqual(['complete', ...expected]);
  }
  expect(seen.lacking(['point', 'edge', 'face', 'overlap'], 50)).toEqual([]);
});

/** Coverage can change only at the end of a window, so it is enough to look on from each. */
const isCovered = (windows) =>
  [ZERO, ...windows.map(([, last]) => last)].every(
    (t) =>
      compare(t, ONE) === 0 ||
      windows.some(([first, last]) => compare(first, t) <= 0 && compare(t, last) < 0),
  );

test('a trace lists every cell that the segment touches, in order, and knows whether they cover it', () => {
  const random = randomOf(2);
  const seen = tally();
  const tracer = new Tracer();
  for (let run = 0; run < 400; run++) {
    const frame = randomFrame(random);
    const { set, cells } = randomSet(random, frame);
    const from = [random.int(-3, 1), random.int(-3, 0), random.int(-1, 1)];
    const to = from.map((value) => value + random.pick([0, 0, -1, 1, 2, 3]));
    const place = ([x, y, z]) => [frame.x(x), frame.y(y) + random.pick([0, 0, 0, -1, 1]), frame.z(z)];
    const segment = sweepOf(place(from), place(to));
    const expected = cells
      .map((cell) => ({ ...cell, window: windowIn(segment, cell.prism) }))
      .filter(({ window }) => window)
      .sort((a, b) => compare(a.window[0], b.window[0]) || compare(a.window[1], b.window[1]));
    expect(tracer.trace(set, segment, NO_LIMITS)).toBe('complete');
    const found = tracer.intervals.slice(0, tracer.count);
    expect(found.map(({ cell }) => nameOf(cell))).toEqual(expected.map(({ name }) => name));
    const windows = expected.map(({ window }) => window);
    const isExact = ({ first, last }, n) =>
      [first, last].every((t, end) => compare(fractionOf(t), windows[n][end]) === 0);
    expect(found.every(isExact)).toBe(true);
    const ties = (a, b) =>
      compare(b[0], a[1]) < 0 || (compare(a[0], b[0]) === 0 && compare(a[1], b[1]) === 0);
    const opens = windows.map((window, n) => !windows.slice(0, n).some((earlier) => ties(earlier, window)));
    expect(found.map(({ group }) => group)).toEqual(
      opens.map((_, n) => opens.slice(1, n + 1).filter(Boolean).length),
    );
    const coverage = [windows, windows.filter((_, n) => expected[n].present)].map(isCovered);
    expect([tracer.isAddressed, tracer.isCovered]).toEqual(coverage);
    seen.add(`${frame.size} ${coverage}`);
  }
  expect(seen.lacking(combined(SIZES, ['true,true', 'true,false', 'false,false']), 3)).toEqual([]);
});

test('the cells of a grid meet their neighbours face to face, and never overlap', () => {
  const random = randomOf(4);
  for (let run = 0; run < 60; run++) {
    const { unit, rise, x, y, z } = randomFrame(random);
    const [shape, sides] = run % 2 ? ['square', 4] : ['hexagon', 6];
    const size = { cellWidth: unit, cellHeight: rise, columns: 3, rows: 4, layers: 3 };
    const grid = layOut({ shape, x: x(-8), y: y(-8), z: z(5), ...size });
    const prisms = cellsOf(grid).map(({ prism }) => prism);
    const middle = prismAt(grid, { column: 1, row: random.int(1, 2), layer: 1 }, emptyPrism());
    const kinds = prisms.map((prism) => contactOf(middle, prism).kind);
    const count = (kind) => kinds.filter((each) => each === kind).length;
    expect(['face', 'overlap'].map(count)).toEqual([sides + 2, 1]);
    for (const [bound, pick] of [
      [['x0', 'y0', 'bottom'], Math.min],
      [['x1', 'y1', 'top'], Math.max],
    ]) {
      for (const name of bound) expect(grid[name]).toBe(pick(...prisms.map((prism) => prism[name])));
    }
  }
});

test('a trace is stopped by any ceiling one short of its needs, and by none that meets them', () => {
  const random = randomOf(5);
  const seen = tally();
  const tracer = new Tracer();
  for (let run = 0; run < 200; run++) {
    const frame = randomFrame(random);
    const { set } = randomSet(random, frame);
    const place = () => [frame.x(random.int(-4, 2)), frame.y(random.int(-4, 2)), frame.z(random.int(-1, 1))];
    const segment = sweepOf(place(), place());
    tracer.trace(set, segment, NO_LIMITS);
    const { grids, addresses, count } = tracer;
    const needs = { grids, addresses, work: grids + addresses, intervals: count };
    expect([tracer.trace(set, segment, needs), tracer.count]).toEqual(['complete', count]);
    if (count === 0) continue;
    const shortOf = (name) => [
      tracer.trace(set, segment, { ...needs, [name]: needs[name] - 1 }),
      tracer.grids,
      tracer.addresses,
    ];
    expect(shortOf('grids')).toEqual(['grid_limit', grids - 1, 0]);
    expect(shortOf('addresses')).toEqual(['address_limit', grids, addresses - 1]);
    expect(shortOf('work')).toEqual(['work_limit', grids, addresses - 1]);
    expect([shortOf('intervals')[0], tracer.count, tracer.isAddressed]).toEqual(['interval_limit', 0, false]);
    seen.add(`${grids} grids`);
  }
  expect(seen.lacking(['1 grids', '2 grids', '3 grids'], 10)).toEqual([]);
});

test('after any edits, a set gives the contacts of one built afresh, and runs begun before them are stale', () => {
  const random = randomOf(6);
  const cursor = new ContactCursor();
  const contactsIn = (set, key) => {
    cursor.begin(set, key);
    const status = cursor.advance(Infinity, Infinity);
    const found = cursor.contacts.slice(0, cursor.count);
    return [status, ...found.map(({ first, second }) => `${nameOf(first)} ${nameOf(second)}`)].join();
  };
  for (let run = 0; run < 20; run++) {
    const frame = randomFrame(random);
    const [set, specs, earlier] = [new GridSet(), new Map(), new ContactCursor()];
    for (let edit = 0; edit < 15; edit++) {
      const [key, action] = [random.pick([...'abcd']), random.pick(['add', 'add', 'remove', 'markChanged'])];
      const changes = action === 'add' || specs.has(key);
      earlier.begin(set);
      earlier.advance(random.pick([0, 5, Infinity]), Infinity);
      if (action === 'add') specs.set(key, randomSpec(random, frame));
      if (action === 'remove') specs.delete(key);
      set[action](key, specs.get(key));
      expect(earlier.advance(0, 0) === 'stale').toBe(changes);
      const fresh = new GridSet();
      for (const name of [...specs.keys()].sort()) fresh.add(name, specs.get(name));
      const only = random.pick([undefined, ...'abcd']);
      expect(contactsIn(set, only)).toBe(contactsIn(fresh, only));
    }
  }
});
