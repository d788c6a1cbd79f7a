import { expect, test } from 'vitest';
import { prepareForeman } from '../../src/core/features/ramps/foreman.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { EMPTY, play } from '../support/play.ts';

const start = (options = '') => `new flat size:80 cash:40000 progression:on ${options}
  place crusher at:-20,-14
  hire hauler-t3
  drill rect:0,14;12,26
  blast`;

test('the foreman orders one road that the least able vehicle climbs, and says what and why', async () => {
  const game = await play(start());
  const status = await game.must('tick 500');
  expect(game.world.ramps).toHaveLength(1);
  expect(status.foreman).toMatch(/140 jobs at .* tier 3 machines, so I ordered .* Ramp \d+: 18 m .* \$1,620/);
  expect(status.oreTonnes).toBeGreaterThan(0);
  expect((await game.must('route from:-25,0 to:6,20 as:t3')).found).toBe(true);
});

test('planning that is done between steps is spread over those before the round, and changes nothing', async () => {
  const [plain, prepared] = [await play(start('build:instant')), await play(start('build:instant'))];
  const pieces = [];
  for (let step = 0; step < 520; step++) {
    while (prepareForeman(prepared.mine)) pieces.push(step);
    for (const { mine } of [plain, prepared]) advance(mine, 1);
  }
  expect(prepared.world.ramps).toHaveLength(1);
  expect(prepared.world).toEqual(plain.world);
  expect(pieces.slice(0, 5)).toEqual([439, 440, 440, 440, 441]);
  expect(pieces.at(-1)).toBe(499);
});

test('the foreman can be switched off, and does nothing off a progression site', async () => {
  const off = await play(`${start('foreman:off')}\ntick 200`);
  const plain = await play(`${start().replace('progression:on', '')}\ntick 200`);
  expect([off.world.ramps, plain.world.ramps]).toEqual([[], []]);
  await off.must('foreman on\ntick 50');
  expect(off.world.ramps).toHaveLength(1);
});

test('the foreman keeps a cash reserve, and tries again when there is more', async () => {
  const game = await play(start().replace('40000', '19000'));
  expect((await game.must('tick 200')).foreman).toMatch(/\$1,620, and I keep \$1,400 in hand/);
  expect(game.world.ramps).toEqual([]);
  await game.must('dismiss id:1\ntick 50');
  expect(game.world.ramps).toHaveLength(1);
});

test('with two floors the larger comes first, and one road is in flight at a time', {
  tags: 'long',
}, async () => {
  const game = await play(
    `${start('foreman:off')}\ndrill rect:20,-30;26,-24\nblast\ntick 200\ndismiss id:2\nhire digger-t1\nforeman on`,
  );
  const inFlight = new Set();
  for (let n = 0; n < 60; n++) {
    await game.must('tick 5');
    inFlight.add(game.world.ramps.filter(({ work }) => work).length);
  }
  expect(inFlight).toEqual(new Set([0, 1]));
  expect(game.world.ramps.slice(0, 2).map(({ shape }) => shape.path.at(-1)[1] > 0)).toEqual([true, false]);
});

test('a ramp that no digger can reach neither holds the foreman up nor is built over', async () => {
  const game = await play(
    `${start()}\nterrain rect:22,22;40,40 height:9\nbuild_ramp start:26,30 end:36,30 depth:2 width:3\ntick 300`,
  );
  expect(game.world.ramps.map(({ work }) => work?.done ?? 'dug')).toEqual([0, 'dug']);
});

test('a floor that cannot be planned is not planned again until the world changes', async () => {
  const game = await play(
    'new flat size:24 build:instant progression:on cash:90000\nrally at:-9,-9\ntick 5\ndrill rect:2,2;12,12 depth:15\nblast\ntick 20\nterrain rect:-12,0;2,12 void\nterrain rect:2,-12;12,2 void\nterrain rect:-12,-1;2,0 void',
  );
  expect((await game.must('tick 50')).foreman).toMatch(/no road to offer/);
  const { graph } = game.mine.nav;
  let plans = 0;
  // Only planning asks for the site's obstacles.
  Object.defineProperty(game.world, 'buildings', {
    value: Object.assign([], { map: () => [plans++].slice(1) }),
  });
  await game.must('tick 200');
  expect([plans, game.mine.nav.graph]).toEqual([0, graph]);
  await game.must('terrain rect:-12,-12;-11,-11 height:0.1\ntick 50');
  expect(plans).toBeGreaterThan(0);
});

test('what the foreman does is the same across a save and load at any moment', { tags: 'long' }, async () => {
  const game = await play(start());
  for (let n = 0; n < 19; n++) await game.must('step 83\nsave a\nload a');
  expect(game.world.ramps).toHaveLength(1);
  expect(await game.hash()).toBe((await (await play(start())).must(`step ${19 * 83}`)).hash);
});

test('suggestions are the cheapest, the shortest haul and a two-lane road, as commands that work', async () => {
  const script = `${EMPTY} progression:on\nterrain rect:-4,0;16,20 height:-5\nplace crusher at:-30,24`;
  const game = await play(script);
  const hash = await game.hash();
  const { roads } = await game.must('suggest_road at:6,10 as:t2');
  expect(await game.hash()).toBe(hash);
  expect([roads[0].aim, roads.at(-1).aim]).toEqual(['cheapest', 'two-lane']);
  for (const { aim, command, cost } of roads) {
    const copy = await play(script);
    expect(await copy.must(command)).toMatchObject({ cost, lanes: { t2: aim === 'two-lane' ? 2 : 1 } });
    expect((await copy.must('route from:-25,-25 to:6,10 as:t2')).found).toBe(true);
  }
  expect((await game.must('suggest_road at:-20,-20')).reason).toBe('already_reachable');
  expect((await game.must('terrain rect:25,-25;26,-24 height:-5\nsuggest_road at:25,-25')).reason).toBe(
    'no_room',
  );
});

test('a deep pit in a tight claim gets a road of more than one lap', async () => {
  const game = await play(
    'new flat size:44 crew:none build:instant cash:90000 progression:on\nterrain rect:-5,-5;5,5 height:-50',
  );
  const { roads } = await game.must('suggest_road at:0,0 as:t3');
  expect(await game.must(roads[0].command)).toSatisfy(({ legs, length }) => legs > 4 && length > 4 * 41);
  const [x, y] = game.world.ramps[0].shape.path[0];
  expect((await game.must(`route from:${x},${y} to:0,0 as:t3`)).found).toBe(true);
});

test('with no digger the foreman orders nothing, and says why', async () => {
  const game = await play(`${start()}\ndismiss id:2`);
  expect((await game.must('tick 250')).foreman).toMatch(/no digger/);
  expect(game.world.ramps).toEqual([]);
});
