import { finish } from '../../src/core/base/resumable.ts';
import { carryOut } from '../../src/core/commands/order.ts';
import { checkLevel } from '../../src/core/doctor/checks.ts';
import { diagnose } from '../../src/core/doctor/diagnose.ts';
import { inMetres } from '../../src/core/geometry/plane.ts';
import { homeOf } from '../../src/core/jobs/parking.ts';
import { nearestStand } from '../../src/core/routing/nearest.ts';
import { BODY_IDS } from './bodies.ts';
import { seededPit } from './pits.ts';

function errorsOf(mine, body) {
  const reports = [undefined, body].map((as) => finish(checkLevel(mine, { as })));
  return reports.flatMap(({ findings }) => findings.filter(({ level }) => level === 'error'));
}

/** Asks for a way into a seeded pit, for people and each tier in turn, and really carries the fix out. `wrong` lists what may never happen. */
export function mendSeededPit(seed) {
  const { mine, at } = seededPit(seed);
  const body = BODY_IDS[(seed + Math.floor(seed / 12)) % BODY_IDS.length];
  const network = mine.nav.network(body);
  const [from, to] = [homeOf(mine, network), nearestStand(network, at)].map((node) =>
    network.graph.pointOf(node),
  );
  const before = new Set(errorsOf(mine, body).map(({ message }) => message));
  const started = performance.now();
  const { fixes } = finish(diagnose(mine, { body, from: inMetres(from), to: inMetres(to) }));
  const ms = performance.now() - started;
  for (const { order, args } of fixes.flatMap(({ calls }) => calls)) carryOut(mine, order, args);
  const fresh = errorsOf(mine, body).flatMap(({ message }) => (before.has(message) ? [] : message));
  const isForetold = (message) =>
    fixes.some(({ warnings }) => warnings.some((each) => each.endsWith(message)));
  const [foretold, wrong] = [fresh.filter(isForetold), fresh.filter((each) => !isForetold(each))];
  if (fixes.length > 0 && !mine.nav.route({ body, from, to }).found) wrong.push('the way is still shut');
  return { body, isMended: fixes.length > 0, foretold, wrong, ms };
}
