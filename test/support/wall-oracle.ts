// The wall rule written a second time: every pair of cells, in floating point, straight from the strata.

const ANGLES = { soil: 37, fill: 37, shale: 45, redbed: 50, sandstone: 55 };
const [FACE, BENCH] = [8000, 5000];

/**
 * By crest, as `x,y`: the width that its worst wall needs over the width that it has, for each that is over `least`.
 * With `quick`, only cells beside a higher one are tried as toes.
 */
export function wallStrains({ world, strata }, { least = 1, quick = false } = {}) {
  const { box, heights, natural, ground } = world.terrain;
  const width = box.x1 - box.x0;
  const cells = [...heights.keys()].filter((cell) => ground[cell] > 1);
  const isUnderAStep = (cell) =>
    [1, width - 1, width, width + 1].some(
      (by) => Math.max(heights[cell + by], heights[cell - by]) > heights[cell],
    );
  const toes = cells.filter((cell) => !quick || isUnderAStep(cell)).sort((a, b) => heights[a] - heights[b]);
  const [columns, rows] = [toes.map((toe) => toe % width), toes.map((toe) => Math.floor(toe / width))];
  const strains = new Map();
  for (const crest of cells) {
    const [column, row] = [crest % width, Math.floor(crest / width)];
    const [x, y] = [box.x0 + column, box.y0 + row];
    const bolts = world.walls.bolts.some(({ x0, y0, x1, y1 }) => x >= x0 && x < x1 && y >= y0 && y < y1)
      ? 15
      : 0;
    const needs = new Map();
    const needAt = (z) => {
      if (!needs.has(z)) {
        const runs = strata
          .layers(x, y, heights[crest] - BENCH, z)
          .map(
            ({ rock, top, bottom }) =>
              (top - bottom) / 1000 / Math.tan((((ANGLES[rock] ?? 65) + bolts) * Math.PI) / 180),
          );
        needs.set(
          z,
          runs.reduce((sum, run) => sum + run, 0),
        );
      }
      return needs.get(z);
    };
    let worst = least;
    for (let n = 0; n < toes.length; n++) {
      const toe = toes[n];
      const height = heights[crest] - heights[toe];
      if (height <= FACE) break;
      const squared = (columns[n] - column) ** 2 + (rows[n] - row) ** 2;
      // No rock needs more than 1.4 m for each metre of height.
      if (squared > (1 + (1.4e-3 * (height - BENCH)) / worst) ** 2) continue;
      const gap = Math.max(0.001, Math.sqrt(squared) - 1);
      if (height - Math.max(0, natural[crest] - natural[toe]) > FACE)
        worst = Math.max(worst, needAt(heights[toe]) / gap);
    }
    if (worst > least) strains.set(`${x},${y}`, worst);
  }
  return strains;
}
