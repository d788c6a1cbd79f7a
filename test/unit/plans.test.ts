import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { writePng } from '../../src/formats/png-plan.ts';
import { writeSvg } from '../../src/formats/svg.ts';
import { EMPTY, play } from '../support/play.ts';

/** The colour at a place on a site of 64 m. */
function colourAt({ data, width }, x, y) {
  const [column, row] = [x, y].map((metres) => Math.floor(((metres + 32) / 64) * width));
  const at = 3 * (row * width + column);
  return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
}

test('the PNG has the ground and the decks of the SVG, in the same colours and places', async () => {
  const game = await play(
    `${EMPTY}\nterrain rect:10,10;20,20 height:-5\nfloor rect:-20,4;-10,8 z:3\nexport a.svg\nexport a.png`,
  );
  const [png, svg] = [decode(game.stored['a.png']), game.stored['a.svg']];
  expect([png.width, png.height]).toEqual([1200, 1200]);
  const [pit, level, deck] = [colourAt(png, 10.1, 19.9), colourAt(png, 9.9, 19.9), colourAt(png, -18, 6)];
  expect(pit < level).toBe(true);
  expect(svg).toMatch(new RegExp(`fill="${pit}"[^>]* d="M10 10H20V11`));
  expect(svg).toContain(`fill="${deck}" d="M-20 4H`);
});

test("an exported PNG shows the last reply's overlay", { tags: 'long' }, async () => {
  const game = await play(`${EMPTY}\nterrain rect:10,10;20,20 height:-5\nexport plain.png`);
  const { overlay } = await game.must('why from:0,0 to:15,15');
  await game.must('export why.png');
  expect(Buffer.compare(game.stored['why.png'], writePng(game.mine, overlay))).toBe(0);
  expect(Buffer.compare(game.stored['why.png'], game.stored['plain.png'])).not.toBe(0);
});

test('dots, dashes and letters are drawn where they are put', async () => {
  const { mine } = await play(EMPTY);
  const png = decode(
    writePng(mine, [
      { shape: 'dot', at: [8, -8], tone: 'fault' },
      {
        shape: 'line',
        points: [
          [0, 16],
          [9000, 16],
        ],
        tone: 'fix',
        dashed: true,
      },
      { shape: 'label', at: [-16, -16], text: 'H', tone: 'warning' },
    ]),
  );
  const ground = colourAt(png, -30, 30);
  expect([colourAt(png, 8, -8), colourAt(png, 0.2, 16), colourAt(png, 0.55, 16)]).toEqual([
    '#ff5140',
    '#58d0ff',
    ground,
  ]);
  expect(colourAt(png, -16, -16.55)).not.toBe(ground);
  expect(colourAt(png, -16, -15.8)).toBe(ground);
});

test("the SVG carries the level's name, and markup in it stays text", async () => {
  const { mine, world } = await play(EMPTY);
  world.brief.name = '</title><script>a&"\0\ud800\uffff';
  const svg = writeSvg(mine);
  const text = '&#60;/title&#62;&#60;script&#62;a&#38;&#34;   ';
  expect(svg).toContain(`<title>${text}</title>`);
  expect(svg).toContain(`>${text}</text>`);
  expect(svg).not.toContain('<script');
});

test('the picture of a long, narrow site is of a usual size', async () => {
  const game = await play('import a.map crew:none\nexport a.png', {
    'a.map': `height 1000\nwidth 1\nmap\n${'.\n'.repeat(1000)}`,
  });
  expect(decode(game.stored['a.png'])).toMatchObject({ width: 1200, height: 2400 });
});
