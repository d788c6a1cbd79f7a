import { costOfPath, easystar, gridOf, pathFindingJs, plainAStar } from '../support/peers.ts';
import { meanRows, percent, sum, table, time, times } from './measure.ts';
import { ours, SITES } from './sites.ts';

const TRIPS = 100;
/** The slow peers get every this-many-th trip, and are compared with us on those alone. */
const SLOW_PEER_STRIDE = 5;

/** Microseconds for each trip, and what was found: the best of as many passes as fit in a second, up to 30. */
function run(router, trips) {
  const pass = () => {
    const found = [];
    const spent = trips.map((trip) => {
      router.prepare?.();
      return time(() => found.push(router(...trip)));
    });
    return { found, spent };
  };
  const passes = [pass()];
  while (passes.length < 30 && sum(passes.map(({ spent }) => sum(spent))) < 1e6) passes.push(pass());
  return passes.reduce((best, each) => (sum(each.spent) < sum(best.spent) ? each : best));
}

function measure({ name, group, body, open }) {
  const { mine, trips } = open(TRIPS);
  mine.nav.prepare(body);
  const grid = gridOf(mine.nav.network(body));
  const few = (values) => values.filter((_, n) => n % SLOW_PEER_STRIDE === 2);
  const own = run(ours(mine, body), trips);
  const plain = run(plainAStar(grid), trips);
  const isOptimal = (path, route) => path !== null && costOfPath(grid, path) <= route.cost * (1 + 1e-6);
  if (!plain.found.every((path, n) => Math.abs(costOfPath(grid, path) - own.found[n].cost) < 1e-3))
    throw new Error(`${name}: the plain A* disagrees`);
  const against = (router) => {
    const { found, spent } = run(router, few(trips));
    const optimal = found.filter((path, n) => isOptimal(path, few(own.found)[n])).length / found.length;
    return { ratio: sum(spent) / sum(few(own.spent)), optimal };
  };
  const slopes = group === 'mines';
  const stock = against(easystar(grid, { doubled: false, slopes }));
  const ratios = [
    sum(plain.spent) / sum(own.spent),
    slopes
      ? undefined
      : Math.min(...['astar', 'jps'].map((kind) => against(pathFindingJs(grid, kind)).ratio)),
    against(easystar(grid, { doubled: true, slopes })).ratio,
    stock.ratio,
  ];
  return { name, group, ratios, optimal: stock.optimal, micros: sum(own.spent) / TRIPS };
}

export function speed() {
  // Lets the engine compile every router before any is timed.
  measure(SITES.find((site) => site.name === 'den520d') ?? SITES[0]);
  const results = SITES.map(measure);
  table(
    'Queries: how many times longer each peer takes',
    [
      'Site',
      'Our µs',
      'Stock easystar optimal',
      'Plain A*',
      'PathFinding.js',
      'Optimal easystar',
      'Stock easystar',
    ],
    [
      ...results.map(({ name, micros, optimal, ratios }) => [
        name,
        micros.toFixed(0),
        percent(optimal),
        ...ratios.map((ratio) => (ratio ? times(ratio) : '')),
      ]),
      ...meanRows(results, ({ ratios }) => ratios, 2),
    ],
  );
  for (const group of new Set(results.map((result) => result.group))) {
    const shares = results.filter((result) => result.group === group).map((result) => result.optimal);
    console.log(
      `Stock easystar is optimal on ${percent(sum(shares) / shares.length)} of the trips on the ${group}.`,
    );
  }
}
