import { expect, test } from 'vitest';
import { advance } from '../../src/core/sim/scheduler.ts';
import { BUSY_MINE, EMPTY, play, unaccountedRock } from '../support/play.ts';

test('a blast leaves a crater with faces, full of swollen rubble', async () => {
  const game = await play(`${EMPTY}\ndrill rect:0,0;9,9\nblast`);
  expect(await game.must('cell at:0,4')).toMatchObject({ height: -5, bench: 1 });
  expect(await game.must('cell at:-1,4')).toMatchObject({ height: 0, rubble: 0 });
  expect((await game.must('cell at:4,4')).rubble).toSatisfy(
    (volume) => volume > 5 * 1.25 && volume <= 5 * 1.4,
  );
  expect((await game.must('route from:-5,4 to:4,4')).found).toBe(false);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('holes are drilled, then charged, and nothing fires until it is told to', async () => {
  const game = await play('new flat size:64\ndrill rect:8,8;14,14');
  const seen = [];
  for (let tick = 0; tick < 60; tick++) {
    seen.push(game.world.patterns[0].holes[0].state);
    await game.must('tick 1');
  }
  expect([...new Set(seen)]).toEqual(['planned', 'drilled', 'charged']);
  expect((await game.must('blast\ntick 20')).patterns).toBe(0);
});

test('everyone is out of the zone when it fires, even if it covers the flag', async () => {
  const game = await play('new flat size:64\ndrill rect:-6,-6;6,6\nblast');
  const distances = [];
  game.mine.listeners.add((event) => {
    if (event.kind !== 'blast') return;
    distances.push(...game.world.agents.map(({ at }) => Math.max(Math.abs(at[0]), Math.abs(at[1])) / 1000));
  });
  expect(await game.must('tick 120')).toMatchObject({ patterns: 0, stuck: 0 });
  expect(distances).toHaveLength(10);
  expect(Math.min(...distances)).toBeGreaterThan(12);
});

test('a blast is called off if someone has no way out', async () => {
  const game = await play('new flat size:16 build:instant\ndrill rect:-3,-3;3,3\nblast');
  const held = [];
  game.mine.listeners.add((event) => event.kind === 'blast_held' && held.push(event.message));
  expect(await game.must('tick 20')).toMatchObject({ patterns: 1, waiting: ['blast_held'] });
  expect(held).toEqual([expect.stringMatching(/no way out/)]);
});

test('holes that no rig can reach are named, and can be given up', async () => {
  const game = await play(
    'new flat size:64\nterrain rect:14,0;32,32 height:-3\ndrill rect:8,8;20,14 depth:6\nblast',
  );
  expect((await game.must('tick 60')).waiting).toContain('target_unreachable');
  expect(await game.must('blast now')).toMatchObject({ cost: -4 * 60 });
  expect((await game.must('tick 20')).patterns).toBe(0);
  expect((await game.must('cell at:10,10')).height).toBe(-6);
  expect((await game.must('cell at:17,10')).height).toBe(-3);
});

test('rock and money are conserved, and nobody jumps, until the last of the rubble is gone', async () => {
  const game = await play(BUSY_MINE);
  const { world, mine } = game;
  const cash = world.cash;
  let longest = 0;
  for (let step = 0; step < 12000; step++) {
    const before = world.agents.map((agent) => agent.at);
    const revision = mine.nav.revision;
    advance(mine, 1);
    // A change of the ground may set someone aside; and stairs are one long step.
    world.agents.forEach(({ at }, n) => {
      if (revision !== mine.nav.revision || Math.abs(at[2] - before[n][2]) === 2500) return;
      longest = Math.max(longest, Math.hypot(at[0] - before[n][0], at[1] - before[n][1]));
    });
    if (step % 200 === 0) expect(unaccountedRock(world)).toBe(0);
  }
  expect(longest).toBeLessThan(1415);
  expect(world.rubble).toEqual({});
  const { oreTonnes, wasteTonnes } = await game.must('status');
  expect(wasteTonnes).toBeGreaterThan(300);
  expect((world.cash - cash) / oreTonnes).toBeCloseTo(11, 1);
  expect(Object.keys(world.buildings[0].received)).toEqual(['copper']);
  expect(world.buildings[1].received).not.toHaveProperty('copper');
});

test('idle shotfirers go upstairs in the hut', async () => {
  const game = await play('new flat size:64\nplace hut at:8.5,4\ntick 30');
  expect(game.mine.crew('shotfirer').map(({ at }) => at[2])).toEqual([2500, 2500]);
});

test('those who are cut off count as stuck until a way opens', async () => {
  const game = await play('new flat size:64 build:instant\nterrain rect:-8,-8;8,8 height:-4');
  expect((await game.must('tick 5')).stuck).toBe(6);
  expect((await game.must('build_ramp start:20,0 end:7,0\ntick 5')).stuck).toBe(0);
});

test('nobody is called cut off, or offered a tow, from the moment that a way is open', async () => {
  const game = await play('new flat size:64 build:instant\nterrain rect:-8,-8;8,8 height:-4');
  const codes = async (lines) => (await game.must(`${lines}\nstatus`)).alerts.map(({ code }) => code);
  expect(await codes('tick 5')).toContain('agent_stuck');
  expect(await codes('build_ramp start:20,0 end:7,0')).not.toContain('agent_stuck');
});

test('a building put down on the crew sets them aside', async () => {
  const game = await play('new flat size:64\nplace crusher at:-3,-3');
  for (const agent of game.world.agents.filter(({ person }) => !person?.berth))
    expect(game.mine.networkOf(agent).moves.canStand(game.mine.nodeOf(agent))).toBe(true);
  expect((await game.must('tick 10')).stuck).toBe(0);
});

const PIT = `new flat size:64 build:instant progression:on foreman:off cash:90000
  place crusher at:-20,-14
  place dump at:10,-14
  drill rect:0,14;15,29
  blast`;

test('rubble that the digger reaches but no hauler does is named, and resumes when one can', async () => {
  const game = await play(
    `${PIT}\nbuild_ramp start:-13,20 end:0,20 width:3\ndismiss id:3\ndismiss id:4\nhire hauler-t3`,
  );
  expect((await game.must('tick 200')).message).toMatch(/No hauler can reach [\d,]+ t/);
  expect((await game.must('hire hauler-t1\ntick 2')).waiting).toEqual([]);
});

test('those whom a blast would cut off leave first, even from outside the zone', async () => {
  const game = await play(`${PIT}\nbuild_ramp start:-20,20 end:0,20`);
  const [digger] = game.mine.crew('digger');
  for (let tick = 0; tick < 400 && digger.at[0] < 0; tick++) await game.must('tick');
  expect(digger.at[2]).toBe(-5000);
  await game.must('drill rect:-20,16;-14,25');
  game.world.options.build = 'crew';
  await game.must('blast');
  expect(await game.must('tick 60')).toMatchObject({ patterns: 0, stuck: 0 });
});

test('a hauler that is let go leaves its load on the ground', async () => {
  const game = await play(`${PIT}\nbuild_ramp start:-13,20 end:0,20`);
  const loaded = () => game.mine.crew('hauler').find((hauler) => Object.keys(hauler.load).length > 0);
  for (let tick = 0; tick < 60 && !loaded(); tick++) await game.must('tick');
  expect(await game.must(`dismiss id:${loaded().id}`)).toMatchObject({ cost: -1250 });
  expect(unaccountedRock(game.world)).toBe(0);
});

test('spending that leaves too little for a first crusher is warned of', async () => {
  const game = await play('new flat size:64 cash:8000');
  expect(await game.must('hire shotfirer')).not.toHaveProperty('warnings');
  expect((await game.must('hire hauler-t1')).warnings[0]).toMatch(/too little for a crusher/);
});

test('fill tipped where ore was mined is not ore', async () => {
  const game = await play(EMPTY);
  const [x, y] = game.world.terrain.lode;
  const rocks = async () =>
    (await game.must(`survey at:${x},${y} depth:2`)).layers.map((layer) => layer.rock);
  expect(await rocks()).toContain('copper');
  await game.must(
    `drill rect:${x - 3},${y - 3};${x + 9},${y + 3}\nblast\nbuild_ramp start:${x - 4},${y} end:${x + 8},${y}`,
  );
  expect(await rocks()).toEqual(['fill']);
});
