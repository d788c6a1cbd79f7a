import { expect, test } from 'vitest';
import { EMPTY, play, unaccountedRock } from '../support/play.ts';

const side = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));

function touches(from, to, { rect: { x0, y0, x1, y1 } }) {
  const apart = [0, 1].some(
    (n) => Math.max(from[n], to[n]) < [x0, y0][n] || Math.min(from[n], to[n]) > [x1, y1][n],
  );
  return !apart && side(from, to, [x0, y0]) * side(from, to, [x1, y1]) <= 0;
}

const PLACINGS = [0, 90, 180, 270].flatMap((rot) =>
  ['0,0', '0.5,0', '-3,0.5', '-2.5,-1.5'].map((at) => [at, rot]),
);

test.each(PLACINGS)(
  'a walker goes through the door and up the stairs of a hut at %s turned %i',
  async (at, rot) => {
    const game = await play(`${EMPTY}\nplace hut at:${at} rot:${rot}`);
    const { pieces, buildings } = game.world;
    const { x0, y0 } = buildings[0].rect;
    const route = await game.must(`route from:-20,-20 to:${x0 + 2.25},${y0 + 2.25},2.5`);
    expect(route.waypoints.at(-1)).toEqual([x0 + 2.25, y0 + 2.25, 2.5]);
    const steps = route.waypoints.slice(1).map((to, n) => [route.waypoints[n], to]);
    const crossed = steps.flatMap(([from, to]) =>
      pieces.filter(
        (piece) =>
          ['wall', 'door'].includes(piece.kind) && piece.z === from[2] * 1000 && touches(from, to, piece),
      ),
    );
    expect(crossed.map((piece) => piece.kind)).toEqual(['door']);
    expect(route.legs.map(({ kind }) => kind).filter((kind) => kind !== 'ground')).toEqual(['stairs']);
    expect((await game.must(`route from:-20,-20 to:${x0 + 2.25},${y0 + 2.25} as:t1`)).reason).toBe(
      'goal_blocked',
    );
  },
);

test('what a slab leaves of a cell becomes 0.5 m nodes for people, and is shut to vehicles', async () => {
  const game = await play(`${EMPTY}\nplace dump at:0.5,0`);
  expect((await game.must('route from:-1,2 to:0.25,2.25')).waypoints.at(-1)).toEqual([0.25, 2.25, 0]);
  expect((await game.must('route from:-1,2 to:0.25,2.25')).cost).toBeCloseTo(Math.hypot(0.75, 0.25), 4);
  expect((await game.must('route from:-5,2 to:0.75,2.25')).reason).toBe('goal_blocked');
  expect((await game.must('route from:-5,2 to:-1,2 as:t1')).reason).toBe('goal_blocked');
  expect((await game.must('route from:-5,2 to:-2,2 as:t1')).found).toBe(true);
});

test('a placement is refused with its reason', async () => {
  const game = await play(`${EMPTY}
    place crusher at:0,0
    terrain rect:-20,0;-15,10 height:-6
    drill rect:10,10;16,16
    build_ramp start:20,-20 end:20,-8 depth:3`);
  await game.refuses('place hut at:6.5,4.5', 'overlap', /crusher 1 at \(6.5, 4.5\)/);
  await game.refuses('place hut at:10.25,-9', 'off_grid', /10.25/);
  await game.refuses('place hut at:-9,-9 z:0.2', 'off_grid');
  await game.refuses('place hut at:29,0', 'outside_area');
  await game.refuses('place hut at:-17,2', 'too_steep');
  await game.refuses('place hut at:12,12', 'overlap', /pattern/);
  await game.refuses('place hut at:18,-15', 'overlap', /ramp/);
  await game.refuses('place hut at:0,-9 rot:45', 'bad_argument', /0, 90, 180, 270/);
  await game.refuses('drill rect:7,0;13,6', 'under_building');
  await game.refuses('build_ramp start:3,-9 end:3,3 depth:2', 'leg_hits_building');
  expect(await game.must('place hut at:7,0')).toMatchObject({ cost: 1200 });
});

test('a slab grades its pad, so that a building on a slope can be entered', async () => {
  const slope = Array.from(
    { length: 40 },
    (_, n) => `terrain rect:${n - 20},-32;32,32 height:${(n * 0.3).toFixed(1)}`,
  );
  const game = await play(`${EMPTY}\n${slope.join('\n')}`);
  const { z } = await game.must('place hut at:0.5,0.5');
  expect(z % 0.5).toBe(0);
  for (const at of ['0,0', '5,4', '-1,2', '6,2']) expect((await game.must(`cell at:${at}`)).height).toBe(z);
  expect((await game.must(`route from:-25,0 to:2.75,2.75,${z + 2.5}`)).waypoints.at(-1)[2]).toBe(z + 2.5);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('demolition opens the ground again and gives half the price back', async () => {
  const game = await play(`${EMPTY}\nplace hut at:0.5,-2`);
  expect(await game.must('demolish id:1')).toMatchObject({ cost: -600 });
  expect((await game.must('route from:-5,0 to:10,0')).cost).toBe(15);
});
