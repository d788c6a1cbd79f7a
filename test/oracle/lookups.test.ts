import { expect, test } from 'vitest';
import { MAX_BODY_SIDE } from '../../src/core/base/limits.ts';
import { SparseGrid } from '../../src/core/base/sparse-grid.ts';
import { eachCell, grow, overlaps, rectAt, union } from '../../src/core/geometry/plane.ts';
import { footprint } from '../../src/core/routing/body.ts';
import { Flag } from '../../src/core/routing/graph.ts';
import { Network } from '../../src/core/routing/network.ts';
import { Sweep } from '../../src/core/sim/sweep.ts';
import { Marks } from '../../src/core/traffic/marks.ts';
import { Backlog } from '../../src/look/backlog.ts';
import { play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

// Each quick way of looking something up, against the plain way.

test('a sparse grid holds what a map does, on both sides of the origin', () => {
  const { int } = randomOf(1);
  const [grid, map] = [new SparseGrid(), new Map()];
  for (let n = 0; n < 20_000; n++) {
    const [i, j] = [int(-40, 40), int(-40, 40)];
    expect(grid.get(i, j)).toBe(map.get(`${i},${j}`));
    const value = n % 4 === 0 ? undefined : n;
    grid.set(i, j, value);
    map.set(`${i},${j}`, value);
  }
});

test('marks hold what a map does, for nodes that share a place in the sieve and after a reset', () => {
  const { int } = randomOf(2);
  const marks = new Marks();
  const node = () => int(0, 300) + 65_536 * int(0, 3);
  for (let round = 0; round < 20; round++) {
    const map = new Map();
    marks.reset();
    for (let n = 1; n < 40 * round; n++) {
      const [asked, marked] = [node(), node()];
      expect(marks.get(asked)).toBe(map.get(asked) ?? 0);
      marks.set(marked, n);
      map.set(marked, n);
    }
  }
});

test('a machine of any size sweeps the cells under its step, and the quarters of those that are split', async () => {
  const { mine } = await play('new flat size:48 crew:none build:instant\nplace canteen at:-3,-5');
  const { graph } = mine.nav;
  const sweep = new Sweep();
  const spacesOf = (rect) => {
    const spaces = [];
    eachCell(rect, (x, y) => {
      const cell = graph.cellAt(x, y);
      const quarters = graph.flags[cell] & Flag.Split ? graph.fineIn(cell) : [];
      spaces.push(cell, ...quarters.filter((node) => !graph.isDeck(node)));
    });
    return spaces;
  };
  const written = (count) => sweep.spaces.slice(0, count).sort((a, b) => a - b);
  const wrong = [];
  let quarters = 0;
  for (let cells = 1; cells <= MAX_BODY_SIDE; cells++) {
    const network = new Network(graph, { ...mine.nav.bodyOf('t1'), cells });
    eachCell(rectAt([-14, -16], 26), (x, y) =>
      eachCell(grow(rectAt([x, y]), 1), (toX, toY) => {
        const [before, after] = [footprint({ cells }, [x, y]), footprint({ cells }, [toX, toY])];
        const [from, to] = [graph.cellAt(x, y), graph.cellAt(toX, toY)];
        const swept = spacesOf(union(before, after)).sort((a, b) => a - b);
        const front = swept.filter((space) => !spacesOf(before).includes(space));
        const brushed = front.filter((space) => !spacesOf(after).includes(space));
        const found = ['step', 'front', 'brush'].map((part) => written(sweep[part](network, from, to)));
        if (found.join(' ') !== [swept, front, brushed].join(' ')) wrong.push({ cells, x, y, toX, toY });
        if (front.some((space) => space >= graph.cellCount)) quarters++;
      }),
    );
  }
  expect(wrong).toEqual([]);
  expect(quarters).toBeGreaterThan(100);
});

test('a backlog hands out all that is due in sight, however the sight and the changes come', () => {
  const { int } = randomOf(3);
  const area = rectAt([-64, -64], 128);
  const backlog = new Backlog(area);
  let due = [];
  for (let n = 0; n < 2000; n++) {
    const cell = rectAt([int(-64, 63), int(-64, 63)]);
    if (n % 5 === 0) {
      backlog.add(cell);
      due.push(cell);
    }
    const seen = grow(cell, int(4, 60));
    const parts = n % 2 ? [...backlog.within(seen)] : [];
    for (let part = backlog.oldest(seen); part && n % 2 === 0; part = backlog.oldest(seen)) parts.push(part);
    due = due.filter((each) => !parts.some((part) => overlaps(part, each)));
    expect(due.filter((each) => overlaps(each, seen))).toEqual([]);
  }
});
