import { CARDINALS, DX, DY, grow, type Plan, type Rect } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground, groundAt } from '../../state/terrain.ts';
import { Cell, GroundWindow } from '../walls/window.ts';

// Machines cannot pass one that is being loaded on a road or a berm. So a pit's shots throw the rock from such places on to open floor.

/** Metres of level floor all round a cell that make it open; within which of open floor rock lies where it broke; and that it is thrown at most. */
const METRES = { open: 3, lies: 7, thrown: 48 };
/** Millimetres that count as level. */
const LEVEL = 600;

/** For the cells of a shot that has just lowered the ground to a floor: where each one's rock lands. */
export function throwsIn(mine: Mine, rect: Rect, floor: number): (at: Plan) => Plan {
  const { terrain } = mine.world;
  const ground = new GroundWindow(mine, grow(rect, METRES.thrown));
  const { heights, flags, width } = ground;
  const isRoad = (cell: number): boolean => terrain.ground[ground.columns[cell]] === Ground.Road;
  const side = 2 * METRES.open + 1;
  /** By cell: the side of the biggest square of floor that has it for its south-east corner; and the nearest open cell, plus one. */
  const [squares, nearest] = [new Int32Array(heights.length), new Int32Array(heights.length)];
  const steps = new Int32Array(heights.length);
  const queue: number[] = [];
  for (let cell = width + 1; cell < heights.length; cell++) {
    const isFloor =
      (flags[cell] & (Cell.Solid | Cell.Built)) === Cell.Solid && Math.abs(heights[cell] - floor) <= LEVEL;
    if (!isFloor || cell % width === 0 || isRoad(cell)) continue;
    squares[cell] = 1 + Math.min(squares[cell - 1], squares[cell - width], squares[cell - width - 1]);
    const middle = cell - METRES.open * (width + 1);
    if (squares[cell] < side) continue;
    nearest[middle] = middle + 1;
    queue.push(middle);
  }
  for (const cell of queue) {
    for (const dir of CARDINALS) {
      const next = ground.cellAt(ground.xOf(cell) + DX[dir], ground.yOf(cell) + DY[dir]);
      if (!ground.isSolid(next) || nearest[next] > 0 || Math.abs(heights[next] - heights[cell]) > LEVEL)
        continue;
      nearest[next] = nearest[cell];
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return (at) => {
    const cell = ground.cellAt(...at);
    const open = nearest[cell] - 1;
    if (open < 0 || (steps[cell] <= METRES.lies && groundAt(terrain, ...at) !== Ground.Road)) return at;
    const [across, down] = [cell % side, Math.floor(cell / side) % side];
    return [ground.xOf(open) + across - METRES.open, ground.yOf(open) + down - METRES.open];
  };
}
