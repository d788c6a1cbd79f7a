import { mapSite } from '../../src/formats/map-site.ts';
import { readMap, readScenarios } from '../../src/formats/moving-ai.ts';
import { movingAiFiles, readData } from '../support/data.ts';
import { randomOf } from '../support/random.ts';
import { generatedMine, randomTrip } from './mines.ts';

export function openMap(file) {
  const map = readMap(readData(file.map));
  return { ...mapSite(map), scenarios: readScenarios(readData(file.scenarios), map) };
}

/** Each site can be opened afresh, with `count` trips as pairs of cells: spread evenly over a map's scenarios, or at random on a mine. */
export const SITES = [
  ...movingAiFiles()
    .filter((file) => file.single)
    .map((file) => ({
      name: file.name,
      group: 'maps',
      body: 'walker',
      open(count) {
        const { mine, pointOf, scenarios } = openMap(file);
        const network = mine.nav.network('walker');
        const chosen = Array.from(
          { length: count },
          (_, n) => scenarios[Math.floor(((n + 0.5) * scenarios.length) / count)],
        );
        return {
          mine,
          trips: chosen.map(({ from, to }) => [from, to].map((cell) => network.nodeAt(pointOf(cell)))),
        };
      },
    })),
  ...['walker', 't1', 't2', 't3'].map((body, n) => ({
    name: `mine ${n + 1}, ${body}`,
    group: 'mines',
    body,
    open(count) {
      const mine = generatedMine(n + 1);
      const random = randomOf(n);
      return { mine, trips: Array.from({ length: count }, () => randomTrip(mine.nav.network(body), random)) };
    },
  })),
];

/** The game's own router behind a peer's interface. It gives the whole route, with waypoints. */
export function ours({ nav }, body) {
  return (start, goal) => nav.route({ body, from: nav.graph.pointOf(start), to: nav.graph.pointOf(goal) });
}
