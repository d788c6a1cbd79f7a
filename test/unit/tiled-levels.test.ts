import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { levelOf } from '../../src/core/levels/capture.ts';
import { play } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';

const WORKED = `new generated seed:5 size:90 build:instant cash:1000000
drill rect:-6,18;6,27
blast
build_ramp start:0,5 end:0,18 depth:5 width:3
place crusher at:-17.5,4.5 rot:90
place hut at:9.5,-8 rot:90
place tower at:-20,-20
hire driver
buy hauler-t2
tick 3
edit
one_way id:RAMP dir:down
terrain rect:30,30;33,33 void
terrain rect:-40,30;-36,34 height:70.123
land rect:40,-45;45,-40 none
paint gold rect:-10,20;10,30 bench:2
paint copper rect:0,25;20,35 bench:2
paint cobalt rect:-5,-5;5,5 bench:-1
zone keep_out rect:20,20;25,25
hull path:-40,-40;40,-40;41.5,20;-40,20
level name:"<b>&amp; ]]> \\u0022é" deadline:900
hint "One line and <another>"
hint 007
goal ore:12.5
goal reach:0.5,20.5 as:t1
goal cash:2000000
allow claim off
tune crew.hauler-t1.speed 3.3`;

async function worked() {
  const [before, after] = WORKED.split('\none_way');
  const game = await play(before);
  await game.must(`one_way${after}`.replace('RAMP', game.world.ramps[0].id));
  return game;
}

async function expectRoundTrip(game, name) {
  await game.must(`export a.level.json\nexport ${name}`);
  const { hash } = await game.must('import a.level.json');
  const reply = await game.must(`import ${name}`);
  await game.must('export b.level.json');
  expect(game.stored['b.level.json']).toBe(game.stored['a.level.json']);
  expect([reply.hash, reply.warnings, reply.unassigned]).toEqual([hash, undefined, []]);
}

/** Exports a game, to be edited as in Tiled. Places are in metres. */
async function editor(game) {
  await game.must('export a.tmj');
  const map = JSON.parse(game.stored['a.tmj']);
  const objects = map.layers.flatMap((layer) => layer.objects ?? []);
  const origin = objects.find(({ type }) => type === 'origin');
  const added = [];
  map.layers.push({ type: 'objectgroup', name: 'New', objects: added });
  const listOf = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
  return {
    map,
    find: (type) => objects.find((object) => object.type === type),
    set(holder, values) {
      holder.properties = [...holder.properties.filter(({ name }) => !(name in values)), ...listOf(values)];
    },
    paint(layer, [x, y], name, value) {
      const tile = map.tilesets[0].tiles.find(
        ({ properties: [first] }) => first.name === name && first.value === value,
      );
      map.layers.find((each) => each.name === layer).data[
        (y + origin.y / 16) * map.width + x + origin.x / 16
      ] = tile.id + 1;
    },
    draw(type, [x, y, width = 0, height = 0], values = {}, rest = {}) {
      const place = { x: origin.x + 16 * x, y: origin.y + 16 * y, width: 16 * width, height: 16 * height };
      added.push({ id: 9000 + added.length, type, ...place, properties: listOf(values), ...rest });
    },
    save() {
      game.stored['a.tmj'] = JSON.stringify(map);
    },
    async open() {
      this.save();
      await game.must('import a.tmj');
      return levelOf(game.world, game.mine.content);
    },
  };
}

const line = (...points) => ({ polyline: [[0, 0], ...points].map(([x, y]) => ({ x: 16 * x, y: 16 * y })) });

quickAndLong(['a.tmj'], ['a.tmx'])('a level comes back from %s as it was', async (name) => {
  await expectRoundTrip(await worked(), name);
  await expectRoundTrip(await play('new level:first-ramp'), name);
  await expectRoundTrip(await play('new flat size:300 crew:none'), name);
});

test('paint on more benches than get layers comes back too', async () => {
  const coats = Array.from({ length: 70 }, (_, n) => `paint gold rect:0,0;3,3 bench:${n}`);
  await expectRoundTrip(await play(`new flat size:16 crew:none\n${coats.join('\n')}`), 'a.tmx');
});

test('edits to an exported map take effect, and the rest stays exact', async () => {
  const game = await worked();
  const before = levelOf(game.world, game.mine.content);
  const cell = (at) => game.must(`cell at:${at}`);
  const [rough, beside] = [await cell('-30,0'), await cell('-31,0')];
  const tiled = await editor(game);
  tiled.paint('Ground', [-30, 0], 'height', Math.round(rough.height) + 0);
  tiled.paint('Ground', [-30, 2], 'ground', 'void');
  tiled.paint('Bench 1', [-30, 30], 'rock', 'gold');
  tiled.set(tiled.map, { budget: 123, 'TUNE.crew.hauler-t1.SPEED': '4' });
  tiled.set(tiled.find('ramp'), { width: 5, oneway: 'both' });
  tiled.set(tiled.find('floor'), { finish: 'Carpet' });
  tiled.find('zone').x += 32;
  tiled.find('flag').y -= 16;
  tiled.find('building').y -= 16 * 3;
  for (const layer of tiled.map.layers)
    layer.objects &&= layer.objects.filter((each) => each !== tiled.find('goal'));
  const after = await tiled.open();
  expect(rough.height % 1).not.toBe(0);
  expect([(await cell('-30,0')).height, (await cell('-31,0')).height]).toEqual([
    Math.round(rough.height) + 0,
    beside.height,
  ]);
  expect((await cell('-30,2')).type).toBe('void');
  expect(after).toMatchObject({
    budget: 123,
    tuning: { 'crew.hauler-t1.speed': 4 },
    ramps: [{ width: 5 }],
    zones: [{ box: [22, 20, 27, 25] }],
    flag: [before.flag[0], before.flag[1] - 1],
    goals: before.goals.slice(1),
    crew: before.crew,
    terrain: { paint: [...before.terrain.paint, { rock: 'gold', bench: 1, box: [-30, 30, -29, 31] }] },
  });
  expect(game.world.pieces.filter(({ finish }) => finish === 'carpet')).toHaveLength(1);
  expect(game.world.buildings.find(({ blueprint }) => blueprint === 'hut').rect.y0).toBe(-11);
});

test('a ramp that is moved is filled in where it was, and cut where it is', async () => {
  const game = await play(
    'new flat size:48 crew:none build:instant\nbuild_ramp start:0,0 end:12,0 depth:4 width:3',
  );
  const depth = (await game.must('cell at:9,0')).height;
  const tiled = await editor(game);
  tiled.find('ramp').y += 160;
  await tiled.open();
  expect([(await game.must('cell at:9,0')).height, (await game.must('cell at:9,10')).height]).toEqual([
    0,
    depth,
  ]);
});

test('a map that is made larger to the west keeps its level where it was', { tags: 'long' }, async () => {
  const game = await worked();
  const before = levelOf(game.world, game.mine.content);
  const { height } = await game.must('cell at:-31,7');
  const tiled = await editor(game);
  const { width, layers } = tiled.map;
  for (const layer of layers) {
    for (const object of layer.objects ?? []) object.x += 16 * 20;
    if (layer.data)
      Object.assign(layer, {
        width: width + 20,
        data: layer.data.flatMap((id, n) => (n % width ? id : [...Array(20).fill(0), id])),
      });
  }
  tiled.map.width += 20;
  const { terrain, ...rest } = await tiled.open();
  expect(before).toMatchObject(rest);
  expect([terrain.box[0], (await game.must('cell at:-31,7')).height]).toEqual([-80, height]);
});

test('drawn objects build what the same orders would', async () => {
  const start = 'new flat size:64 crew:none\nedit';
  const tiled = await editor(await play(start));
  tiled.draw('Door', [2, 6], { Locked: true }, line([1, 0]));
  tiled.draw('floor', [0, 0, 8, 6], { z: 3 });
  tiled.draw('floor', [0.1, -0.1, 8, 6], { finish: 'planks' });
  tiled.draw('wall', [0, 6], {}, line([8, 0], [8, -6]));
  tiled.draw('stairs', [-3, 1, 3, 1], { z: 0, to: 3 });
  tiled.draw('lift', [5, 1, 1.5, 1.5], { z: 0, to: '3' });
  tiled.draw('', [1, 3], { z: 0 }, { name: 'Table' });
  tiled.draw('blueprint', [-10, -20, 7, 5], { kind: 'crusher' }, { rotation: 90 });
  tiled.draw('ramp', [10.5, 10.5], { width: '3', depth: 4 }, line([10, 0], [10, 8]));
  tiled.draw('hauler-t1', [-10.3, 10.2]);
  tiled.draw('zone', [-20, 20, 4, 4], { kind: 'high' });
  tiled.draw('goal', [20.5, 17.5], { as: 't1' });
  const typed = await play(`${start}
    build_ramp path:10,10;20,10;20,18 width:3 depth:4
    place crusher at:-15,-20 rot:90
    floor rect:0,0;8,6 finish:planks
    floor rect:0,0;8,6 z:3
    wall from:0,6 to:8,6
    wall from:8,6 to:8,0
    door from:2,6 to:3,6 locked
    stairs at:-3,1 z:0 to:3 width:1
    lift at:5,1 z:0 to:3
    place table at:1,3 z:0
    spawn hauler-t1 at:-10.3,10.2
    zone high rect:-20,20;-16,24
    goal reach:20.5,17.5 as:t1`);
  expect(await tiled.open()).toEqual(levelOf(typed.world, typed.mine.content));
});

test('a drawn machine can be empty, and a driver licensed and on the late shift', async () => {
  const tiled = await editor(await play('new flat size:32 crew:none'));
  tiled.draw('crew', [0, -8], { kind: 'rig-t1', empty: true });
  tiled.draw('crew', [0, 8], { kind: 'hauler-t1', licence: 3, shift: 'late' });
  expect((await tiled.open()).crew).toMatchObject([{ empty: true }, { licence: 3, shift: 'late' }]);
});

test('a mistake in a map names the object or the property', async () => {
  const game = await play('new flat size:32 crew:none');
  const refuses = async (edit, message) => {
    const tiled = await editor(game);
    edit(tiled);
    tiled.save();
    await game.refuses('import a.tmj', 'bad_map', message);
  };
  await refuses(
    ({ draw }) => draw('ramp', [0, 0], { depth: 9 }, line([6, 0])),
    /Object 9000 \(ramp\).*limit/,
  );
  await refuses(({ draw }) => draw('crew', [0, 0], { kind: 'cook' }), /Object 9000 \(crew\).*"cook"/);
  await refuses(({ set, map }) => set(map, { budget: 'lots' }), /budget/);
  await refuses(({ set, map }) => set(map, { 'tune.speed': 1 }), /"speed"/);
  await refuses(({ set, map }) => set(map, { exported: 'AAAA' }), /exported/);
});

test("the template is won by its crew, and its tileset is the game's own", { tags: 'long' }, async () => {
  const file = (name) => readFileSync(`assets/tiled/${name}`, 'utf8');
  const game = await play('', { 'template.tmx': file('template.tmx') });
  const alone = await game.must('import template.tmx');
  expect(alone.warnings).toEqual([expect.stringContaining('switchback.tsx')]);
  game.stored['switchback.tsx'] = file('switchback.tsx');
  const reply = await game.must('import template.tmx');
  expect([reply.hash, reply.warnings, reply.agents]).toEqual([alone.hash, undefined, 5]);
  expect(await game.must('tick 600')).toMatchObject({ outcome: 'won' });
  await game.must('export a.tiled.zip');
  const project = unzipSync(game.stored['a.tiled.zip']);
  for (const name of ['switchback.tsx', 'switchback.tiled-project'])
    expect(strFromU8(project[name]), name).toBe(file(name));
  game.stored['level.tmx'] = project['level.tmx'];
  expect((await game.must('import level.tmx')).hash).toBe(reply.hash);
});
