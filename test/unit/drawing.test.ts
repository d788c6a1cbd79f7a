import { expect, test } from 'vitest';
import { Batches } from '../../scenes/drawing/batches.ts';
import { QUAD_WORDS } from '../../scenes/drawing/quads.ts';
import { LayerSet } from '../../scenes/layer-set.ts';
import { View } from '../../scenes/view.ts';
import { rectAt } from '../../src/core/geometry/plane.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { BERTHED } from '../../src/core/state/world.ts';
import { looseVolume } from '../../src/core/terrain/rock.ts';
import { blend } from '../../src/core/traffic/position.ts';
import { HeapCells } from '../../src/look/heap-cells.ts';
import { Surface } from '../../src/look/surface.ts';
import { Crowd } from '../../src/tools/features/crew/crowd.ts';
import { poseOf } from '../../src/tools/features/crew/pose.ts';
import { RockGauge } from '../../src/tools/features/crew/rock-gauge.ts';
import { Clock } from '../../src/tools/play/clock.ts';
import { Play } from '../../src/tools/play/play.ts';
import { busyMine } from '../support/busy-mine.ts';
import { mustGive } from '../support/orders.ts';
import { EMPTY, play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

test('the list of quads holds just what is kept and what moves, from the lowest up, whatever came before', () => {
  const { int } = randomOf(1);
  const batches = new Batches();
  const kept = [];
  // A quad is known by its x, and a blank one has none.
  const put = (quads, x) => quads.plain(x, 0, 1, 1, 0xffffff, 1);
  const xsIn = (words) =>
    [...new Float32Array(words.slice().buffer)].filter((x, n) => n % QUAD_WORDS === 0 && x > 0);
  for (let frame = 0; frame < 600; frame++) {
    batches.beginFrame();
    const item = { depth: int(0, 7), x: int(1, 999), write: (quads) => put(quads, item.x) };
    const change = int(0, 5);
    if (change === 0) batches.at(item.depth).keep(kept[kept.push(item) - 1]);
    if (change === 1 && kept[0]) batches.at(kept[0].depth).keep(Object.assign(kept[0], { x: item.x }));
    if (change === 2) for (const gone of kept.splice(int(0, 9), 1)) batches.at(gone.depth).drop(gone);
    const moving = Array.from({ length: [0, 3, 5, 400][int(0, 3)] }, () => ({
      depth: int(2, 9),
      x: int(1, 999),
    }));
    for (const { depth, x } of moving) put(batches.at(depth).moving, x);
    // A picture that is held is brought up to date, but not drawn.
    if (int(0, 4) === 0) continue;
    const words = batches.pack();
    const wanted = [...kept, ...moving].sort((a, b) => a.depth - b.depth);
    for (const depth of [item.depth, Number.POSITIVE_INFINITY])
      expect(xsIn(words.subarray(0, QUAD_WORDS * batches.countUnder(depth)))).toEqual(
        wanted.filter((each) => each.depth < depth).map(({ x }) => x),
      );
  }
});

test('a layer that rests sleeps through routine work, and wakes for anything else', async () => {
  const game = await play(EMPTY);
  const stage = { play: new Play(game.mine), view: new View() };
  const drawn = { resting: 0, moving: 0 };
  const layers = new LayerSet(stage, [
    { draw: ({ rest }) => rest(drawn.resting++) },
    { draw: () => drawn.moving++ },
  ]);
  const wakes = (change, ms = 1) => {
    const before = { ...drawn };
    change();
    layers.draw(ms, ms, 0, () => {});
    expect(drawn.moving).toBe(before.moving + 1);
    return drawn.resting > before.resting;
  };
  expect(wakes(() => (stage.play.clock.paused = false))).toBe(true);
  expect(wakes(() => advance(game.mine, 1))).toBe(false);
  expect(wakes(() => layers.hear({ kind: 'dug', at: [0, 0] }))).toBe(false);
  expect(wakes(() => layers.hear({ kind: 'cracked', at: [0, 0], message: '' }))).toBe(true);
  expect(wakes(() => layers.hear({ kind: 'updated' }))).toBe(true);
  expect(wakes(() => game.mine.journal.record('rally at:2,2'))).toBe(true);
  expect(wakes(() => (stage.view.scale = 20))).toBe(true);
  expect(wakes(() => stage.view.lookAt([0.5, 0]))).toBe(true);
  expect(wakes(() => {})).toBe(false);
  expect(wakes(() => {}, 300)).toBe(true);
  expect(wakes(() => (stage.play.clock.paused = true))).toBe(true);
});

test('the pieces in sight follow the camera and the orders', async () => {
  const game = await play(`${EMPTY}\nfloor rect:0,4;2,6`);
  const { decks } = new Play(game.mine);
  decks.seen = rectAt([0, 0], 8);
  const { drawn, pieces } = decks;
  expect(pieces).toHaveLength(1);
  decks.seen = rectAt([1, 1], 8);
  expect(decks.drawn).toBe(drawn);
  expect(decks.pieces).toBe(pieces);
  await game.must('floor rect:6,4;8,6 finish:carpet');
  expect(decks.pieces).toHaveLength(2);
  decks.seen = rectAt([-90, -90], 8);
  expect(decks.pieces).toEqual([]);
});

test('poses, loads, heaps and who is in sight are the same kept as worked out afresh', {
  tags: 'long',
}, () => {
  const mine = busyMine(16);
  const { world, content } = mine;
  const clock = Object.assign(new Clock({ seen: world.terrain.box }, () => 0), { paused: false });
  const [crowd, surface] = [new Crowd(), new Surface(mine)];
  const heaps = new HeapCells(surface);
  const gauges = new Map(mine.crew('hauler').map((hauler) => [hauler, new RockGauge()]));
  const [counts, volumes, heaped] = [new Set(), new Set(), new Set()];
  const dug = [];
  mine.listeners.add(({ kind, at }) => kind === 'dug' && dug.push(at.map(Math.floor)));
  clock.run(mine, 50);
  for (let step = 0; step < 900; step++) {
    if (step === 500) mustGive(mine, 'hire', { kind: 'builder' });
    if (step === 600) mustGive(mine, 'dismiss', { id: mine.crew('hauler')[0].id });
    // With no work left, drivers climb out.
    if (step === 700)
      for (const agent of world.agents)
        if (agent.person?.berth) mine.note(Object.assign(agent, { task: null }));
    const before = new Map(
      world.agents.filter(({ trip }) => trip).map((agent) => [agent, poseOf(mine, agent)]),
    );
    clock.run(mine, 100);
    const outside = world.agents.filter(
      ({ person }) => !person?.berth?.machine || person.berth.climb < BERTHED,
    );
    expect(`${crowd.of(mine).map(({ id }) => id)}`).toBe(`${outside.map(({ id }) => id)}`);
    const halfway = (agent) => blend(before.get(agent) ?? poseOf(mine, agent), poseOf(mine, agent), 0.5);
    expect(`${outside.map((agent) => clock.poseOf(mine, agent))}`).toBe(`${outside.map(halfway)}`);
    counts.add(outside.length);
    for (const [{ load }, gauge] of gauges) {
      expect(gauge.read(content.geology, load)).toBe(looseVolume(content.geology, load));
      volumes.add(looseVolume(content.geology, load));
    }
    for (const at of dug.splice(0)) {
      expect(heaps.at(...at)).toEqual(surface.at(...at));
      heaped.add(`${at} ${heaps.at(...at).rubble?.amount}`);
    }
  }
  for (const seen of [counts, volumes, heaped]) expect(seen.size).toBeGreaterThan(3);
});

test('cells around a heap are looked at afresh once they are forgotten', async () => {
  const game = await play(`${EMPTY}\nedit`);
  const heaps = new HeapCells(new Surface(game.mine));
  expect(heaps.at(5, 12).depth).toBe(0);
  await game.must('terrain rect:0,8;10,18 height:-5');
  heaps.forget();
  expect(heaps.at(5, 12).depth).toBe(5000);
});
