import { columnOver } from '../../src/core/decks/pieces.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { Navigator } from '../../src/core/routing/navigator.ts';
import { readSave, writeSave } from '../../src/core/saves/save.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { BODY_IDS } from '../support/bodies.ts';
import { randomOf } from '../support/random.ts';
import { percent, quantile, sum, time } from './measure.ts';
import { generatedMine, randomTrip } from './mines.ts';

const ms = (micros) => `${(micros / 1000).toFixed(micros < 1e4 ? 1 : 0)} ms`;

function memory() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Preprocessing as the game does it, a step at a time, and all that a site then holds. */
function preprocessing(saved) {
  const before = memory();
  const { nav } = new Mine(readSave(saved, SHIPPED_PACK), SHIPPED_PACK);
  const steps = [];
  const workUntil = (isDone) => {
    while (!isDone()) steps.push(time(() => nav.work([])));
  };
  workUntil(() => nav.networks.get('t3')?.regions.current);
  const networks = BODY_IDS.map((id) => Object.assign(nav.network(id), { searched: true }));
  workUntil(() => networks.every((network) => network.landmarks.complete));
  const spread = `median ${ms(quantile(steps, 0.5))}, 99th percentile ${ms(quantile(steps, 0.99))}, longest ${ms(quantile(steps, 1))}`;
  console.log(
    `Preprocessing all four classes takes ${ms(sum(steps))} over ${steps.length} steps: ${spread}.`,
  );
  // Enough long searches at once to fill every desk.
  const random = randomOf(1);
  const requests = Array.from({ length: 40 }, () => randomTrip(networks[0], random)).map(([start, goal]) => ({
    network: networks[0],
    start,
    goal,
  }));
  nav.searches.advance(requests, 1e6);
  console.log(
    `The site, its four networks and its search buffers hold ${((memory() - before) / 1e6).toFixed(0)} MB.`,
  );
  return nav;
}

function patching(nav, { terrain }) {
  const random = randomOf(2);
  const relabel = (of = nav) => BODY_IDS.map((id) => of.network(id).regions.work(Infinity));
  const runs = Array.from({ length: 60 }, () => {
    const [x0, y0] = [random.int(-250, 230), random.int(-250, 230)];
    const corner = nav.graph.cellAt(x0, y0);
    const floor = terrain.heights[corner] - 5000;
    for (let row = 0; row < 20; row++)
      terrain.heights.fill(floor, corner + row * 512, corner + row * 512 + 20);
    const patch = time(() => [nav.patch([columnOver({ x0, y0, x1: x0 + 20, y1: y0 + 20 })]), relabel()]);
    return { patch, mend: time(() => BODY_IDS.map((id) => nav.network(id).landmarks.mend(Infinity))) };
  });
  let rebuilt = nav;
  const rebuild = time(() => {
    rebuilt = new Navigator(nav.world, nav.decks.content);
    relabel(rebuilt);
  });
  const landmarks = time(() => BODY_IDS.map((id) => rebuilt.prepare(id)));
  const [patch, mend] = ['patch', 'mend'].map((part) => sum(runs.map((run) => run[part])) / runs.length);
  const report = (what, part, whole) =>
    console.log(
      `A 20 x 20 crater, ${what}: ${ms(part)}, or ${percent(part / whole, 2)} of a rebuild (${ms(whole)}).`,
    );
  report('graph and regions', patch, rebuild);
  report('with landmarks too', patch + mend, rebuild + landmarks);
}

export function upkeep() {
  console.log('\nUpkeep of a 512 m mine');
  const nav = preprocessing(writeSave(generatedMine(1).world));
  patching(nav, nav.world);
}
