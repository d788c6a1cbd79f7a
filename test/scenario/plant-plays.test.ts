import { expect, test } from 'vitest';
import { byTruck, inPit, milled } from '../support/plant-plays.ts';
import { play, unaccountedRock } from '../support/play.ts';

const LONG = { tags: 'long', timeout: 600_000 };

/** Each must have sold all of its ore, or they would not be on equal terms. */
function played(...plays) {
  expect(plays.map(({ isDone }) => isDone)).not.toContain(false);
  return plays;
}

test.each([
  [5, 'trucks'],
  [30, 'belt'],
])('from a floor %i m down, the cheapest way is by %s', LONG, (depth, cheapest) => {
  const [belt, ...trucks] = played(inPit(depth), byTruck(depth, 1), byTruck(depth, 2));
  for (const { tonnes } of trucks) expect(tonnes).toBe(belt.tonnes);
  expect(belt.spent < Math.min(...trucks.map(({ spent }) => spent)) ? 'belt' : 'trucks').toBe(cheapest);
});

test.each([
  ['lean-copper', true],
  ['copper', false],
  ['rich-copper', false],
])('a mill pays on %s: %s', LONG, (ore, pays) => {
  const [mill, plain] = played(milled(ore, 'stacked'), byTruck(0, 1, { ore }));
  expect(mill.net > plain.net).toBe(pays);
});

test('a stacked mill costs less to build and run than a flat one', LONG, () => {
  const [stacked, flat] = played(milled('lean-copper', 'stacked'), milled('lean-copper', 'flat'));
  expect(stacked.capital + stacked.power).toBeLessThan(flat.capital + flat.power);
});

test('the crew mines a deeper pushback out through the crusher on its old floor', LONG, async () => {
  const crew = ['rig-t1', 'digger-t1', 'digger-t1', ...Array(6).fill('hauler-t1'), 'shotfirer', 'operator'];
  const game = await play(`new flat size:160 mining:full economy:on cash:10000000 crew:none
    edit
    rally at:10,50
    paint copper rect:-30,-30;60,30 bench:2
    paint copper rect:-30,-30;60,30 bench:3
    pit rect:-26,-26;26,26 depth:10 mouth:0,26
    play
    ${crew.map((kind) => `hire ${kind}`).join('\n')}
    tip rect:30,40;78,78
    place hopper at:-2,-12 rot:180
    place jaw-crusher at:-5,-11.5 rot:180
    place load-out at:-48,-12 rot:180
    belt path:-5.5,-10;-43.5,-10.5 find`);
  const { ore } = await game.must(`pushback id:${game.world.pits[0].id} rect:-26,-26;44,26 depth:15`);
  const status = await game.must('tick 12000');
  expect([game.world.pits[0].state, status.slips, status.tows]).toEqual(['done', 0, 0]);
  expect(status.oreTonnes / ore).toBeCloseTo(1, 1);
  expect(unaccountedRock(game.world)).toBe(0);
});
