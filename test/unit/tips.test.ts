import { expect, test } from 'vitest';
import { tipLoad, tipSite } from '../../src/core/features/tips/filling.ts';
import { setDown } from '../../src/core/traffic/set-down.ts';
import { play, unaccountedRock } from '../support/play.ts';
import { wallStrains } from '../support/wall-oracle.ts';

const SITE = 'new flat size:128 mining:full build:instant cash:1000000 progression:on';
/** Some 2,600 m³ of broken waste, with a road out. */
const WASTE = `${SITE}
level ore:painted
pit rect:-13,11;13,37 round depth:5
hire hauler-t1
hire hauler-t1
hire digger-t1`;

test('the bottomless dump is not offered', async () => {
  await (await play(SITE)).refuses('place dump at:20,20', 'not_allowed', /tip/);
  const game = await play(WASTE);
  expect((await game.must('tick 5')).alerts[0].message).toContain('It needs a tip');
});

test('a tip rises as real ground with a road up it, warns before it is full, and then says that it is', async () => {
  const game = await play(WASTE);
  const { capacity, volume, height, id } = await game.must('tip rect:14,-24;40,2');
  const codes = [];
  while (!codes.includes('no_outlet') && game.world.step < 40_000)
    codes.push(...(await game.must('tick 30')).alerts.map(({ code }) => code));
  expect(codes.indexOf('tip_filling')).toBeLessThan(codes.indexOf('no_outlet') - 2);
  expect(codes).toContain('tip_filling');
  const { wasteTonnes, tows, slips, alerts } = await game.must('status');
  expect(alerts.find(({ code }) => code === 'no_outlet').message).toContain('Every tip is full');
  const heaped = game.world.terrain.heights.reduce((sum, each) => sum + Math.max(0, each), 0);
  expect([heaped, game.world.ledger.imported, unaccountedRock(game.world), tows, slips]).toEqual([
    volume * 1000,
    0,
    0,
    0,
    0,
  ]);
  expect(wasteTonnes / capacity).toBeCloseTo(1, 0.5);
  expect((await game.must('cell at:29,-11')).height).toBe(height);
  const { path } = game.world.ramps.find((ramp) => ramp.id === game.world.tips[0].ramp).shape;
  expect((await game.must(`route from:0,0 to:${path[0]} as:t1`)).found).toBe(true);
  expect((await game.must(`cancel id:${id}`)).cost).toBe(0);
  expect((await game.must('tip rect:-44,-24;-14,6\ntick 200')).wasteTonnes).toBeGreaterThan(
    wasteTonnes + 100,
  );
});

test('a big tip has lifts of 5 m, and is stable', async () => {
  const game = await play(SITE);
  expect(await game.must('tip rect:5,-62;62,-5 as:t3')).toMatchObject({ height: 10, lifts: 2 });
  const load = { shale: 1e9 };
  tipLoad(game.mine, game.world.tips[0], load, [0, 0]);
  expect([(await game.must('plans')).tips[0].room, [...wallStrains(game.mine, { quick: true })]]).toEqual([
    0,
    [],
  ]);
  const { path } = game.world.ramps[0].shape;
  expect((await game.must(`route from:0,10 to:${path[0]} as:t3`)).found).toBe(true);
});

test('a tip in a dead pit says what it buries, holds more, and is filled from the rim', {
  tags: 'long',
}, async () => {
  const game =
    await play(`${SITE}\nedit\npaint gold rect:30,20;40,30 bench:3\nlevel ore:painted\npit rect:16,6;54,44 depth:10\nplay
pit rect:-33,11;-7,37 round depth:5`);
  const flat = await game.must('tip rect:12,-50;58,-4 preview');
  const reply = await game.must('tip rect:12,2;58,48');
  expect(reply.buries).toBeCloseTo(100 * 5 * 3.1, -2.5);
  expect([flat.buries, reply.capacity > 1.5 * flat.capacity, reply.warnings]).toEqual([
    0,
    true,
    [expect.stringContaining('bury ramp')],
  ]);
  const status = await game.must('tick 900');
  expect([status.wasteTonnes > 1000, status.tows, status.slips, status.stuck]).toEqual([true, 0, 0, 0]);
  expect(Math.max(...game.world.terrain.heights)).toBe(0);
  expect(game.world.agents.filter(({ at }) => at[0] > 12_000 && at[2] < -1000)).toEqual([]);
});

test('a tip takes land, and gives it up when it is closed', async () => {
  const game = await play(`${SITE}\nplace crusher at:-24,-6\npit rect:-13,11;13,37 depth:5 later`);
  await game.refuses('tip rect:-40,-30;-10,0', 'under_building');
  await game.refuses('tip rect:0,30;30,60', 'overlap', /still being mined/);
  await game.refuses('tip rect:-10,-20;10,4', 'overlap', /flag/);
  await game.refuses('tip rect:50,50;70,70', 'outside_area');
  await game.refuses('tip rect:50,50;54,54', 'too_small');
  const { id, cost } = await game.must('tip rect:20,-40;50,-10');
  expect(cost).toBe(900);
  await game.refuses('tip rect:40,-20;60,0', 'overlap');
  await game.refuses('place hut at:30,-30', 'overlap', /tip/);
  await game.refuses('level mining:simple', 'not_allowed');
  expect((await game.must(`cancel id:${id}`)).cost).toBe(-900);
  await game.must('place hut at:30,-30');
});

test('a tip waits for those who are in the pit before it buries their road', { tags: 'long' }, async () => {
  const game = await play(
    `${SITE}\nlevel ore:painted\nhire hauler-t1\nhire hauler-t1\nhire digger-t1\npit rect:-15,10;15,40 round depth:5\ntip rect:20,-40;50,-10\ntick 200`,
  );
  await game.must(
    `cancel id:${game.world.pits[0].id}\ncancel id:${game.world.tips[0].id}\ntip rect:-17,8;17,42`,
  );
  for (let n = 0; n < 30; n++) expect(await game.must('tick 30')).toMatchObject({ stuck: 0, tows: 0 });
  expect(game.world.tips[0].received).toBeGreaterThan(0);
});

test('a hauler that is left on one lift is not shut in by the next', {
  tags: 'long',
}, async () => {
  const script = `new generated seed:2 size:256 mining:full progression:on cash:100000
tip rect:-104,-112;-24,-32 as:t2 mouth:0,24`;
  const [full, game] = [await play(script), await play(script)];
  tipLoad(full.mine, full.world.tips[0], { shale: 1e9 }, [0, 0]);
  const { graph, moves, regions } = full.mine.nav.network('t2');
  const [, lift] = full.world.tips[0].levels;
  const pocket = Array.from({ length: graph.cellCount }, (_, cell) => cell).find(
    (cell) =>
      graph.heightOf(cell) === lift && moves.canStand(cell) && regions.regionOf(cell) !== regions.main,
  );
  expect(pocket).toBeDefined();

  const { mine, world } = game;
  const tipOne = () => tipLoad(mine, world.tips[0], { shale: 400_000 }, [0, 0]);
  while (tipSite(mine, world.tips[0]).z <= lift) tipOne();
  const hauler = mine.roster.get((await game.must('buy hauler-t2')).id);
  setDown(mine, hauler, pocket);
  const isJoined = async () =>
    (await game.must(`route from:${hauler.at[0] / 1000},${hauler.at[1] / 1000} to:${world.rally} as:t2`))
      .found;
  expect(await isJoined()).toBe(true);
  while (tipSite(mine, world.tips[0])) tipOne();
  expect(await isJoined()).toBe(true);
});

test('a machine that is cut off can be towed from its alert', async () => {
  const game = await play(
    `${SITE}\nedit\nterrain rect:10,10;20,20 height:-5\nspawn hauler-t1 at:15,15\nplay`,
  );
  const { offers } = (await game.must('tick 30')).alerts.find(({ code }) => code === 'agent_stuck');
  expect(offers).toMatchObject([{ cost: 150 }]);
  await game.must(offers[0].fixes.join('\n'));
  expect((await game.must('tick 30')).stuck).toBe(0);
});

test('a hauler is not cut off by the heap that rises under it', { tags: 'long' }, async () => {
  const game = await play(`${SITE}\ntip rect:10,-40;62,12`);
  const { mine, world } = game;
  const hauler = mine.roster.get((await game.must('buy hauler-t1')).id);
  const { graph } = mine.nav;
  for (let n = 0; tipSite(mine, world.tips[0]); n++) {
    const [x, y] = [14 + ((7 * n) % 44), -36 + ((13 * n) % 44)];
    if (!(await game.must(`route from:${x + 0.5},${y + 0.5} to:0,0 as:t1`)).found) {
      tipLoad(mine, world.tips[0], { shale: 30_000 }, [x, y]);
      continue;
    }
    setDown(mine, hauler, graph.cellAt(x, y));
    tipLoad(mine, world.tips[0], { shale: 140_000 }, [x, y]);
    const from = `${hauler.at[0] / 1000},${hauler.at[1] / 1000}`;
    expect((await game.must(`route from:${from} to:0,0 as:t1`)).found, from).toBe(true);
  }
});
