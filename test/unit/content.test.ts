import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changePack, packOf, SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { jsonSchemas } from '../../src/formats/schemas.ts';
import { EMPTY, play } from '../support/play.ts';

const FOLDER = {
  'crew.json': JSON.stringify({
    'hauler-t1': { price: 11 },
    mule: { name: 'Mule', role: 'hauler', body: 't1', speed: 2, price: 900, rate: 1, capacity: 1000 },
  }),
  'objects.json': JSON.stringify({ piano: { name: 'Piano', height: 1.5, mask: ['###', '#..'], price: 70 } }),
  'pieces.json': JSON.stringify({ doors: { saloon: { name: 'Saloon door', price: 5, swing: [0, 0] } } }),
  'blueprints.json': JSON.stringify({
    stage: {
      name: 'Stage',
      about: 'For music.',
      size: [4, 3],
      pieces: [
        { kind: 'floor', box: [0, 0, 4, 3], z: 0, finish: 'planks' },
        { kind: 'object', object: 'piano', at: [1, 1], z: 0, rot: 0 },
      ],
    },
  }),
  'levels/mine.json': readFileSync('test/fixtures/level-v1.json', 'utf8'),
};

test('a vehicle, an object, a door, a blueprint and a level need only data', async () => {
  const game = await play(`${EMPTY}\nroom rect:4,4;12,10 door:none`, {}, packOf(FOLDER));
  const costs = [];
  for (const line of [
    'buy mule',
    'buy hauler-t1',
    'place piano at:5,5',
    'door from:8,10 to:9,10 style:saloon',
  ])
    costs.push((await game.must(line)).cost);
  expect(costs).toEqual([600, 0, 70, 5]);
  expect((await game.must('place stage at:-12,4\npieces rect:-20,-20;20,20 only:object')).count).toBe(2);
  expect((await game.must('save own\nload own\nnew level:mine')).name).toBe('Two <b>benches</b>');
  await play('load own\nbuy mule', game.stored);
});

test.each([
  [{ 'crew.json': '{\n"mule": {"speed": "fast"}}' }, /crew\.json.*line 2.*mule/],
  [{ 'crew.json': '{"hauler-t1": {\n\n"speed": -1}}' }, /crew\.json.*line 3.*hauler-t1.speed.*expected/],
  [{ 'crew.json': '{"hauler-t1": {"upgrade": "jet"}}' }, /upgrade.*expected one of/],
  [{ 'crew.json': '{"hauler-t1": {"role": "pilot"}}' }, /role.*expected one of.*hauler/],
  [{ 'blueprints.json': '{"hut": {"behaviour": "hum"}}' }, /behaviour.*expected one of crusher/],
  [{ 'rules.json': '{"bench": 5' }, /rules\.json.*line 1/],
  [{ 'objects.json': '{"harp": {"name": "Harp", "height": 2, "mask": ["#"]}}' }, /harp.*expected a price/],
  [{ 'crews.json': '{}' }, /crews\.json is not a content file/],
  [{ 'levels/mine.json': '{"format": "switchback-level"}' }, /levels\/mine\.json.*version/],
])('a mistake is named, and the last good folder stays: %j', async (change, message) => {
  const good = packOf(FOLDER);
  expect(() => packOf({ ...FOLDER, ...change }, good)).toThrow(message);
  await play(`${EMPTY}\nbuy mule\nnew level:mine`, {}, good);
});

test('what an open game uses cannot be taken from under it', async () => {
  const game = await play(`${EMPTY}\nbuy mule`, {}, packOf(FOLDER));
  expect(() => changePack(game.mine, SHIPPED_PACK)).toThrow(/cannot do without.*mule/);
  await game.must('tick 3');
});

test('the published schemas are those of the code', () => {
  for (const [name, schema] of Object.entries(jsonSchemas(SHIPPED_CONTENT)))
    expect(JSON.parse(readFileSync(`assets/schemas/${name}`, 'utf8')), name).toEqual(schema);
});
