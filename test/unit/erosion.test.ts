import { expect, test } from 'vitest';
import {
  coarsestCell,
  erodeWidth,
  inferCells,
  shiftsOf,
  survivors,
  sweepWidths,
} from '../../src/core/doctor/erosion.ts';
import { play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

test.each([
  ['width:0.9 radius:0.35 cell:0.19', 0.14, 'closed'],
  ['width:0.9 radius:0.35 cell:0.07', 0.2, 'open'],
  ['width:40 radius:16 cell:8', 8, 'marginal'],
  ['width:48 radius:16 cell:8', 16, 'open'],
  ['headroom:2 height:1.8 cell:0.05', 0.2, 'open'],
  ['headroom:2 height:1.85 cell:0.2', 0, 'closed'],
  ['rise:0.25 step:0.3 cell:0.05', 0.05, 'marginal'],
])('erosion %s leaves %f, with no game open', async (args, remaining, verdict) => {
  expect(await (await play()).must(`erosion ${args}`)).toMatchObject({ remaining, verdict });
});

test('a sweep at radius 16 and cell 8 connects at 40, and a sweep seen elsewhere gives the cell back', async () => {
  const game = await play();
  expect(await game.must('width_sweep radius:16 cell:8')).toMatchObject({ appears: 40, cell: 8 });
  expect(await game.must('width_sweep radius:16 closed:39.37 open:40.16')).toMatchObject({ cell: 8 });
  expect(await game.must('lattice_shift width:40 radius:16 cell:8')).toMatchObject({ holds: false });
  expect(await game.must('lattice_shift width:48 radius:16 cell:8')).toMatchObject({ holds: true, least: 1 });
  expect(await game.run('erosion width:1 cell:0.1')).toMatchObject({ code: 'missing_argument' });
});

/** In whole millimetres, a cell at a time: mark those inside the opening, then peel both ends until the radius is covered. */
function rasterised(width, radius, cell, shift) {
  let row = Array.from({ length: 2 + Math.ceil(width / cell) }, (_, n) => n).filter(
    (n) => n * cell >= shift && (n + 1) * cell <= shift + width,
  );
  for (let peeled = 0; peeled < radius; peeled += cell) row = row.slice(1, -1);
  return row.length;
}

test(
  'the sums agree with an opening that is rasterised at every shift',
  { tags: 'long' },
  () => {
    const { int } = randomOf(7);
    for (let trial = 0; trial < 300; trial++) {
      const [width, radius, cell] = [int(400, 2000), int(100, 500), int(20, 300)];
      const [w, r, c] = [width, radius, cell].map((mm) => mm / 1000);
      const counts = Array.from({ length: 2 * cell }, (_, half) => rasterised(width, radius, cell, half / 2));
      expect(Math.min(...shiftsOf(w, c).map((shift) => survivors(w, r, c, shift)))).toBe(Math.min(...counts));
      expect(erodeWidth(w, r, c).verdict).toBe(['closed', 'marginal', 'open'][Math.min(2, counts[0])]);
      const open = Array.from({ length: 1000 }, (_, n) => n + 1).filter(
        (each) => rasterised(width, radius, each, 0) >= 2,
      );
      expect(coarsestCell(w, r)).toBe(open.length > 0 ? open.at(-1) / 1000 : null);
      const seen = sweepWidths(r, c, 2 * r, 0.001);
      expect(
        [seen.closed, seen.open].map((each) => rasterised(Math.round(each * 1000), radius, cell, 0)),
      ).toEqual([0, 1]);
      const [coarsest] = inferCells(r, seen.closed, seen.open);
      expect(coarsest.to).toBeGreaterThanOrEqual(c);
      expect(sweepWidths(r, coarsest.likely, 2 * r, 0.001)).toEqual(seen);
    }
  },
  60_000,
);
