import { expect, test } from 'vitest';
import { footprint } from '../../src/core/routing/body.ts';
import { stepCellsOf, stepNumber } from '../../src/core/routing/step-cells.ts';

const WIDTH = 64;

function cellsUnder(body, at) {
  const { x0, y0, x1, y1 } = footprint(body, at);
  const cells = [];
  for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) cells.push(y * WIDTH + x);
  return cells;
}

test.each([2, 3, 4, 5])('a body of %i cells enters just those that it was not on before a step', (cells) => {
  const body = { cells };
  const before = cellsUnder(body, [0, 0]);
  for (const south of [-1, 0, 1]) {
    for (const east of [-1, 0, 1]) {
      const { entered } = stepCellsOf(body, WIDTH)[stepNumber(WIDTH, 0, south * WIDTH + east)];
      expect([...entered].sort((a, b) => a - b)).toEqual(
        cellsUnder(body, [east, south]).filter((cell) => !before.includes(cell)),
      );
    }
  }
});
