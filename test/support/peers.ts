import EasyStar from 'easystarjs';
import PF from 'pathfinding';

// Other routers, each given the same terrain. A peer takes two cell numbers and gives the cells of a path, or null.

const DX = [1, 1, 0, -1, -1, -1, 0, 1];
const DY = [0, 1, 1, 1, 0, -1, -1, -1];
/** easystar names the side from which a cell is entered. */
const SIDES = ['RIGHT', 'BOTTOM_RIGHT', 'BOTTOM', 'BOTTOM_LEFT', 'LEFT', 'TOP_LEFT', 'TOP', 'TOP_RIGHT'];

/** A grid for the peers: by cell, its cost in tenths (0 if shut) and the directions in which it may be left. */
export function gridOf(network) {
  const { graph, moves } = network;
  return { width: graph.width, height: graph.cellCount / graph.width, cost: graph.cost, out: moves.out };
}

export function costOfPath({ width, cost }, cells) {
  return cells.slice(1).reduce((sum, cell, n) => {
    const length = Math.hypot(
      (cell % width) - (cells[n] % width),
      Math.floor(cell / width) - Math.floor(cells[n] / width),
    );
    return sum + (length * cost[cell]) / 10;
  }, 0);
}

const rowsOf = ({ width, height }, value) =>
  Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_cell, x) => value(y * width + x)),
  );

/**
 * Its heuristic overestimates, which `doubled` costs put right. With `slopes` the whole step rule goes into
 * directional conditions; without, its own corner rule is enough.
 */
export function easystar(grid, { doubled, slopes }) {
  const { width, height, cost, out } = grid;
  const star = new EasyStar.js();
  const kinds = [...new Set(cost)].filter((tenths) => tenths > 0);
  star.setGrid(rowsOf(grid, (cell) => cost[cell]));
  star.setAcceptableTiles(kinds);
  for (const tenths of kinds) star.setTileCost(tenths, (tenths / 10) * (doubled ? 2 : 1));
  star.enableDiagonals();
  star.enableSync();
  if (!slopes) star.disableCornerCutting();
  for (let cell = 0; slopes && cell < width * height; cell++) {
    const sides = SIDES.filter((_, dir) => (out[cell + DX[dir] + DY[dir] * width] >> (dir ^ 4)) & 1);
    if (sides.length < 8)
      star.setDirectionalCondition(
        cell % width,
        Math.floor(cell / width),
        sides.map((side) => EasyStar[side]),
      );
  }
  return (start, goal) => {
    let found = null;
    star.findPath(
      start % width,
      Math.floor(start / width),
      goal % width,
      Math.floor(goal / width),
      (path) => {
        found = path;
      },
    );
    star.calculate();
    return found?.map(({ x, y }) => y * width + x) ?? null;
  };
}

/** It knows neither weights nor slopes. It spoils its grid, so `prepare` makes a new one, outside the timing. */
export function pathFindingJs(grid, kind) {
  const { width, cost } = grid;
  const clean = new PF.Grid(rowsOf(grid, (cell) => (cost[cell] > 0 ? 0 : 1)));
  const options = {
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  };
  const finder = kind === 'jps' ? new PF.JumpPointFinder(options) : new PF.AStarFinder(options);
  let copy = null;
  const route = (start, goal) =>
    finder
      .findPath(start % width, Math.floor(start / width), goal % width, Math.floor(goal / width), copy)
      .map(([x, y]) => y * width + x);
  route.prepare = () => {
    copy = clean.clone();
  };
  return route;
}

/** Textbook A*, written for speed: typed arrays, generation stamps, a binary heap, and ties broken towards the goal. */
export function plainAStar({ width, height, cost, out }) {
  const size = width * height;
  const spent = new Float64Array(size);
  const parent = new Int32Array(size);
  const stamps = new Int32Array(size);
  const keys = new Float64Array(size * 4);
  const cells = new Int32Array(size * 4);
  const offsets = Int32Array.from(DX, (dx, dir) => dx + DY[dir] * width);
  let stamp = 0;
  return (start, goal) => {
    const goalX = goal % width;
    const goalY = (goal / width) | 0;
    let length = 1;
    stamp += 2;
    stamps[start] = stamp;
    spent[start] = 0;
    cells[0] = start;
    while (length > 0) {
      const cell = cells[0];
      const lastKey = keys[--length];
      let hole = 0;
      for (let child = 1; child < length; child = 2 * hole + 1) {
        if (keys[child + 1] < keys[child]) child++;
        if (keys[child] >= lastKey) break;
        keys[hole] = keys[child];
        cells[hole] = cells[child];
        hole = child;
      }
      keys[hole] = lastKey;
      cells[hole] = cells[length];
      if (stamps[cell] > stamp) continue;
      stamps[cell] = stamp + 1;
      if (cell === goal) {
        const path = [goal];
        for (let at = goal; at !== start; at = parent[at]) path.push(parent[at]);
        return path.reverse();
      }
      const x = cell % width;
      const y = (cell / width) | 0;
      for (let dir = 0; dir < 8; dir++) {
        if (!((out[cell] >> dir) & 1)) continue;
        const next = cell + offsets[dir];
        const total = spent[cell] + (dir & 1 ? Math.SQRT2 : 1) * cost[next];
        if (stamps[next] > stamp || (stamps[next] === stamp && spent[next] <= total)) continue;
        stamps[next] = stamp;
        spent[next] = total;
        parent[next] = cell;
        const dx = Math.abs(x + DX[dir] - goalX);
        const dy = Math.abs(y + DY[dir] - goalY);
        const key = total + 10.0000001 * (Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy));
        let at = length++;
        for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
          keys[at] = keys[(at - 1) >> 1];
          cells[at] = cells[(at - 1) >> 1];
        }
        keys[at] = key;
        cells[at] = next;
      }
    }
    return null;
  };
}
