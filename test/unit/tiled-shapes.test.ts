import { expect, test } from 'vitest';
import { importOf } from '../support/importing.ts';

/** A map of 24 by 24 tiles of 16 pixels, so that 192,192 is the origin. */
function mapOf(objects: string, more = '', properties = ''): string {
  return `<map class="switchback" orientation="orthogonal" width="24" height="24" tilewidth="16" tileheight="16">
    <properties>${properties}</properties>${more}<objectgroup name="Things">${objects}</objectgroup></map>`;
}

const objectOf = (type: string, attributes: string, inside = ''): string =>
  `<object id="1" type="${type}" x="192" y="192" ${attributes}>${inside}</object>`;
const BOX = 'width="64" height="32"';
const L = '<polygon points="0,0 128,0 128,32 32,32 32,128 0,128"/>';

async function rectsOf(map: string): Promise<number[][]> {
  const { game } = await importOf('a.tmx', map);
  return game.world.pieces.map(({ rect }) => [rect.x0, rect.y0, rect.x1, rect.y1]);
}

// The places are where Tiled's tmxrasterizer draws each.
test.each([
  ['unspecified', '', BOX, [0, -2, 4, 0]],
  ['topleft', '', BOX, [0, 0, 4, 2]],
  ['top', '', BOX, [-2, 0, 2, 2]],
  ['center', '', BOX, [-2, -1, 2, 1]],
  ['right', '', BOX, [-4, -1, 0, 1]],
  ['bottomright', '', `${BOX} rotation="90"`, [0, -4, 2, 0]],
  ['center', '<tileoffset x="8" y="-16"/>', BOX, [0, -3, 4, -1]],
  ['center', '<tileoffset x="8" y="-16"/>', '', [0, -1.5, 1, -0.5]],
])('a tile object aligned %s %s with %s lies where Tiled draws it', async (alignment, offset, size, rect) => {
  const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16" objectalignment="${alignment}">${offset}</tileset>`;
  expect(await rectsOf(mapOf(objectOf('floor', `gid="1" ${size}`), tileset))).toEqual([rect]);
});

test('a polygon with square corners is filled as drawn', async () => {
  expect(await rectsOf(mapOf(objectOf('floor', '', L)))).toEqual([
    [0, 0, 8, 2],
    [0, 2, 2, 8],
  ]);
  const high = '<properties><property name="kind" value="high"/></properties>';
  const U = '<polygon points="0,0 16,1 16,32 48,32 48,0 64,0 64,48 0,48"/>';
  const { game } = await importOf('a.tmx', mapOf(objectOf('zone', '', high + U)));
  expect(game.world.zones.map(({ rect }) => Object.values(rect))).toEqual([
    [0, 0, 1, 2],
    [3, 0, 4, 2],
    [0, 2, 4, 3],
  ]);
});

test.each([
  ['ramp', BOX, '', 'a rectangle'],
  ['ramp', '', L, 'a polygon'],
  ['room', '', L, 'a polygon'],
  ['floor', BOX, '<ellipse/>', 'an ellipse'],
  ['floor', BOX, '<capsule/>', 'a capsule'],
  ['floor', BOX, '<text>Hall</text>', 'a text'],
  ['floor', `${BOX} rotation="30"`, '', 'a rectangle turned off the grid'],
  ['floor', '', '<polygon points="0,0 64,0 0,64"/>', 'a polygon with slanting sides'],
  ['floor', '', '<polyline points="0,0 64,64"/>', 'a line'],
  ['wall', BOX, '<ellipse/>', 'an ellipse'],
  ['hull', BOX, '<ellipse/>', 'an ellipse'],
  ['door', '', '<polyline points="0,0 16,0 16,16"/>', 'a polyline of several legs'],
  ['hut', '', L, 'a polygon'],
])('a %s drawn with %s %s is left out, and named as %s', async (type, attributes, inside, shape) => {
  const { game, warnings } = await importOf('a.tmx', mapOf(objectOf(type, attributes, inside)));
  expect(warnings).toEqual([expect.stringMatching(`^Object 1 .* is ${shape}\\. Draw it as`)]);
  expect(game.world).toMatchObject({ pieces: [], ramps: [], hull: null });
});

test("shapes are told apart in Tiled's JSON too, and a label is no object", async () => {
  const box = { x: 0, y: 0, width: 32, height: 32 };
  const objects = [
    { ...box, id: 1, type: 'floor', ellipse: true },
    { ...box, id: 2, name: 'floor', text: { text: 'Floor goes here' } },
  ];
  const map = { class: 'switchback', width: 9, height: 9, tilewidth: 16, tileheight: 16 };
  const reply = await importOf(
    'a.tmj',
    JSON.stringify({ ...map, layers: [{ type: 'objectgroup', objects }] }),
  );
  expect([reply.warnings, reply.game.world.pieces]).toEqual([[expect.stringMatching(/1 .* ellipse/)], []]);
});

test('a blank property is one that is not set', async () => {
  const blanks = (...names: string[]): string =>
    names.map((name) => `<property name="${name}" value=""/>`).join('');
  const floor = objectOf('floor', BOX, `<properties>${blanks('z', 'finish')}</properties>`);
  const raised = '<properties><property name="z" value="3"/></properties>';
  const map = mapOf(raised + floor, '', blanks('source', 'ore', 'budget', 'seed', 'base', 'foreman'));
  const { hash, game } = await importOf('a.tmx', map);
  expect(hash).toBe((await importOf('a.tmx', mapOf(raised + objectOf('floor', BOX)))).hash);
  expect(game.world.pieces).toMatchObject([{ z: 3000 }]);
});

test.each([
  ['source', 'moon', /wrong source\. It must be one of flat, generated, imported\.$/],
  ['budget', 'lots', /wrong budget\. It must be a number\.$/],
])('a wrong %s is refused in plain words', async (name, value, message) => {
  const reply = await importOf('a.tmx', mapOf('', '', `<property name="${name}" value="${value}"/>`));
  expect(reply.message).toMatch(message);
});
