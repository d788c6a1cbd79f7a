import { expect, test } from 'vitest';
import { play, unaccountedRock } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';

const SITE = 'new flat size:128 mining:full cash:1000000';
const WORKS = `${SITE}\nplace crusher at:-24,-6\ntip rect:16,-50;60,-6\nhire hauler-t1\nhire hauler-t1`;
const SMALL = 'pit rect:-13,11;13,37 round depth:5';
const EDITOR = `${SITE} progression:on\nedit`;

test('a plan is quoted, charged once, and previewed for nothing', async () => {
  const game = await play(SITE);
  const preview = await game.must('pit rect:-20,10;20,50 depth:10 preview');
  expect([preview.id, game.world.cash, game.world.pits]).toEqual([undefined, 1e6, []]);
  const reply = await game.must('pit rect:-20,10;20,50 depth:10');
  expect(reply).toMatchObject({
    benches: 2,
    ore: preview.ore,
    waste: preview.waste,
    cost: 1e6 - game.world.cash,
  });
  // A hole breaks 45 m³ for $60.
  expect(reply.cost).toBe(Math.round((reply.volume * 60) / 45));
  expect(reply.stripRatio).toBeCloseTo(reply.waste / reply.ore, 1);
  expect((await game.must('plans')).pits[0]).toMatchObject({
    ore: reply.ore,
    ticks: reply.ticks,
    refund: reply.cost,
  });
});

test('an outline that is too small says what it can reach, and can', async () => {
  const game = await play(SITE);
  const { code, depth, message } = await game.run('pit rect:-25,10;25,60 round depth:40');
  expect([code, message]).toEqual(['too_small', expect.stringContaining(`${depth} m, not 40 m`)]);
  expect((await game.run(`pit rect:-25,10;25,60 round depth:${depth + 5} preview`)).code).toBe('too_small');
  expect((await game.must(`pit rect:-25,10;25,60 round depth:${depth}`)).benches).toBe(depth / 5);
  await game.refuses('pit rect:40,40;50,50 depth:5', 'too_small', /no room for a road/);
});

test('bad outlines are refused at the place', async () => {
  const game = await play(`${SITE}\nplace crusher at:-24,-6\ntip rect:16,-50;60,-6\n${SMALL}`);
  await game.refuses('pit path:-60,20;-20,60;-20,20;-60,60 depth:5', 'crossing', /at \(-40, 40\)/);
  await game.refuses('pit path:-60,20;-40,20;-20,20 depth:5', 'crossing');
  await game.refuses('pit path:-60,20;-40,20 depth:5', 'bad_outline');
  await game.refuses('pit rect:30,30;70,60 depth:5', 'outside_area', /at \(64, 30\)/);
  await game.refuses('pit rect:-50,-30;-15,5 depth:5', 'under_building', /crusher/i);
  await game.refuses('pit rect:0,-40;30,-10 depth:5', 'overlap', /tip/);
  await game.refuses('pit rect:5,20;45,60 depth:5', 'overlap', /Push that back/);
  await game.refuses('pit rect:-900,-900;900,900 depth:5', 'too_large');
  await game.refuses('pit depth:5', 'missing_argument');
  await game.refuses('place hut at:-3,20', 'overlap', /still to be mined/);
  await game.refuses('terrain rect:0,20;2,22 void', 'overlap');
  expect((await game.must('pit path:-60,20;-20,20;-20,60;-60,60;-60,20 depth:5')).benches).toBe(1);
});

test('benches are as steep as their rock allows', async () => {
  const volumeIn = async (rock) => {
    const paint = [1, 2, 3].map((bench) => `paint ${rock} rect:-60,-60;60,60 bench:${bench}`).join('\n');
    return (await (await play(`${SITE}\n${paint}`)).must('pit rect:-35,-35;35,35 depth:15 preview')).volume;
  };
  const [fill, shale, limestone] = [
    await volumeIn('fill'),
    await volumeIn('shale'),
    await volumeIn('limestone'),
  ];
  expect([fill < 0.95 * shale, shale < 0.97 * limestone]).toEqual([true, true]);
});

test('the road begins where it is asked to, takes its tier, and is a ramp that can be one-way', async () => {
  const game = await play(EDITOR);
  const { mouth, floor, ramp } = await game.must(
    'pit rect:-40,-25;40,55 round depth:15 as:t3 width:7 mouth:45,15',
  );
  expect(Math.hypot(mouth[0] - 40, mouth[1] - 15)).toBeLessThan(5);
  const ways = async () => [
    (await game.must(`route from:-60,-60 to:${floor} as:t3`)).found,
    (await game.must(`route from:${floor} to:-60,-60 as:t3`)).found,
  ];
  expect(await ways()).toEqual([true, true]);
  await game.must(`one_way id:${ramp} dir:down`);
  expect(await ways()).toEqual([true, false]);
  const steep = await (await play(EDITOR)).must('pit rect:-40,-25;40,55 round depth:15 as:t1');
  expect(steep.length).toBeLessThan(0.8 * game.world.ramps[0].rows);
});

test('a plan with a hill that the crew cannot climb is refused', async () => {
  const game = await play(`${SITE}\nterrain rect:-5,30;5,40 height:12`);
  await game.refuses('pit rect:-25,10;25,60 depth:5', 'unreachable', /can climb to its bench/);
});

test('the crew mines a plan with no more orders, and it goes the same way across saves', {
  tags: 'long',
}, async () => {
  const [game, twin] = [await play(WORKS), await play(WORKS)];
  const quote = await game.must(SMALL);
  for (let n = 0; n < 8; n++) await game.must('step 407\nsave a\nload a');
  expect(await game.hash()).toBe((await twin.must(`${SMALL}\nstep 3256`)).hash);
  const status = await game.must('tick 2400');
  expect(status).toMatchObject({ slips: 0, tows: 0, patterns: 0, alerts: [] });
  expect([status.oreTonnes, status.wasteTonnes]).toEqual([
    expect.closeTo(quote.ore, -0.5),
    expect.closeTo(quote.waste, -0.5),
  ]);
  expect((await game.must(`cell at:${quote.floor}`)).height).toBe(-5);
  expect([(await game.must('plans')).pits[0].state, unaccountedRock(game.world)]).toEqual(['done', 0]);
});

test("the crew's shots are not the player's, and a plan can be paused", { tags: 'long' }, async () => {
  const game = await play(WORKS);
  const { id } = await game.must(SMALL);
  await game.must('tick 10');
  await game.refuses('blast', 'nothing_to_blast', /fires its own/);
  await game.refuses(`cancel id:${game.world.patterns[0].id}`, 'part_of_plan', new RegExp(`pit ${id}`));
  expect((await game.must(`set_pit id:${id} paused:on\ntick 300`)).patterns).toBe(0);
  expect((await game.must('plans')).pits[0].done).toBe(0);
  expect((await game.must('undo\ntick 300\nplans')).pits[0].done).toBeGreaterThan(0);
});

test('a pit that comes first is drilled first', { tags: 'long' }, async () => {
  const firstBlasted = async (priority) => {
    const game = await play(`${WORKS}\n${SMALL}`);
    const { id } = await game.must('pit rect:-60,20;-34,46 round depth:5');
    await game.must(`set_pit id:${id} priority:${priority}\ntick 200`);
    return (await game.must('plans')).pits.map(({ done }) => done > 0);
  };
  expect((await firstBlasted('off'))[0]).toBe(true);
  expect(await firstBlasted('on')).toEqual([false, true]);
});

test('cancelling refunds only the rock that is still in the ground', { tags: 'long' }, async () => {
  const game = await play(WORKS);
  const { cash } = game.world;
  const { id, cost } = await game.must(SMALL);
  await game.must('undo');
  expect([game.world.cash, game.world.pits]).toEqual([cash, []]);
  await game.must('redo\ntick 200');
  const blasted = game.world.terrain.heights.reduce((sum, height) => sum + Math.max(0, -height), 0) / 1000;
  expect(blasted).toBeGreaterThan(300);
  expect(-(await game.must(`cancel id:${id}`)).cost).toBeCloseTo(cost - (blasted * 60) / 45, -0.6);
  expect([game.world.patterns, game.world.ramps.length]).toEqual([[], 1]);
});

test('drilling by hand works inside a plan, which goes on from what that leaves', {
  tags: 'long',
}, async () => {
  const game = await play(WORKS);
  const { floor } = await game.must(SMALL);
  await game.must('drill rect:-4,20;4,28\nblast');
  expect(await game.must('tick 2800')).toMatchObject({ patterns: 0, tows: 0, alerts: [] });
  expect([game.world.pits[0].state, (await game.must(`cell at:${floor}`)).height]).toEqual(['done', -5]);
});

test('a deeper pit carries its road on, and a pushback must take in the old crest', {
  tags: 'long',
}, async () => {
  const game = await play(EDITOR);
  const first = await game.must('pit rect:-28,0;28,56 depth:5');
  const { curve } = game.world.ramps[0].shape;
  const deeper = await game.must(`pushback id:${first.id} depth:10`);
  expect([deeper.ramp, game.world.ramps.length, deeper.benches]).toEqual([first.ramp, 1, 2]);
  expect(game.world.ramps[0].shape.curve.slice(0, curve.length)).toEqual(curve);
  await game.refuses(`pushback id:${first.id} rect:-20,0;50,56`, 'not_wider');
  await game.refuses(`pushback id:${first.id} depth:5`, 'bad_depth');
  await game.refuses(`pushback id:${first.id} depth:10`, 'no_change');
  await game.refuses(`pushback id:${first.id} depth:35`, 'too_small', /farther back/);
  const wider = await game.must(`pushback id:${first.id} rect:-45,-25;45,60 depth:25`);
  expect((await game.must(`route from:-60,-60 to:${wider.floor} as:t1`)).found).toBe(true);
  expect((await game.must('play\ntick 100')).slips).toBe(0);
});

test('a pushback before the work is done costs the difference', async () => {
  const game = await play(SITE);
  const whole = await game.must('pit rect:-25,10;25,60 depth:10 preview');
  const first = await game.must('pit rect:-25,10;25,60 depth:5');
  expect(first.cost + (await game.must(`pushback id:${first.id} depth:10`)).cost).toBeCloseTo(whole.cost, -1);
  await game.must('undo');
  expect(game.world.cash).toBe(1e6 - first.cost);
});

const DRAFT = `${EDITOR}
pit rect:-56,8;-10,54 round depth:10
pit path:10,10;50,14;56,50;20,56 depth:5 later
tip rect:10,-50;50,-12
bolt rect:-60,-10;-40,0
place crusher at:-24,-16`;

quickAndLong(['a.level.json'], ['a.tmx', 'a.tmj', 'link'])(
  'plans, tips and bolts come back whole from %s',
  async (name) => {
    const game = await play(`${DRAFT}\nexport first.level.json`);
    const reply = await game.must(
      name === 'link' ? `open ${(await game.must('link')).fragment}` : `export ${name}\nimport ${name}`,
    );
    await game.must('export second.level.json');
    expect([game.stored['second.level.json'], reply.warnings]).toEqual([
      game.stored['first.level.json'],
      undefined,
    ]);
    const { pits, tips } = await game.must('tick 400\nplans');
    expect([pits[0].state, pits[1].done > 0, tips[0].room < tips[0].capacity]).toEqual(['done', true, true]);
  },
);

test('a pit and a tip can be drawn in Tiled', async () => {
  const game = await play(`${EDITOR}\nexport a.tmj`);
  const map = JSON.parse(game.stored['a.tmj']);
  const object = (id, type, box, more) => {
    const [x, y, width, height] = box.map((metres) => metres * map.tilewidth);
    return { id, type, x, y, width, height, ...more };
  };
  const properties = [{ name: 'depth', type: 'string', value: '10' }];
  map.layers
    .at(-1)
    .objects.push(
      object(900, 'pit', [10, 74, 44, 44], { ellipse: true, properties }),
      object(901, 'tip', [80, 10, 30, 30]),
    );
  game.stored['b.tmj'] = JSON.stringify(map);
  const { pits, tips } = await game.must('import b.tmj\nplans');
  expect([pits, tips]).toMatchObject([[{ depth: 10, state: 'done' }], [{ lifts: 1 }]]);
  const heightAt = async (at) => (await game.must(`cell at:${at}`)).height;
  expect([await heightAt('-32,32'), await heightAt('-52,12')]).toEqual([-10, 0]);
});

test('a level with a damaged plan names it', async () => {
  const game = await play(`${DRAFT}\nexport a.level.json`);
  const damages = [
    (level) => level.pits[1].surface.pop(),
    (level) => level.pits[1].road.curve.splice(3, 2),
    (level) => level.pits[1].crest.push([0, 30], [60, 30]),
    (level) => level.tips[0].levels.reverse(),
    (level) => Object.assign(level.tips[0], { box: [500, 500, 540, 538] }),
    (level) => Object.assign(level, { mining: 'simple' }),
  ];
  for (const damage of damages) {
    const level = JSON.parse(game.stored['a.level.json']);
    damage(level);
    game.stored['b.level.json'] = JSON.stringify(level);
    await game.refuses('import b.level.json', 'bad_level', /pits|tips/);
  }
});

test('a career has the full rules unless told, and ore that goes on down under its first body', async () => {
  const game = await play('new generated seed:3 career:on hidden:off');
  const { mining, lode } = await game.must('status');
  const { layers } = await game.must(`survey at:${lode} depth:22`);
  expect([mining, layers.some(({ rock }) => rock.includes('cobalt'))]).toEqual(['full', true]);
  expect((await game.must('new generated seed:3 career:on mining:simple')).mining).toBe('simple');
  expect((await game.must('new generated seed:3 economy:on')).mining).toBe('simple');
});

test('a pit against the edge of the site is benched on that side too', async () => {
  const game = await play(`${EDITOR}\npit rect:4,4;64,64 depth:15\nplay\nclaim at:70,30`);
  expect((await game.must('cell at:61,30')).height).toBe(-5);
  expect((await game.must('tick 100')).slips).toBe(0);
});

test('a pit is not mined out, or open to a tip, until its rubble has been hauled', async () => {
  const game = await play(`${WORKS}\n${SMALL}`);
  while (game.world.pits[0].state === 'mining') await game.must('tick 20');
  const [{ state, rubble, ticks }] = (await game.must('plans')).pits;
  expect([state, rubble > 500, ticks > 100]).toEqual(['hauling', true, true]);
  await game.refuses('tip rect:-15,9;15,39', 'overlap', /still being mined/);
  expect(
    (await game.must(`cancel id:${game.world.pits[0].id}\ntip rect:-15,9;15,39 preview`)).warnings,
  ).toContainEqual(expect.stringContaining(`${rubble.toLocaleString('en-US')} t of rubble`));
});

test('a pit that was cancelled can be undone, or taken up again with its own road', async () => {
  const game = await play(`${SITE}\nplace crusher at:8,-8\ntip rect:-55,-25;-15,10`);
  const { id, ramp } = await game.must('pit rect:-17,7;17,41 round depth:10');
  const { cost } = await game.must(`tick 300\ncancel id:${id}`);
  expect(await game.must('undo')).toMatchObject({ changed: true, cost: -cost });
  expect((await game.must('redo\ntick 60\nplans')).pits[0].state).toBe('stopped');
  expect(await game.must(`pushback id:${id}`)).toMatchObject({
    ramp,
    depth: 10,
    cost: expect.closeTo(-cost, -1),
  });
});

test('a plan can take another road before it is dug, and why tells of a pause', async () => {
  const game = await play(SITE);
  const { id } = await game.must('pit rect:-20,10;20,50 depth:10 width:3');
  expect((await game.must(`pushback id:${id} width:5 as:t2`)).width).toBe(5);
  expect(await game.must(`set_pit id:${id} paused:on\nwhy`)).toMatchObject({
    waiting: 'pit_paused',
    fixes: [`set_pit id:${id} paused:off`],
  });
});

test("the quote's time and running costs are near what the crew takes", { tags: 'long' }, async () => {
  const game = await play(WORKS.replace('cash:', 'economy:on cash:'));
  const { ticks, running } = await game.must(SMALL);
  while (game.world.pits[0].state !== 'done') await game.must('tick 20');
  const { tick, wages, fuel } = await game.must('status');
  for (const ratio of [tick / ticks, (wages + fuel) / running])
    expect(Math.abs(Math.log(ratio)), `${ratio}`).toBeLessThan(Math.log(1.35));
});

test.each([
  ['first-plan', 'pit rect:-38,-10;-18,10 round depth:5'],
  ['first-plan', 'pit rect:11,-17;45,17 round depth:10'],
  ['mountainside', 'pushback id:12 rect:-12,-7;10,22'],
  ['mountainside', 'tip rect:26,-6;48,19\npushback id:12 rect:-12,-7;22,22 depth:10'],
])('so is its time for the small crew of %s (case %#)', { tags: 'long' }, async (level, orders) => {
  const game = await play(`new level:${level}`);
  game.world.cash = 100_000;
  const { id, ticks } = await game.must(orders);
  const pit = () => game.world.pits.find((each) => each.id === id);
  while (pit().state !== 'done' && game.world.step < 30 * ticks) await game.must('tick 10');
  const ratio = game.world.step / 10 / ticks;
  expect(Math.abs(Math.log(ratio)), `${ratio}`).toBeLessThan(Math.log(1.35));
});
