import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { hasData, readData } from '../support/data.ts';
import { EMPTY, play, rulesFor, unaccountedRock } from '../support/play.ts';

const errorsIn = async (game) => (await game.must('check')).findings.filter(({ level }) => level === 'error');

async function holds(name) {
  const script = readFileSync(`assets/scenarios/${name}`, 'utf8');
  expect(script).toMatch(/^expect /m);
  const game = await play(script);
  expect(unaccountedRock(game.world)).toBe(0);
  expect(await errorsIn(game)).toEqual([]);
}

const SCRIPTS = readdirSync('assets/scenarios');
const SLOW_PLAYS = ['gravity-mill.sb', 'in-pit-crusher.sb', 'opening-time.sb'];
const isLong = (name) =>
  SLOW_PLAYS.includes(name) ||
  (/\.(solution|other)\.sb$/.test(name) && !/^(tutorial|first-ramp)\.solution/.test(name));
const TITLE = '%s runs, and all that it expects holds, and it passes the checks';

test.each(SCRIPTS.filter((name) => !isLong(name)))(TITLE, holds);
test.each(SCRIPTS.filter(isLong))(TITLE, { tags: 'long', timeout: 600_000 }, holds);

test.each(Object.keys(SHIPPED_CONTENT.blueprints))(
  'the %s passes the checks in every turn, on and off the metre',
  async (kind) => {
    for (const rot of [0, 90, 180, 270]) {
      const game = await play(
        `${EMPTY}${rulesFor(kind)}\nplace ${kind} at:${rot % 180 ? 4.5 : 4},${rot < 180 ? 6 : 6.5} rot:${rot}`,
      );
      expect(await errorsIn(game)).toEqual([]);
    }
  },
);

/** Blasts the first ore body and works it, with the ramp and the buildings wherever they are first accepted. */
async function playLoop(game) {
  const [x, y] = game.world.terrain.lode;
  await game.must(`drill rect:${x - 6},${y - 6};${x + 6},${y + 6}\nblast\ntick 150\nexpect patterns == 0`);
  const first = async (lines) => {
    for (const line of lines) if ((await game.run(line)).ok) return;
    throw new Error(`None was accepted: ${lines}`);
  };
  const around = [
    [-20, -12],
    [12, -12],
    [-20, 8],
    [12, 8],
  ];
  for (const kind of ['crusher', 'dump'])
    await first(around.map(([dx, dy]) => `place ${kind} at:${x + dx + 0.5},${y + dy}`));
  await game.must('tick 30\nexpect oreTonnes == 0\nexpect waiting has debris_out_of_reach');
  await first([-1, 1].map((side) => `build_ramp start:${x},${y + side * 23} end:${x},${y + side * 5}`));
  const { cash } = game.world;
  const status = await game.must('tick 300');
  expect(status.stuck).toBe(0);
  expect(status.oreTonnes).toBeGreaterThan(100);
  expect(status.cash).toBeGreaterThan(cash);
  expect(unaccountedRock(game.world)).toBe(0);
}

test.skipIf(!hasData('elevation'))('the crew plays the whole loop on the imported volcano', async () => {
  await playLoop(await play('import volcano.asc', { 'volcano.asc': readData('elevation/volcano.asc') }));
});

test.each([2, 3, 4, 5, 6, 7])(
  'the crew plays the whole loop on generated site %i',
  { tags: 'long' },
  async (seed) => {
    await playLoop(await play(`new generated seed:${seed} size:128`));
  },
);
