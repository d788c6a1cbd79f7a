import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Router } from '../../src/router/index.ts';
import { bundleOf } from '../support/bundles.ts';
import { costOfPath, easystar } from '../support/peers.ts';
import { randomOf } from '../support/random.ts';
import { rowsOf } from '../support/tile-maps.ts';
import { percent, quantile, table, times } from './measure.ts';

const TRIPS = 100;

/** Microseconds of CPU time. */
function time(action) {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** Grass with blocks of wall and mud, and roads. Each tile is its cost in tenths, and 0 is a wall. */
function countryside(side, random) {
  const tiles = rowsOf(side, side, () => 10);
  for (let n = 0; n < (side * side) / 150; n++) {
    const [x, y, long] = [random.int(0, side - 1), random.int(0, side - 1), random.int(6, 24)];
    const [tile, thick] = random.pick([
      [0, 1],
      [0, 2],
      [40, 6],
      [5, 1],
    ]);
    const [width, depth] = random.next() < 0.5 ? [long, thick] : [thick, long];
    for (const row of tiles.slice(y, y + depth)) row.fill(tile, x, x + width);
  }
  return tiles;
}

const routerOver = (tiles) =>
  new Router({ tiles, walkable: [5, 10, 40], tileCosts: { 5: 0.5, 40: 4 } }, { diagonals: true });

function measure(side) {
  const random = randomOf(side);
  const tiles = countryside(side, random);
  const place = () => ({ x: random.int(0, side - 1), y: random.int(0, side - 1) });
  const [scout, trips] = [routerOver(tiles), []];
  while (trips.length < TRIPS) {
    const trip = [place(), place()];
    if (scout.route(...trip).cost > 0) trips.push(trip);
  }
  const least = trips.map((trip) => scout.route(...trip).cost);
  const grid = { width: side, height: side, cost: tiles.flat() };
  // Its estimate is never too high once the cheapest tile costs 2.
  const [stock, optimal] = [1, 4].map((scale) => {
    const peer = easystar(
      { ...grid, cost: grid.cost.map((cost) => cost * scale) },
      { doubled: false, slopes: false },
    );
    const paths = [];
    const spent = time(() => {
      for (const [from, to] of trips) paths.push(peer(from.y * side + from.x, to.y * side + to.x));
    });
    const excess = paths.map((path, n) => costOfPath(grid, path) / least[n] - 1);
    if (excess.some((each) => each < -1e-6)) throw new Error('easystar found a cheaper route');
    if (scale > 1 && excess.some((each) => each > 0.0102)) throw new Error('easystar is not optimal');
    return { spent, optimal: excess.filter((each) => each < 1e-6).length / TRIPS };
  });
  const all = (router, before = () => {}) =>
    time(() => {
      for (const trip of trips) {
        before();
        router.route(...trip);
      }
    });
  const first = time(() => routerOver(tiles).route(...trips[0]));
  const cold = time(() => all(routerOver(tiles)));
  const router = routerOver(tiles);
  const preparing = time(() => router.prepare());
  const warm = Math.min(all(router), all(router), all(router));
  const patched = all(router, () => {
    router.stopAvoidingAll();
    for (let n = 0; n < 10; n++) router.avoid(place());
  });
  const [queued, frames] = [routerOver(tiles), []];
  for (const trip of trips) queued.request(...trip, () => {});
  while (queued.pending > 0) frames.push(time(() => queued.update()));
  const ms = (micros) => (micros / 1000).toFixed(1);
  return [
    `${side} x ${side}`,
    ms(first),
    ms(preparing),
    (warm / TRIPS).toFixed(0),
    `${ms(quantile(frames, 0.5))}, ${ms(quantile(frames, 0.99))}`,
    ...[optimal, stock].map(({ spent }) => [cold, warm, patched].map((own) => times(spent / own)).join(', ')),
    percent(stock.optimal),
  ];
}

export async function router() {
  // Lets the engine compile both before either is timed.
  measure(96);
  table(
    'switchback/router: how many times longer easystar takes than a router that is new, prepared, and patched before each trip',
    [
      'Map',
      'First route ms',
      'Prepare ms',
      'Route µs',
      'Update ms: median, 99%',
      'Optimal easystar',
      'Stock easystar',
      'Stock optimal',
    ],
    [64, 256, 512].map(measure),
  );
  for (const name of ['router', 'geometry']) {
    const { code } = await bundleOf(resolve(`src/${name}/index.ts`));
    console.log(
      `switchback/${name}: ${(code.length / 1000).toFixed(0)} kB minified, ${(gzipSync(code).length / 1000).toFixed(1)} kB gzipped`,
    );
  }
}
