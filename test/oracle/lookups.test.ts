import { expect, test } from 'vitest';
import { firstByBound, NEVER } from '../../src/core/base/choosing.ts';
import { MAX_BODY_SIDE } from '../../src/core/base/limits.ts';
import { SparseGrid, someIn } from '../../src/core/base/sparse-grid.ts';
import { eachCell, grow, overlaps, rectAt, union } from '../../src/core/geometry/plane.ts';
import { Takers } from '../../src/core/jobs/takers.ts';
import { footprint } from '../../src/core/routing/body.ts';
import { Flag } from '../../src/core/routing/graph.ts';
import { MineNetwork } from '../../src/core/routing/mine-network.ts';
import { Note, Occupancy } from '../../src/core/sim/occupancy.ts';
import { BusySweep, Sweep } from '../../src/core/sim/sweep.ts';
import { byId } from '../../src/core/state/world.ts';
import { Seniority } from '../../src/core/traffic/seniority.ts';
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
  const [visited, inOrder] = [[], []];
  someIn(grid, (value) => visited.push(value) < 0);
  eachCell(rectAt([-40, -40], 81), (i, j) => inOrder.push(map.get(`${i},${j}`)));
  expect(visited).toEqual(inOrder.filter((value) => value !== undefined));
});

test('holders, notes and marks on spaces are what maps of them say, as steps come and go', async () => {
  const { graph } = (await play('new flat size:48 crew:none build:instant\nplace canteen at:-3,-5')).mine.nav;
  const { int, pick } = randomOf(2);
  const occupancy = new Occupancy(graph);
  const [holders, notes, marks] = [new Map(), new Map(), new Map()];
  const anywhere = () => graph.nodeCount - 1 - int(0, 3) * int(0, 400);
  const wrong = [];
  for (let n = 0; n < 30_000; n++) {
    const [space, note, value] = [anywhere(), pick(Object.values(Note)), int(1, 50)];
    const key = `${space} ${note}`;
    const act = int(0, 3);
    if (act === 0) {
      occupancy.give([-1, space, -1], 1, 2, value % 5);
      holders.set(space, value % 5);
    } else if (act === 1) {
      occupancy.setNote(space, note, value);
      notes.set(key, value);
    } else if (act === 2) {
      occupancy.lowerNote(space, note, value);
      notes.set(key, Math.min(value, notes.get(key) ?? value));
    } else {
      occupancy.raiseMark(space, value);
      marks.set(space, Math.max(value, marks.get(space) ?? 0));
    }
    if (n % 300 === 0) {
      occupancy.wipeMarks();
      marks.clear();
    }
    if (n % 2500 === 1234) {
      occupancy.dropNotes();
      notes.clear();
      marks.clear();
    }
    const asked = anywhere();
    const found = [occupancy.slotIn(asked), occupancy.noteOn(asked, note), occupancy.markOn(asked)];
    const expected = [holders.get(asked) ?? 0, notes.get(`${asked} ${note}`) ?? 0, marks.get(asked) ?? 0];
    if (found.join() !== expected.join()) wrong.push({ n, found, expected });
  }
  expect(wrong).toEqual([]);
});

test('movers choose in the order that sorting them by rank and slot gives', () => {
  const { int } = randomOf(6);
  const [seniority, ranks] = [new Seniority(), new Map()];
  for (let n = 0; n < 1000; n++) {
    const [slot, rank] = [int(1, 150), int(0, 20) - 1_000_000 * int(0, 2)];
    seniority.rank(slot, rank);
    ranks.set(slot, rank);
    const sorted = [...ranks.keys()].sort((a, b) => ranks.get(a) - ranks.get(b) || a - b);
    expect([...seniority.slots.subarray(0, seniority.count)]).toEqual(sorted);
  }
});

test('items are tried in the order of their measures, whatever bounds are given', () => {
  const { int } = randomOf(3);
  for (let round = 0; round < 200; round++) {
    const measures = Array.from({ length: int(0, 60) }, () => (int(0, 9) === 0 ? NEVER : int(0, 30)));
    const bounds = measures.map((measure) => Math.min(measure, 30) - int(0, round % 12));
    const tried = [];
    firstByBound(
      bounds,
      (n) => measures[n],
      (n) => tried.push(n) < 0,
    );
    const places = [...measures.keys()].filter((n) => measures[n] < NEVER);
    expect(tried).toEqual(places.sort((a, b) => measures[a] - measures[b]));
  }
});

test('a record is found by its id, in a list that is in order and in one that is not', () => {
  const { int } = randomOf(4);
  for (let round = 0; round < 100; round++) {
    const ids = [...new Set(Array.from({ length: int(0, 20) }, () => int(1, 40)))];
    const list = (round % 2 ? ids : ids.sort((a, b) => a - b)).map((id) => ({ id }));
    for (let id = 0; id <= 41; id++) expect(byId(list, id)).toBe(list.find((each) => each.id === id));
  }
});

test('the takers of a piece of work are those who have it now', () => {
  const { int, pick } = randomOf(5);
  const agents = Array.from({ length: 12 }, (_, id) => ({ id, site: id % 4 || undefined }));
  const takers = new Takers(agents, ({ site }) => site);
  for (let n = 0; n < 500; n++) {
    const agent = pick(agents);
    agent.site = int(0, 5) || undefined;
    // Nobody is told when a task ends.
    if (agent.site) takers.note(agent);
    const site = int(1, 5);
    const there = agents.filter((each) => each.site === site);
    expect(takers.of(site).sort((a, b) => a.id - b.id)).toEqual(there);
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
  const occupancy = new Occupancy(graph);
  const busy = new BusySweep(occupancy);
  const isBusy = (space) => space % 7 < 2;
  for (let space = 0; space < graph.nodeCount; space++) {
    if (space % 7 === 0) occupancy.setNote(space, Note.Claim, 2);
    if (space % 7 === 1) occupancy.give([space], 0, 1, 3);
  }
  const written = ({ spaces }, count) => spaces.slice(0, count).sort((a, b) => a - b);
  const wrong = [];
  let quarters = 0;
  for (let cells = 1; cells <= MAX_BODY_SIDE; cells++) {
    const network = new MineNetwork(graph, { ...mine.nav.bodyOf('t1'), cells });
    eachCell(rectAt([-14, -16], 26), (x, y) =>
      eachCell(grow(rectAt([x, y]), 1), (toX, toY) => {
        const [before, after] = [footprint({ cells }, [x, y]), footprint({ cells }, [toX, toY])];
        const [from, to] = [graph.cellAt(x, y), graph.cellAt(toX, toY)];
        const swept = spacesOf(union(before, after)).sort((a, b) => a - b);
        const front = swept.filter((space) => !spacesOf(before).includes(space));
        const brushed = front.filter((space) => !spacesOf(after).includes(space));
        const found = [
          ...['step', 'front'].map((part) => written(sweep, sweep[part](network, from, to))),
          ...['step', 'front', 'brush'].map((part) =>
            written(busy, busy[part](network, from, to)).filter(isBusy),
          ),
        ];
        const expected = [swept, front, ...[swept, front, brushed].map((spaces) => spaces.filter(isBusy))];
        if (found.join(' ') !== expected.join(' ')) wrong.push({ cells, x, y, toX, toY });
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
