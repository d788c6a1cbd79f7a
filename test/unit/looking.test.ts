import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSave } from '../../src/core/saves/save.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { sectionAlong } from '../../src/tools/features/section/line-section.ts';
import { SectionTool } from '../../src/tools/features/section/section-tool.ts';
import { applyFrame, Film, MOST, thinned, untouched } from '../../src/tools/features/timelapse/film.ts';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

const SITE = 'new flat size:96 mining:full build:instant crew:none cash:900000';
const PIT = `${SITE}\npit rect:-20,4;20,44 round depth:10`;
const HOUSE = 'room rect:-10,-20;-2,-14\nfloor rect:-10,-20;-2,-14 z:2.5';

async function watching(script: string): Promise<Play> {
  const ui = new Play((await play(script)).mine);
  ui.decks.seen = ui.mine.world.terrain.box;
  return ui;
}

function readings({ levels }: Play, by: 1 | -1, steps: number): string[] {
  return Array.from({ length: steps }, () => {
    levels.step(by);
    return levels.reading.name ?? (levels.reading.height as string);
  });
}

function replayed(film: Film, { world }: Mine): Mine['world']['terrain'] {
  const terrain = untouched(world.terrain);
  for (const frame of film.untilNow()) applyFrame(terrain, frame);
  return terrain;
}

test('one selector runs from the roofs through the decks and down the benches, and back', async () => {
  const ui = await watching(`${PIT}\n${HOUSE}`);
  expect(readings(ui, -1, 6)).toEqual(['2.5 m', 'Ground', 'Bench 0', 'Bench 1', 'Bench 2', 'Bench 2']);
  expect(ui.levels.reading.height).toBe('−10 m');
  expect(readings(ui, 1, 5)).toEqual(['Bench 1', 'Bench 0', 'Ground', '2.5 m', 'Roofs']);
});

test('the ore view takes the chosen bench and goes on under the floor, and building leaves the benches', async () => {
  const ui = await watching(PIT);
  readings(ui, -1, 3);
  ui.levels.toggleOre();
  expect(readings(ui, -1, 2)).toEqual(['Bench 3', 'Bench 4']);
  expect(ui.slice).toBe(4);
  ui.levels.toggleOre();
  expect([ui.slice, ...readings(ui, -1, 1)]).toEqual([undefined, 'Bench 0']);
  ui.update(() => Object.assign(ui.decks, { building: true }));
  expect(ui.levels.bench).toBeUndefined();
});

test('a section along a slanting line has the ground, the ore, the plan, the road and the decks', async () => {
  const { mine } = await play(`${PIT}\npushback id:1 rect:-30,-6;30,47 round depth:15 later\n${HOUSE}`);
  const { columns, works, length } = sectionAlong(mine, [-7, -60], [2, 46]);
  expect(length).toBeCloseTo(Math.hypot(9, 106));
  expect(columns[0].beds).toEqual([]);
  expect(Math.min(...columns.filter(({ beds }) => beds.length > 0).map(({ ground }) => ground))).toBe(
    -10_000,
  );
  expect(columns.some(({ planned }) => planned === -15_000)).toBe(true);
  expect(
    columns.some(({ beds }) => beds.some(({ rock }) => mine.content.geology.rocks[rock].price > 0)),
  ).toBe(true);
  expect(works.some(({ isRoad }) => isRoad)).toBe(true);
  const built = works.flatMap((each) => each.built);
  expect(built.some(({ role, bottom }) => role === 'floor' && bottom === 2500)).toBe(true);
  expect(built.filter(({ role }) => role === 'wall' || role === 'door').length).toBeGreaterThanOrEqual(2);
  expect(sectionAlong(mine, [100, 100], [120, 100])).toBeUndefined();
  expect(sectionAlong(mine, [0, 0], [0, 0])).toBeUndefined();
});

test('a drag draws a new line of section, or moves the end on which it begins', async () => {
  const { decks, mine } = await watching(PIT);
  const tool = new SectionTool(decks);
  tool.stretch(mine, [0, -30], [10, 30]);
  tool.stretch(mine, [1, -29], [-20, -20]);
  expect(tool.ends).toEqual([
    [-20, -20],
    [10, 30],
  ]);
});

test('a frame has all that changed since the last, wherever on the site that was', async () => {
  const { mine, must } = await play('new flat size:128 build:instant crew:none cash:900000');
  const film = new Film(mine.world);
  mine.listeners.add((event) => event.kind === 'changed' && film.record(event.rect));
  for (const y of [-50, 20]) {
    await must(`tick 20\nbuild_ramp path:0,${y};0,${y + 20} width:3 depth:5`);
    for (const x of [-50, 50]) await must(`drill rect:${x},${y};${x + 6},${y + 6}\nblast`);
  }
  await must('tick 20');
  film.record({ x0: 0, y0: 0, x1: 1, y1: 1 });
  const terrain = untouched(mine.world.terrain);
  expect(terrain.heights).not.toEqual(mine.world.terrain.heights);
  for (const frame of film.frames) applyFrame(terrain, frame);
  expect(terrain).toEqual(mine.world.terrain);
});

test('a film replays to the ground as it is, across new land and a reload from an earlier save', async () => {
  const game = await play('new flat size:64 build:instant crew:none cash:900000');
  const film = new Film(game.mine.world);
  game.mine.listeners.add((event) => event.kind === 'changed' && film.record(event.rect));
  for (const line of [
    'build_ramp path:0,0;0,20 width:3 depth:5',
    'claim at:-40,0',
    'build_ramp path:-20,0;-20,20 width:3 depth:5',
    'place crusher at:10,-20',
  ])
    await game.must(`tick 20\n${line}`);
  expect(film.frames.length).toBeGreaterThanOrEqual(3);
  expect(replayed(film, game.mine)).toEqual(game.mine.world.terrain);

  const earlier = (
    await play(
      'new flat size:64 build:instant crew:none cash:900000\ntick 20\nbuild_ramp path:0,0;0,20 width:3 depth:5',
    )
  ).mine;
  const reloaded = new Film(earlier.world);
  reloaded.prepend(film.frames, earlier.world.step);
  expect(reloaded.frames).toHaveLength(1);
  expect(replayed(reloaded, earlier)).toEqual(earlier.world.terrain);
});

test('a long film is thinned evenly to its bounds, and keeps the last state of each cell', () => {
  const film = (count: number, cells: number) =>
    Array.from({ length: count }, (_, n) => ({
      step: 100 * (n + 1),
      nextId: 1,
      cells: Int32Array.from({ length: 4 * cells }, (_each, at) => (at % 4 === 0 ? at / 4 : n)),
    }));
  const long = thinned(film(500, 2));
  expect(long).toHaveLength(MOST.frames);
  expect(Math.max(...long.map(({ step }, n) => step - (long[n - 1]?.step ?? 0)))).toBeLessThanOrEqual(800);
  expect([...long.at(-1).cells]).toEqual([0, 499, 499, 499, 1, 499, 499, 499]);
  expect(thinned(film(4, MOST.cells / 2))).toHaveLength(2);
});

test('the panels call what is built by its name, and leave other numbers and quoted words alone', async () => {
  const game = await play(`${SITE}\nplace jaw-crusher at:0,10\nroom rect:-10,-20;-2,-14`);
  const ui = new Play(game.mine);
  const { message } = await game.must('demolish id:2');
  expect(message).toMatch(/room 2/);
  expect(ui.plain(message)).toBe(message.replace('room 2', 'the room'));
  expect(ui.plain('Jaw crusher 1 is stopped by the door of room 2.')).toBe(
    'The jaw crusher is stopped by the door of the room.',
  );
  for (const text of [
    'Hauler 1 is in pit 2.',
    'Saved "Room 2".',
    'It needs a room 2 m wide.',
    'Saved room 12.',
  ])
    expect(ui.plain(text)).toBe(text);
});

test("the title's mine opens, has benches and a tip, and its haulers are at work", async () => {
  const { pack } = (await play(SITE)).mine;
  const mine = new Mine(readSave(readFileSync('assets/title/mine.save.json', 'utf8'), pack), pack);
  const { terrain, tips } = mine.world;
  expect(terrain.heights.reduce((a, b) => Math.min(a, b))).toBeLessThanOrEqual(-15_000);
  const { received } = tips[0];
  advance(mine, 900);
  expect(tips[0].received).toBeGreaterThan(received);
});
