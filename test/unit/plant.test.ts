import { expect, test } from 'vitest';
import { packOf } from '../../src/core/game/packs.ts';
import { heightAt } from '../../src/core/state/terrain.ts';
import { litresOf } from '../../src/core/terrain/rock.ts';
import { fillHoppers } from '../support/plants.ts';
import { EMPTY, play, unaccountedRock } from '../support/play.ts';

const FULL = `${EMPTY} mining:full economy:on`;
/** Ids 1 and 2. The crusher's outlet is at -13,-18, half a metre up. */
const CRUSHING = `${FULL}\nplace hopper at:-20,-20\nplace jaw-crusher at:-16,-19.5`;
/** The load-out is 3, the belt 4, and the operator 5. */
const LINE = `${CRUSHING}\nplace load-out at:10,-19.5\nbelt path:-12.5,-18;9.5,-18\nhire operator\ntick 20`;
/** 28 t of copper ore, worth $308. */
const COPPER = { copper: 10_000 };

async function fed(script, rock = COPPER, pack = undefined) {
  const game = await play(script, {}, pack);
  fillHoppers(game.mine, rock);
  return game;
}

const unitOf = async (game, kind) => (await game.must('plant')).units.find((unit) => unit.kind === kind);
const shapesOf = ({ world }) => world.pieces.map(({ building, of, ...shape }) => shape);

test('ore goes from hopper to load-out at the speed of the belt, and is paid for there', async () => {
  const game = await fed(LINE);
  expect((await game.must('tick 8')).oreTonnes).toBe(0);
  expect((await unitOf(game, 'belt')).tonnes).toBe(28);
  expect((await game.must('tick 12')).oreTonnes).toBe(28);
  expect(game.world.ledger.earned).toBe(308);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('a line passes the rate of its slowest machine, and pays for running and for lifting', async () => {
  const game = await play(LINE);
  const sold = [];
  for (let tick = 1; tick <= 120; tick++) {
    fillHoppers(game.mine, COPPER);
    const { oreTonnes } = await game.must('tick 1');
    if (tick % 60 === 0) sold.push([oreTonnes, game.world.books.power / 1000]);
  }
  expect(sold[1][0] - sold[0][0]).toBeCloseTo(720, -1);
  // The crusher, the belt's drive, the load-out at four fifths of its rate, and 3 m of lift.
  expect(sold[1][1] - sold[0][1]).toBeCloseTo(300 + 20 + 4.8 + 720 * 3 * 0.03, 0);
});

test('a belt keeps to its slope, takes only crushed rock, and a chute only falls', async () => {
  const game = await play(`${CRUSHING}\nplace hopper at:0,10`);
  await game.refuses('belt path:0,0,0;10,0,3.5', 'too_steep', /18° at most, and this climbs at 19°/);
  await game.refuses('belt path:4.5,12;14,12', 'not_crushed', /takes only crushed rock/);
  await game.refuses('chute path:0,0,1;4,0,1', 'too_steep', /only falls.*is level/);
  await game.refuses('chute path:0,0,0;1,0,3', 'too_steep', /climbs/);
  await game.refuses('belt path:0,0,13;9,0,13', 'too_high', /12 m/);
  await game.refuses('belt path:0,0,-1;9,0,-1', 'in_rock');
  await game.refuses('belt path:0,0,0;9,0,0;9,5,0;4,5,0;4,-5,0', 'bad_shape', /runs into itself/);
  await game.refuses('belt path:0,0,0;0,0,0', 'bad_shape', /same place/);
  await game.refuses('belt path:0,0', 'bad_shape', /2 to 100/);
  await game.refuses('belt path:0,0;900,0', 'outside_area');
  await game.refuses('belt path:-25,-18,1;-5,-18,1', 'overlap', /hopper 1/);
  await game.refuses('belt path:-12.5,-18,2;0,-18,2', 'not_joined', /higher/);
  expect((await game.must('belt path:0,0,0;10,0,3')).id).toBeGreaterThan(0);
  await (await play(EMPTY)).refuses('belt path:0,0,0;9,0,0', 'not_allowed', /full mining/);
  await (await play(EMPTY)).refuses('place small-mill at:0,0', 'not_allowed', /full mining/);
  await (await play(`${FULL}\nallow crusher off`)).refuses('place small-mill at:0,0', 'not_allowed');
});

test('a belt is paid for by the metre, with its drive, its turns and its trestles', async () => {
  const game = await play(FULL);
  expect((await game.must('belt path:0,0,0;20,0,0')).cost).toBe(600 + 20 * 35);
  expect((await game.must('belt path:0,4,0;10,4,0;10,14,0')).cost).toBe(600 + 20 * 35 + 150);
  expect((await game.must('belt path:0,-4,5;20,-4,5')).cost).toBe(600 + 20 * (35 + 5 * 4));
});

test('trucks pass under a belt with clearance, and people cross a low one by a catwalk', async () => {
  const across = (z) => play(`${FULL}\nbelt path:-31.5,0,${z};31.5,0,${z}`);
  const passes = async (game, body) => (await game.must(`route from:0,-9 to:0,9 as:${body}`)).found;
  const [low, middling, high] = [await across(0), await across(2.5), await across(3)];
  const all = async (game) => [await passes(game, 'walker'), await passes(game, 't3')];
  expect([await all(low), await all(middling), await all(high)]).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  await low.must('floor rect:4,-1;5,1 z:1\nstairs at:4,-2 z:0 to:1 rot:90\nstairs at:4,1 z:0 to:1 rot:270');
  expect(await all(low)).toEqual([true, false]);
});

test('a belt must clear a road by 3 m, and rises to do so when it finds its own heights', async () => {
  const game = await play(`${FULL}\nedit\nbuild_ramp start:0,-20 end:0,20 depth:2`);
  await game.refuses('belt path:-20,-10,1;20,-10,1', 'too_low', /clear a road by 3 m/);
  const { path } = await game.must('belt path:-20,-10;20,-10');
  expect([path[0][2], path.at(-1)[2]]).toEqual([0, 0]);
  expect((await game.must('route from:0,-24 to:0,15 as:t3')).cost).toBeLessThan(45);
});

test('with find, a belt goes round what is in its way, and the long way up what is too steep', async () => {
  const game = await play(`${CRUSHING}\nplace bin at:-8,-19.5\nwall from:-10,-26 to:-10,-12 height:9`);
  await game.refuses('belt path:-12.5,-18;-8.5,-18', 'too_steep');
  const reply = await game.must('belt path:-12.5,-18;-8.5,-18 find');
  expect(reply).toMatchObject({ from: 'jaw crusher', to: 'bin' });
  expect(reply.length).toBeLessThan(30);
});

test('ore is sold only on ground that has not been dug down, however it gets there', async () => {
  const game = await play(
    `${FULL}\nterrain rect:0,0;24,24 height:-5\nplace crusher at:-20,0\nplace load-out at:-20,10`,
  );
  for (const line of [
    'place crusher at:8,8',
    'place load-out at:8,8',
    'place load-out at:8,8 z:0',
    'place small-mill at:4,4',
    'move id:1 at:8,8',
    'move id:2 at:8,8',
  ])
    await game.refuses(line, 'dug_ground', /only at the surface/);
  await game.must('place hopper at:8,8');
  await (await play(`${EMPTY}\nterrain rect:0,0;24,24 height:-5`)).must('place crusher at:8,8');
});

test('the all-in-one crusher takes 300 t a minute under the full rules, and flow says so', {
  tags: 'long',
}, async () => {
  const crew = `${'hire digger-t2\n'.repeat(2)}${'hire hauler-t2\n'.repeat(6)}hire rig-t3\nhire shotfirer\nhire shotfirer`;
  const site = (rules) =>
    play(
      `new flat size:96 crew:none cash:1000000 mining:${rules}\nedit\nterrain rect:-14,10;14,38 height:4\npaint copper rect:-14,10;14,38 bench:0\nbuild_ramp start:10,35 end:26,35 depth:4\nplay\n${crew}\nplace crusher at:-4,-8\ndrill rect:-14,10;14,30 depth:4\nblast\ntick 420`,
    );
  const [full, simple] = [await (await site('full')).must('flow'), await (await site('simple')).must('flow')];
  expect(full).toMatchObject({ limit: 'outlet', message: expect.stringContaining('takes 300 t a minute') });
  expect(Math.abs(full.oreRate - 300)).toBeLessThan(40);
  expect(simple.oreRate).toBeGreaterThan(450);
});

test('moved plant stands until the crew has put it up, and moving it buys no refund', async () => {
  const game = await play(`${LINE}\nplace crusher at:-20,10\nhire builder\nlevel build:crew`);
  const before = await game.hash();
  await game.must('move id:3 at:10,0');
  expect((await unitOf(game, 'load-out')).state).toBe('unbuilt');
  await game.refuses('cancel id:3', 'finished');
  expect((await game.must('demolish id:3')).cost).toBe(-(3500 + 48) / 2);
  await game.must('undo\nundo');
  expect(await game.hash()).toBe(before);
  await game.must('redo\ntick 60');
  expect((await unitOf(game, 'load-out')).state).toBe('starved');
  expect((await game.must('undo')).changed).toBe(false);
  await game.must('move id:6 at:-20,20');
  expect((await game.must('pieces id:6')).pieces.map(({ built }) => built)).toContain(false);
  await game.must('tick 100');
  expect(game.world.pieces.every(({ work, moved }) => !work && !moved)).toBe(true);
});

test('a machine stops unless someone can walk to its controls', async () => {
  const game = await fed(
    `${FULL}\nplace hopper at:-20,-20 z:3\nplace jaw-crusher at:-16,-19.5 z:3\nfloor rect:-16,-16.5;-13,-15.5 z:3\nplace load-out at:-13,-19.5\ntick 1`,
  );
  expect((await game.must('tick 60\nwhy')).message).toMatch(
    /Jaw crusher 2 is stopped: nobody can walk to its controls/,
  );
  await game.must('stairs at:-13,-16.5 to:3 rot:180');
  expect((await game.must('tick 5\nwhy')).fixes).toEqual(['hire operator']);
  expect((await game.must('hire shotfirer\ntick 60')).oreTonnes).toBe(28);
});

test('a line with a loose end backs up, says why, and the fix mends it', async () => {
  const game = await fed(`${CRUSHING}\nplace load-out at:10,0\nhire operator\ntick 20`);
  fillHoppers(game.mine, { copper: 1e6 });
  const why = await game.must('tick 30\nwhy');
  expect(why).toMatchObject({
    waiting: 'plant_stopped',
    message: expect.stringContaining('nothing takes the copper ore from its outlet'),
  });
  expect((await unitOf(game, 'hopper')).text).toMatch(/^Backed up. Jaw crusher 2 is stopped/);
  expect((await game.must('flow')).plant.map(({ state }) => state).sort()).toEqual([
    'blocked',
    'blocked',
    'starved',
  ]);
  await game.must(`${why.fixes.join('\n')}\ntick 80`);
  expect(game.world.stocks).toSatisfy((stocks) =>
    Object.values(stocks).every(({ state }) => state === 'starved'),
  );
});

test('haulers leave a hopper that is jammed for an outlet that works', { tags: 'long' }, async () => {
  const game = await play(
    `new generated seed:7 size:128 mining:full build:instant cash:100000\nplace hopper at:14,-4\nplace crusher at:-4,-30\ntip rect:-58,6;-22,42\nlevel build:crew\npit rect:-17,7;17,41 round depth:10\ntick 1100`,
  );
  expect((await unitOf(game, 'hopper')).tonnes).toBeGreaterThan(390);
  expect((await game.must('status')).oreTonnes).toBeGreaterThan(300);
  expect(unaccountedRock(game.world)).toBe(0);
});

test.each([
  ['lean', ['lean-copper']],
  ['plain', ['copper', 'gold']],
  ['rich', ['rich-copper']],
  ['copper', ['copper', 'lean-copper', 'rich-copper']],
])('a screen set to %s sends %j out of its side', async (setting, sorted) => {
  const rock = { copper: 1000, gold: 2000, 'lean-copper': 3000, 'rich-copper': 4000 };
  const game = await fed(
    `${CRUSHING}\nplace screen at:-4,-19\nplace load-out at:14,-19.5\nplace bin at:-3.5,0\nbelt path:-12.5,-18;-4.5,-18\nbelt path:0.5,-18;13.5,-18\nbelt path:-2,-16.5;-2,-0.5\nadjust waste id:3\nadjust ${setting} id:3\nhire operator\ntick 1`,
    rock,
  );
  await game.must('tick 90');
  const part = (isSorted) =>
    Object.fromEntries(Object.entries(rock).filter(([id]) => sorted.includes(id) === isSorted));
  expect([(await unitOf(game, 'bin')).rock, game.world.ledger.crushed]).toEqual([part(true), part(false)]);
});

test('a mill makes concentrate that is worth more, and haulers take its tailings to the tip', async () => {
  const game = await fed(
    `${FULL}\ntip rect:2,2;30,30\nplace small-mill at:-28,-24\nhire operator\nhire hauler-t1\ntick 1`,
    { 'lean-copper': 100_000 },
  );
  const { oreTonnes } = await game.must('tick 500');
  const { crushed, dumped, earned } = game.world.ledger;
  expect([Object.keys(crushed), Object.keys(dumped)]).toEqual([['copper-concentrate'], ['tailings']]);
  expect(litresOf(crushed) + litresOf(dumped)).toBe(100_000);
  // 280 t that would have sold for $1,400.
  expect(earned).toBeCloseTo(280 * 0.17 * 60, -2);
  expect(oreTonnes).toBeCloseTo(earned / 11, -1);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('a tip takes only waste from a belt, and a load-out only ore', async () => {
  const game = await fed(
    `${CRUSHING}\ntip rect:2,2;30,30\nbelt path:-12.5,-18;16,16\nexpect to == tip\nhire operator\ntick 1`,
  );
  expect((await game.must('tick 60\nwhy')).message).toMatch(
    /a tip takes only waste, and it carries copper ore/,
  );
  const other = await fed(LINE, { shale: 5000 });
  expect((await other.must('tick 40\nwhy')).message).toMatch(/load-out does not buy shale/);
  expect(other.world.ledger.crushed).toEqual({});
});

test('a bin that blends gets the plain price for lean ore that comes before the rich', async () => {
  const earned = async (setting) => {
    const game = await play(
      `${CRUSHING}\nplace bin at:0,-19.5\nplace load-out at:14,-19.5\nbelt path:-12.5,-18;-0.5,-18\nbelt path:3.5,-18;13.5,-18\nhire operator\ntick 20`,
    );
    await game.run(`adjust ${setting} id:3`);
    for (const rock of [{ 'lean-copper': 100_000 }, { 'rich-copper': 100_000 }]) {
      fillHoppers(game.mine, rock);
      await game.must('tick 60');
    }
    expect((await game.must('tick 200')).oreTonnes).toBe(560);
    return game.world.ledger.earned;
  };
  expect(await earned('pass')).toBeCloseTo(280 * (5 + 20), -1);
  expect(await earned('blend')).toBeCloseTo(280 * (11 + 20), -2);
});

test('what is in demolished plant falls as rubble, unless it is undone at once', async () => {
  const game = await fed(LINE);
  await game.must('tick 8');
  const before = await game.hash();
  await game.must('demolish id:4\nundo');
  expect(await game.hash()).toBe(before);
  await game.must('demolish id:4\nsave a\nload a\ntick 1');
  expect(Object.values(game.world.rubble).reduce((sum, { rock }) => sum + rock.copper, 0)).toBe(10_000);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('a belt is chosen where it runs, and not anywhere in its box', async () => {
  const game = await play(`${FULL}\nbelt path:0,0,0;20,20,0`);
  expect((await game.must('pieces rect:14,2;18,6')).count).toBe(0);
  expect((await game.must('pieces rect:9,9;10,10')).pieces).toMatchObject([{ kind: 'belt' }]);
  await game.must('drill rect:14,-2;20,4');
  await game.refuses('drill rect:8,8;14,14', 'under_building', /belt 1/);
});

test('a pushback mines round the plant on its floor, and cannot take the wall that a belt climbs', {
  tags: 'long',
}, async () => {
  const game = await play(
    `new flat size:160 mining:full crew:none build:instant cash:10000000\nedit\npit rect:-30,-30;30,30 depth:10 mouth:0,30\nplace bin at:-12,-14\nbelt path:-10.5,-10.5;-40,-10 find`,
  );
  const under = async () => (await game.must('pieces id:3')).pieces[0].z;
  const z = await under();
  await game.refuses('pushback id:1 rect:-45,-30;30,30', 'under_building', /belt 4/);
  await game.must('pushback id:1 rect:-30,-30;70,40 depth:15');
  expect(game.world.terrain.heights.reduce((a, b) => Math.min(a, b))).toBe(-15_000);
  expect((await game.must('route from:-13,-14 to:60,60')).found).toBe(true);
  expect([
    await under(),
    (await game.must('check')).findings.filter(({ level }) => level === 'error'),
  ]).toEqual([z, []]);
  expect((await game.must('play\ntick 120')).slips).toBe(0);
});

test('blueprints, levels, links and Tiled carry a plant, in every turn', { tags: 'long' }, async () => {
  const game = await play(
    `${FULL}\nedit\nplace small-mill at:-28,-28 rot:90\nplace screen at:0,0\nadjust gold id:2\nchute path:8,8,3;8,8,0\nbelt path:4.5,1;20,12`,
  );
  const shapes = shapesOf(game);
  const sorted = (list) => list.map((each) => JSON.stringify(Object.entries(each).sort())).sort();
  const { fragment } = await game.must(
    'export a.level.json\nexport a.tmx\nexport a.tmj\nexport a.svg\nexport a.obj\nlink',
  );
  for (const line of ['import a.level.json', 'import a.tmx', 'import a.tmj', `open ${fragment}`])
    expect(sorted(shapesOf(await play(line, game.stored))), line).toEqual(sorted(shapes));
  expect(game.stored['a.obj']).toMatch(/jaw-crusher_1/);
  const { text } = await game.must('copy works id:1\nshare works');
  expect(text).toMatch(/^SB2/);
  for (const rot of [0, 90, 180, 270]) {
    const other = await fed(
      `${FULL}\npaste ${text}\nplace works at:-20,-20 rot:${rot}\nhire operator\ntick 1`,
    );
    expect((await other.must('tick 90')).oreTonnes, `${rot}°`).toBeGreaterThan(20);
  }
});

test('a designer draws plant in Tiled', async () => {
  const object = (id, type, x, y, more, values = {}) => ({
    id,
    type,
    x: 16 * x,
    y: 16 * y,
    ...more,
    properties: Object.entries(values).map(([name, value]) => ({ name, value })),
  });
  const line = (dx) => ({
    polyline: [
      { x: 0, y: 0 },
      { x: 16 * dx, y: 0 },
    ],
  });
  const game = await play(`${FULL}\nedit\nexport a.tmj`);
  const withObjects = (objects) => {
    const map = JSON.parse(game.stored['a.tmj']);
    game.stored['b.tmj'] = JSON.stringify({
      ...map,
      layers: [...map.layers, { type: 'objectgroup', name: 'Plant', objects }],
    });
  };
  withObjects([
    object(901, 'screen', 4, 9, { point: true }, { setting: 'Rich' }),
    object(902, 'machine', 24, 8.5, { point: true }, { kind: 'load-out' }),
    object(903, 'belt', 8.5, 10, line(15)),
  ]);
  const { units } = await game.must('import b.tmj\nplant');
  expect(units.map(({ kind, setting, feeds }) => [kind, setting, feeds.length])).toEqual([
    ['screen', 'rich', 1],
    ['belt', undefined, 1],
    ['load-out', undefined, 0],
  ]);
  withObjects([object(903, 'belt', 8.5, 10, line(15), { heights: '1 2 3' })]);
  await game.refuses('import b.tmj', 'bad_map', /heights must be 2 numbers/);
});

test('a designer adds a machine with data alone, and a wrong one is refused with the cause', async () => {
  const washer = {
    name: 'Washer',
    about: '',
    price: 900,
    size: [2, 2],
    height: 1,
    colour: '#3366aa',
    holds: 20,
    rate: 600,
    ports: [
      { is: 'in', side: 180, along: 1, height: 0.5 },
      { is: 'out', side: 0, along: 1, height: 0.5 },
    ],
    recipe: { 'lean-copper': { into: 'copper', share: 1, rest: 'tailings' } },
  };
  const folder = (machine) => ({ 'plant.json': JSON.stringify({ machines: { washer: machine } }) });
  const game = await fed(
    `${CRUSHING}\nplace washer at:-13,-19\nplace load-out at:10,-19.5\nbelt path:-10.5,-18;9.5,-18\nhire operator\ntick 20`,
    { 'lean-copper': 10_000 },
    packOf(folder(washer)),
  );
  await game.must('tick 30');
  expect(game.world.ledger.crushed).toEqual(COPPER);
  const recipe = (more) => ({
    ...washer,
    recipe: { gold: { into: 'copper', share: 1, rest: 'tailings', ...more } },
  });
  expect(() => packOf(folder(recipe({ into: 'brass' })))).toThrow(/plant\.json.*expected one of/);
  expect(() => packOf(folder(recipe({ share: 0.5 })))).toThrow(/port that is "side"/);
});

test("a designer's own object keeps its name if a machine has the same", async () => {
  const pack = packOf({
    'objects.json': JSON.stringify({ bin: { name: 'Litter bin', price: 5, height: 1, mask: ['#'] } }),
  });
  expect((await (await play(`${EMPTY}\nfloor rect:0,0;4,4`, {}, pack)).must('place bin at:1,1')).cost).toBe(
    5,
  );
});

test.each([
  ['walker', 0, 'in_the_way', /stairs/],
  ['t1', 0, 'in_the_way', /^belt/],
  ['t3', 2.5, 'too_low', /^belt/],
])('the doctor gets a %s past a belt %d m up, and leaves the belt whole', async (body, z, cause, last) => {
  const game = await play(`${FULL}\nbelt path:-31.5,0,${z};31.5,0,${z}`);
  const way = `from:0,-9 to:0,9 as:${body}`;
  const why = await game.must(`why ${way}`);
  expect([why.cause, why.fixes.at(-1)]).toEqual([cause, expect.stringMatching(last)]);
  expect((await game.must(`${why.fixes.join('\n')}\nroute ${way}`)).found).toBe(true);
  expect((await unitOf(game, 'belt')).ports.map(({ at }) => at)).toEqual([
    [-31.5, 0, z],
    [31.5, 0, z],
  ]);
});

test('more belt than a site can hold is refused in a blueprint and in a level', async () => {
  const game = await play(`${FULL}\nedit\nbelt path:0,0,0;9,0,0\nexport a.level.json`);
  const long = 'conveyor,0,0,400,1,0,belt,0.5:0.5:0:399.5:0.5:0/';
  await game.refuses(`paste SB2/a/${long.repeat(1500)}end`, 'too_large', /20000 m/);
  await game.refuses('paste SB2/a/conveyor,0,0,9,1,0,belt,0.5:0.5:0:3/end', 'bad_blueprint', /path/);
  const level = JSON.parse(game.stored['a.level.json']);
  level.structures[0].pieces = Array(15_000).fill({
    kind: 'conveyor',
    path: [
      [0, 0, 0],
      [399, 0, 0],
    ],
  });
  game.stored['b.level.json'] = JSON.stringify(level);
  await game.refuses('import b.level.json', 'bad_level', /20000 m/);
});

const IN_PIT = `new flat size:160 mining:full crew:none cash:10000000
edit
rally at:10,50
paint copper rect:-30,-30;60,30 bench:3
pit rect:-26,-26;26,26 depth:10 mouth:0,26
place hopper at:-2,-12 rot:180
place jaw-crusher at:-5,-11.5 rot:180
place load-out at:-48,-12 rot:180`;
const DEEPER = 'pushback id:1 rect:-26,-26;44,26 depth:15';

test('a deeper pushback leaves haulers a way to the hopper, under its belt, or warns that it cannot', {
  tags: 'long',
}, async () => {
  const game = await play(`${IN_PIT}\nbelt path:-5.5,-10;-43.5,-10.5 find`);
  expect((await game.must(DEEPER)).warnings).toBeUndefined();
  expect((await game.must('route from:10,50 to:4,-10 as:t1')).found).toBe(true);
  const island = await play(`${IN_PIT}\ndemolish id:4`);
  expect((await island.must('pushback id:1 rect:-42,-52;50,26 depth:15')).warnings).toEqual([
    expect.stringMatching(/hopper 3 with no way to it/),
  ]);
});

test('no fix of the doctor breaks a line', async () => {
  const game = await play(
    `${FULL}\nwall from:-32,0 to:-20,0\nwall from:-13,0 to:32,0\nplace hopper at:-20,-2\nplace jaw-crusher at:-16,-1.5`,
  );
  await game.must(`${(await game.must('why from:-15,-9 to:-15,9 as:t1')).fixes.join('\n')}`);
  expect((await unitOf(game, 'hopper')).feeds).toHaveLength(1);
});

test('a level with no camp still lets plant be moved and demolished', async () => {
  const game = await play(
    `${LINE}\nwall from:0,0 to:5,0\nallow build off\nmove id:3 at:10,10\ndemolish id:4`,
  );
  await game.refuses('demolish id:6', 'not_allowed');
});

test('flow names a stopped line at once, and does not offer haulers for it', { tags: 'long' }, async () => {
  const game = await play(
    'new generated seed:7 size:128 mining:full build:instant cash:100000\nplace hopper at:14,-4\ntip rect:-58,6;-22,42\nlevel build:crew\npit rect:-17,7;17,41 round depth:10',
  );
  for (let n = 0; n < 200 && (await unitOf(game, 'hopper')).tonnes < 30; n++) await game.must('tick 10');
  expect(await game.must('tick 2\nflow')).toMatchObject({
    limit: 'outlet',
    offers: [],
    message: expect.stringContaining('nothing takes the'),
  });
});

test('a mill beside a bunkhouse spoils its rest, and a bin does not', async () => {
  const roomBeside = async (kind) =>
    JSON.stringify(
      await (await play(`${FULL}\nplace bunkhouse at:0,0\nplace ${kind} at:12,0`)).must('rooms'),
    );
  expect(await roomBeside('mill')).toMatch(/the mill/);
  expect(await roomBeside('bin')).not.toMatch(/noise/i);
});

test('a spill stays in the pit though that is cut off, and clear of what an undo puts back', async () => {
  const game = await fed(
    `${FULL}\nedit\nterrain rect:-28,-28;20,4 height:-7\nplay\nplace hopper at:-20,-20\ntick 1`,
    { copper: 140_000 },
  );
  await game.must('demolish id:1\ntick 1');
  const heights = Object.values(game.world.rubble).map(({ at }) => heightAt(game.world.terrain, ...at));
  expect(new Set(heights)).toEqual(new Set([-7000]));
  expect((await game.must('undo')).changed).toBe(true);
});

test.each(['demolish id:4', 'move id:4 at:-12,0', 'move id:2 at:0,10'])(
  '%s can be undone after its rock has spilt',
  async (line) => {
    const game = await fed(`${LINE}\nlevel build:crew`, { copper: 140_000 });
    await game.must(`tick 8\n${line}\ntick 2`);
    expect(Object.keys(game.world.rubble)).not.toEqual([]);
    expect((await game.must('undo')).changed).toBe(true);
  },
);

test('plant that is still in parts is moved again for the price of its slab alone', async () => {
  const game = await play(
    `${LINE}\nplace crusher at:-20,10\nlevel build:crew\nmove id:3 rot:90\nmove id:6 rot:90`,
  );
  for (const id of [3, 6]) expect((await game.must(`move id:${id} rot:90`)).cost).toBeLessThan(30);
});

test('a tip on top of a cliff takes nothing from its foot', async () => {
  const game = await play(
    `${FULL}\nedit\nterrain rect:-4,-32;32,32 height:7\nrally at:10,24\nplay\ntip rect:-3,-14;26,14`,
  );
  expect((await game.must('belt path:-30,0,0;-6.5,0,0')).to).toBe(null);
  expect(await game.must('belt path:-30,8;10,8')).toMatchObject({ to: 'tip', lift: 5.5 });
});

test('a line that ends in a bin is told at once, and an idle mill is offered before the load-out', async () => {
  const game = await fed(
    `${CRUSHING}\nplace bin at:0,-19.5\nbelt path:-12.5,-18;-0.5,-18\nplace mill at:14,0\nplace load-out at:14,14\nhire operator\ntick 20`,
  );
  const why = await game.must('tick 30\nwhy');
  expect(why.message).toMatch(/Bin 3 is filling with ore, and nothing in its line sells any/);
  expect(why.offers.map(({ label }) => label)).toEqual([
    'Lay a belt to the mill',
    'Lay a belt to the load-out',
  ]);
});

test('a ghost warns of a hopper that no hauler can reach, and of a belt that nothing feeds', async () => {
  const game = await play(FULL);
  expect((await game.must('place hopper at:0,0 z:3')).warnings).toEqual([
    expect.stringMatching(/No hauler can get to hopper 1/),
  ]);
  expect((await game.must('place hopper at:10,0')).warnings).toBeUndefined();
  expect((await game.must('belt path:0,20;9,20')).warnings).toEqual([
    expect.stringMatching(/Nothing feeds it/),
  ]);
});
