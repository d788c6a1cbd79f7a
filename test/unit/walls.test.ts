import { expect, test } from 'vitest';
import { EMPTY, play, unaccountedRock } from '../support/play.ts';

const FULL = `${EMPTY} mining:full`;
const SHAFT = 'drill rect:-8,8;8,24 depth:12\nblast';
/** Two benches of one rock, with a berm so many metres wide between them. */
const benched = (rock, berm) => `${FULL}
paint ${rock} rect:-30,-30;30,30 bench:1
paint ${rock} rect:-30,-30;30,30 bench:2
terrain rect:-20,-20;20,20 height:-5
terrain rect:${berm - 20},${berm - 20};${20 - berm},${20 - berm} height:-10`;

test('a face of 8 m stands in any rock, and a higher one does not', async () => {
  const game = await play(
    `${FULL}\npaint fill rect:-30,-30;30,30 bench:2\nterrain rect:-20,-20;-10,-10 height:-8\ntick 120`,
  );
  expect(await game.must('slope at:-20,-15')).toMatchObject({ stable: true, angle: 0 });
  expect(await game.must('terrain rect:10,10;20,20 height:-8.1\nslope at:10,15')).toMatchObject({
    stable: false,
    angle: 90,
  });
  expect((await game.must('tick 120')).slips).toBe(1);
});

test.each([
  ['fill', 37, 7],
  ['shale', 45, 5],
  ['redbed', 50, 5],
  ['sandstone', 55, 4],
  ['limestone', 65, 3],
  ['copper', 65, 3],
])('a wall of %s leans %i° at most, which takes berms of %i m', async (rock, limit, berm) => {
  const slopeWith = async (width) => (await play(benched(rock, width))).must('slope at:-21,0');
  const angleOf = (width) => expect.closeTo((Math.atan(5 / width) * 180) / Math.PI, 0);
  expect(await slopeWith(berm)).toMatchObject({ stable: true, limit, angle: angleOf(berm) });
  expect(await slopeWith(berm - 1)).toMatchObject({ stable: false, limit, angle: angleOf(berm - 1) });
});

test('a natural cliff never slips, even with a bench cut at its foot', async () => {
  const game = await play(`${FULL}\nterrain rect:10,-30;30,30 height:30\ndrill rect:-5,-10;10,10\nblast`);
  expect((await game.must('tick 200')).slips).toBe(0);
  expect((await game.must('slope at:10,0')).stable).toBe(true);
});

test('under the simple rules nothing is warned of or slips, and the new orders are refused', async () => {
  const game = await play(EMPTY);
  expect((await game.must('drill rect:-8,8;8,24 depth:12')).warnings).toBeUndefined();
  expect(await game.must('blast\ntick 200')).toMatchObject({ slips: 0, mining: 'simple' });
  for (const line of ['bolt rect:0,0;5,5', 'tip rect:-30,-30;-5,-5', 'pit rect:-30,-30;0,0 depth:5'])
    await game.refuses(line, 'not_allowed', /full mining rules/);
  expect((await game.must('level mining:full\ntick 100')).slips).toBe(1);
});

test('the ghost gives the tonnes that fall 90 s after the crack, as loose ground', async () => {
  const game = await play(FULL);
  const { wouldSlip, warnings } = await game.must('drill rect:-8,8;8,24 depth:12');
  expect(warnings[0]).toContain(`${wouldSlip.toLocaleString('en-US')} t would slip`);
  const said = [];
  game.mine.listeners.add(({ kind, message }) => kind === 'slipped' && said.push(message));
  const warned = await game.must('blast\ntick 90');
  expect([warned.slips, warned.alerts[0].code]).toEqual([0, 'wall_cracked']);
  expect((await game.must('tick 1')).slips).toBe(1);
  expect(said).toEqual([expect.stringContaining(`${wouldSlip.toLocaleString('en-US')} t`)]);
  expect((await game.must('survey at:-7,16')).layers[0].rock).toBe('fill');
  expect((await game.must('cell at:-7,16')).height).toBeGreaterThan(-11);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('a second bench is safe away from the first wall, and is warned of at its foot', async () => {
  const game = await play(`${FULL}\nterrain rect:-20,-20;0,20 height:-5`);
  expect((await game.must('drill rect:-14,-6;-6,6')).wouldSlip).toBeUndefined();
  expect((await game.must('drill rect:-6,-6;0,6')).wouldSlip).toBeGreaterThan(0);
});

test('a wall that is stepped back in time does not slip', async () => {
  const game = await play(`${FULL}\n${SHAFT}\ntick 60\ndrill rect:-16,0;16,32\nblast\ntick 2`);
  expect(game.world.walls.cracks).toEqual([]);
  expect((await game.must('tick 100')).slips).toBe(0);
});

test('bolts add 15°, are paid for once by area, and are the fix that is offered where they hold', async () => {
  const game = await play(benched('shale', 3));
  const [{ offers }] = (await game.must('tick 2')).alerts;
  const { cash } = game.world;
  await game.must(offers[0].fixes.join('\n'));
  expect(cash - game.world.cash).toBe(offers[0].cost);
  expect((await game.must('tick 120')).slips).toBe(0);
  expect((await game.must('bolt rect:26,26;30,30')).cost).toBe(16 * 6);
  expect((await game.must('bolt rect:26,26;31,30')).cost).toBe(4 * 6);
  await game.refuses('bolt rect:27,27;29,29', 'no_change');
  expect(await game.must('bolt rect:-32,-32;32,32\nslope at:-21,0')).toMatchObject({
    stable: true,
    limit: 60,
  });
});

test('bolts do not hold a sheer wall, and say so', async () => {
  const game = await play(`${FULL}\n${SHAFT}`);
  expect((await game.must('tick 2')).alerts[0]).toMatchObject({ code: 'wall_cracked', offers: [] });
  expect((await game.must('bolt rect:-20,0;20,31')).warnings).toEqual([expect.stringContaining('Even with')]);
  expect((await game.must('tick 100')).slips).toBe(1);
});

test('a slip buries a road, but only once everyone has left the ground that it cuts off', async () => {
  const game = await play(`new flat size:96 mining:full build:instant cash:1000000
drill rect:-8,20;8,36 depth:12
blast
build_ramp start:0,-6 end:0,21 depth:12
rally at:0,30
hire hauler-t1
hire shotfirer
tick 60`);
  const isDown = ({ at }) => at[2] < -9000;
  expect(game.world.agents.some(isDown)).toBe(true);
  await game.must('tick 31');
  while (game.world.walls.cracks.length > 0) await game.must('step 1');
  expect(game.world.agents.filter(isDown)).toEqual([]);
  expect((await game.must('route from:0,-10 to:0,28 as:t1')).found).toBe(false);
  expect(await game.must('tick 400')).toMatchObject({ slips: 1, tows: 0, stuck: 0 });
});

test('no building is undermined or buried', async () => {
  const game = await play(`${FULL}\nplace crusher at:10,10`);
  await game.refuses('drill rect:-8,8;8,24 depth:12', 'under_building', /crusher.* on a wall/i);
  await game.must(
    'level mining:simple\nterrain rect:-8,0;8,24 height:-15\nplace hut at:-7,10\nlevel mining:full',
  );
  const heights = async () =>
    Promise.all(['9,12', '12,12', '-6,11'].map(async (at) => (await game.must(`cell at:${at}`)).height));
  expect(await heights()).toEqual([0, 0, -15]);
  expect((await game.must('tick 300')).slips).toBe(1);
  expect([await heights(), game.world.walls.cracks]).toEqual([[0, 0, -15], []]);
});

test('a crack, and the clearing of the ground under it, go on across a save', { tags: 'long' }, async () => {
  const script = `new flat size:64 mining:full build:instant\nterrain rect:3,-8;19,8 height:-14`;
  const game = await play(script);
  for (let n = 0; n < 14; n++) await game.must('step 75\nsave a\nload a');
  expect(await game.must('status')).toMatchObject({
    slips: 1,
    hash: (await (await play(script)).must('step 1050')).hash,
  });
});

test('land that is bought beside a deep hole has a wall, which is checked', async () => {
  const game = await play(`${FULL}\ndrill rect:20,0;32,12 depth:15\nblast\ntick 100`);
  expect((await game.must('claim at:40,6\ntick 100')).slips).toBe(2);
});

test("a building's pad that deepens a wall is warned of, and so is ground that a designer lowers", async () => {
  const game = await play(
    `${FULL}\nterrain rect:-20,-20;0,20 height:-7.5\nterrain rect:-20,-20;-3,20 height:-8`,
  );
  expect((await game.must('place hut at:-6,0 z:-9')).wouldSlip).toBeGreaterThan(0);
  expect((await game.must('terrain rect:10,10;20,20 height:-12')).wouldSlip).toBeGreaterThan(0);
});
