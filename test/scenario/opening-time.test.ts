import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { advance } from '../../src/core/sim/scheduler.ts';
import { heldBy } from '../../src/core/sim/spaces.ts';
import { positionOf } from '../../src/core/traffic/position.ts';
import { play } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { soak, watch } from '../support/soak.ts';

const [SET_UP] = readFileSync('assets/scenarios/opening-time.sb', 'utf8').split('\ntick ');
const DAY = 12_000;

test('forty people go to the canteen without a jump, and after 20 days no place has leaked', {
  tags: 'long',
}, async () => {
  const { mine, world } = await play(`${SET_UP}\ntick 895`);
  const people = world.agents.filter(({ person }) => person);
  const places = people.map((agent) => positionOf(mine, agent));
  expect(Math.max(...places.map(([x]) => x)) - Math.min(...places.map(([x]) => x))).toBeGreaterThan(80);

  const watcher = watch(mine);
  const seen = { door: new Set(), queue: new Set(), bar: new Set(), upstairs: new Set(), bed: new Set() };
  while (world.step < DAY) {
    watcher.step();
    for (const agent of people) {
      const [x, y, z] = positionOf(mine, agent);
      const { task, trip, person } = agent;
      if (Math.abs(x) < 0.5 && Math.abs(y + 22) < 0.3) seen.door.add(agent);
      if (task?.kind === 'dine' && !trip && task.place >= 2) seen.queue.add(agent);
      if (task?.kind === 'dine' && !trip && y === -27.25 && x < 0) seen.bar.add(agent);
      if (task?.kind === 'eat' && !trip && z > 2) seen.upstairs.add(agent);
      if (task?.kind === 'sleep' && person.berth?.machine === null) seen.bed.add(agent);
    }
    const claims = people.flatMap(
      ({ task }) => task?.bed ?? (task?.place >= 0 ? `${task.counter} ${task.place}` : []),
    );
    expect(new Set(claims).size).toBe(claims.length);
  }
  expect(watcher.faults).toEqual([]);
  expect([seen.door.size, seen.bar.size, seen.bed.size]).toEqual([40, 40, 40]);
  expect(seen.queue.size).toBeGreaterThan(10);
  expect(seen.upstairs.size).toBeGreaterThan(3);

  // There are just as many beds as people, so one that leaked would leave somebody up.
  advance(mine, 19 * DAY - 100);
  expect(people.map(({ task, person }) => [task?.kind, person.fed])).toEqual(Array(40).fill(['sleep', true]));
  advance(mine, DAY / 2);
  expect(people.filter(({ task }) => ['dine', 'eat', 'sleep'].includes(task?.kind))).toEqual([]);
  const { graph } = mine.nav;
  const held = world.agents.flatMap((agent) => heldBy(mine.spaces.of(agent)));
  expect(
    Array.from({ length: graph.nodeCount }, (_, node) => node).filter((node) => mine.spaces.holderOf(node)),
  ).toEqual(held.sort((a, b) => a - b));
});

quickAndLong([1], [3, 8, 119])(
  'a cramped mine soaks with no overlap, jump, loss or lasting wait cycle (seed %i)',
  (seed) => {
    const { faults, longestCycle, loads } = soak(seed, 400);
    expect(faults).toEqual([]);
    expect(longestCycle).toBeLessThan(600);
    expect(loads).toBeGreaterThan(5);
  },
);
