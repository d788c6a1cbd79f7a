// The terrain rules written again from their description, on the raw world, sharing no code with the router.

const DIRECTIONS = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))
  .filter(([dx, dy]) => dx || dy);
const limit = (degrees, run) => Math.ceil(Math.tan((degrees * Math.PI) / 180) * run * 1000);

export const BODIES = {
  walker: { cells: 1, degrees: 30 },
  t1: { cells: 2, degrees: 30 },
  t2: { cells: 3, degrees: 24 },
  t3: { cells: 3, degrees: 18 },
};

export function terrainOracle(world, { cells, degrees }) {
  const { box, ground, heights } = world.terrain;
  const index = (x, y) => (y - box.y0) * (box.x1 - box.x0) + x - box.x0;
  const exists = (x, y) => x >= box.x0 && x < box.x1 && y >= box.y0 && y < box.y1 && ground[index(x, y)] > 1;
  const height = (x, y) => heights[index(x, y)];
  const built = (x, y) =>
    world.buildings.some(({ rect }) => rect.x0 < x + 1 && x < rect.x1 && rect.y0 < y + 1 && y < rect.y1);
  const passable = (x, y) => exists(x, y) && !built(x, y);
  const holes = new Set(
    world.patterns
      .flatMap((each) => each.holes)
      .filter((hole) => hole.state !== 'planned')
      .map((hole) => `${hole.at}`),
  );

  function cost(x, y) {
    if (holes.has(`${x},${y}`)) return 5;
    const rises = DIRECTIONS.filter(([dx, dy]) => !(dx && dy) && exists(x + dx, y + dy)).map(([dx, dy]) =>
      Math.abs(height(x + dx, y + dy) - height(x, y)),
    );
    return rises.some((rise) => rise > 150 && rise <= limit(30, 1)) ? 1.8 : 1;
  }

  function under(x, y) {
    const offsets = [[0], [0, 1], [-1, 0, 1], [-1, 0, 1, 2], [-2, -1, 0, 1, 2]][cells - 1];
    return offsets.flatMap((dx) => offsets.map((dy) => [x + dx, y + dy]));
  }

  const beside = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
  const standing = new Map();
  function stands(x, y) {
    if (!standing.has(`${x},${y}`)) {
      const feet = under(x, y);
      const level = (a) =>
        feet.every((b) => !beside(a, b) || Math.abs(height(...a) - height(...b)) <= limit(30, 1));
      standing.set(`${x},${y}`, feet.every((cell) => passable(...cell)) && feet.every(level));
    }
    return standing.get(`${x},${y}`);
  }

  function isWrongWay(x, y, dx, dy) {
    return world.ramps.some(
      ({
        shape: {
          path: [start, end],
          width,
        },
        oneWay,
      }) => {
        const [ux, uy] = [Math.sign(end[0] - start[0]), Math.sign(end[1] - start[1])];
        const along = (x - start[0]) * ux + (y - start[1]) * uy;
        const across = Math.abs((x - start[0]) * uy - (y - start[1]) * ux);
        const on =
          along >= 0 && along < Math.hypot(end[0] - start[0], end[1] - start[1]) && across < width / 2;
        return on && dx * ux + dy * uy === { up: 1, down: -1 }[oneWay];
      },
    );
  }

  function steps(x, y, dx, dy) {
    if (!stands(x, y) || !stands(x + dx, y + dy)) return false;
    if (Math.abs(height(x + dx, y + dy) - height(x, y)) > limit(degrees, Math.hypot(dx, dy))) return false;
    if (isWrongWay(x, y, dx, dy) || isWrongWay(x + dx, y + dy, dx, dy)) return false;
    if (!dx || !dy) return true;
    const ends = [...under(x, y), ...under(x + dx, y + dy)];
    const swept = [...under(x + dx, y), ...under(x, y + dy)].filter(
      (cell) => !ends.some((end) => `${end}` === `${cell}`),
    );
    const towers = (cell) =>
      ends
        .filter((end) => beside(end, cell))
        .every((end) => height(...cell) - height(...end) > limit(degrees, 1));
    return swept.every((cell) => passable(...cell) && !towers(cell));
  }

  /** The cost of reaching each cell, by "x,y". */
  function costsFrom(startX, startY, within = () => true) {
    const neighbours = ([x, y]) =>
      DIRECTIONS.filter(([dx, dy]) => within([x + dx, y + dy]) && steps(x, y, dx, dy)).map(([dx, dy]) => [
        [x + dx, y + dy],
        Math.hypot(dx, dy) * cost(x + dx, y + dy),
      ]);
    return stands(startX, startY) ? dijkstra([startX, startY], neighbours) : new Map();
  }

  return { cost, stands, steps, costsFrom };
}

/** The plainest Dijkstra there is. Places are keyed by their text. */
export function dijkstra(start, neighbours) {
  const done = new Map();
  const open = new Map([[`${start}`, [start, 0]]]);
  while (open.size > 0) {
    const [place, spent] = [...open.values()].reduce((a, b) => (b[1] < a[1] ? b : a));
    open.delete(`${place}`);
    done.set(`${place}`, spent);
    for (const [next, cost] of neighbours(place)) {
      if (!done.has(`${next}`) && spent + cost < (open.get(`${next}`)?.[1] ?? Infinity))
        open.set(`${next}`, [next, spent + cost]);
    }
  }
  return done;
}
