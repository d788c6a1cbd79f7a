import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { lineOf } from '../../src/core/commands/lines.ts';
import { carryOut } from '../../src/core/commands/order.ts';
import { ORDERS, QUERIES } from '../../src/core/game/features.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { hashOf } from '../../src/core/saves/hash.ts';
import { readSave, writeSave } from '../../src/core/saves/save.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { alertsAgainstWhy, watchForStalls } from './advice-checks.ts';
import { BODY_IDS } from './bodies.ts';
import { unaccountedRock } from './ledger.ts';
import { give, square } from './orders.ts';
import { randomOf } from './random.ts';
import { randomOrders } from './random-orders.ts';
import { graphDifference } from './same-graph.ts';

/** A loaded copy has no history and no level to go back to, so it cannot follow these. */
const UNSAVED = ['undo', 'redo', 'edit', 'play', 'drop'];
/** So little of each step goes to the graph that orders come while it is half built. */
const SLOW_BUILD = 0.02;

/** Turns between two looks at the advice, and the ticks for which the game is then left alone. */
const ADVICE_EVERY = 40;
const ALONE_TICKS = 250;

const named = (list, name) => list.find((each) => each.name === name);

/** A small mine at work, shortly before a break, so that its buildings and beds are in use. */
function workingMine(seed, { int, pick }, mining) {
  const mine = newMine({
    site: pick(['flat', 'flat', 'generated']),
    seed,
    size: mining === 'full' ? 64 : 48,
    mining,
    build: 'instant',
    cash: 1e6,
    crew: pick(['standard', 'standard', 'standard', 'none']),
    progression: pick(['on', 'on', 'off']),
    economy: pick(['on', 'off']),
  });
  give(mine, 'drill', { rect: square(0, 17, 5), depth: 3 });
  give(mine, 'blast', {});
  give(mine, 'build_ramp', { start: [0, 4], end: [0, 12], width: 3 });
  for (const kind of ['crusher', 'dump', pick(['bunkhouse', 'canteen', 'hut'])])
    for (let n = 0; n < 20 && !give(mine, 'place', { kind, at: [int(-22, 14), int(-22, 2)] }); n++);
  if (mining === 'full') {
    give(mine, 'pit', { rect: square(19, 19, 12), depth: 5, later: true });
    give(mine, 'tip', { rect: square(-20, 20, 10) });
    for (
      let n = 0;
      n < 20 && !give(mine, 'place', { kind: 'small-mill', at: [int(-30, 12), int(-30, -8)] });
      n++
    );
  }
  give(mine, 'hire', { kind: 'builder' });
  give(mine, 'level', { build: pick(['crew', 'crew', 'instant']) });
  mine.world.step = pick([0, 8800]);
  return mine;
}

/** Plays a seed, checking after every turn. Returns the first fault with the turns that led to it, and how often each order was taken. */
export function playAtRandom(seed, turns, mining = 'simple') {
  const random = randomOf(seed);
  const { int, pick, next } = random;
  let mine = workingMine(seed, random, mining);
  const loaded = () => new Mine(readSave(writeSave(mine.world), SHIPPED_PACK), SHIPPED_PACK);
  let copy = loaded();
  const [log, taken] = [[], {}];
  let duringBuilds = 0;
  const seen = { stalls: 0, alerts: 0 };
  /** By network: the revision at which it was last compared. */
  const compared = new WeakMap();

  function order() {
    const table = Object.entries(randomOrders(random, mine));
    let draw = next() * table.reduce((sum, [, [weight]]) => sum + weight, 0);
    const [name, [, argsOf]] = table.find(([, [weight]]) => {
      draw -= weight;
      return draw < 0;
    });
    const call = { order: named(ORDERS, name), args: argsOf() };
    log.push(lineOf(call));
    const [hash, { cash }, { mode }] = [hashOf(mine.world), mine.world, mine.world.options];
    const isBuilding = [...mine.nav.networks.values()].some(({ moves }) => !moves.isBuilt);
    const reply = attempt(() => carryOut(mine, call.order, call.args));
    if (reply instanceof Refusal) {
      log.pop();
      return hashOf(mine.world) === hash ? undefined : `${lineOf(call)} was refused, and changed the game`;
    }
    taken[name] = (taken[name] ?? 0) + 1;
    duringBuilds += Number(isBuilding);
    if (UNSAVED.includes(name)) copy = loaded();
    else carryOut(copy, call.order, call.args);
    const isSameGame = mode === 'play' && name !== 'edit' && name !== 'play';
    const granted = name === 'grant' ? call.args.cash : 0;
    return isSameGame && mine.world.cash !== cash + granted - reply.cost
      ? 'the cash does not add up'
      : undefined;
  }

  function wait() {
    const steps = pick([1, 1, 3, 10, 40, 150, 350]);
    log.push(`step ${steps}`);
    const balance = ({ cash, ledger }) => cash + ledger.spent - ledger.earned;
    const before = balance(mine.world);
    mine.nav.pace = SLOW_BUILD;
    for (const each of [mine, copy]) advance(each, steps);
    return balance(mine.world) === before ? undefined : 'the books do not add up';
  }

  /** Leaves a copy to run on alone, so that a stall has time to show. */
  function leave() {
    log.push('# left alone');
    const { fault, stalls } = watchForStalls(loaded(), ALONE_TICKS);
    seen.stalls += stalls;
    return fault;
  }

  function compareAlerts() {
    log.push('# status, why');
    const { fault, alerts } = alertsAgainstWhy(mine, loaded());
    seen.alerts += alerts;
    return fault;
  }

  function ask() {
    const to = [int(-20, 20), int(-20, 20)];
    const [name, args] = pick([
      ['status', {}],
      ['why', {}],
      ['why', { from: mine.world.rally, to, as: pick(BODY_IDS) }],
    ]);
    log.push(lineOf({ order: named(QUERIES, name), args }));
    attempt(() => named(QUERIES, name).ask(mine, args));
  }

  function reload() {
    log.push('save a', 'load a', 'step 1');
    mine = loaded();
    mine.nav.pace = SLOW_BUILD;
    for (const each of [mine, copy]) advance(each, 1);
  }

  function check(isLast) {
    if (hashOf(copy.world) !== hashOf(mine.world)) return 'a loaded copy went another way';
    copy = loaded();
    if (hashOf(copy.world) !== hashOf(mine.world)) return 'the save opens as another game';
    if (unaccountedRock(mine.world) !== 0) return `${unaccountedRock(mine.world)} litres of rock are lost`;
    for (const body of BODY_IDS) {
      // To ask for a network finishes it, so one that is still being built is left to go on.
      const network = isLast ? mine.nav.network(body) : mine.nav.networks.get(body);
      if (!network?.moves.isBuilt || compared.get(network) === mine.nav.revision) continue;
      compared.set(network, mine.nav.revision);
      const difference = graphDifference(mine, copy, body);
      if (difference) return difference;
    }
    return undefined;
  }

  let fault = '';
  for (let turn = 1; turn <= turns && !fault; turn++) {
    const [kind, before] = [int(0, 39), log.length];
    try {
      fault = (kind < 31 ? order : kind < 37 ? wait : kind < 38 ? ask : reload)();
      if (log.length > before || turn === turns) fault ||= check(turn === turns);
      if (turn % ADVICE_EVERY === 0) fault ||= compareAlerts() ?? leave();
    } catch (error) {
      fault = error.stack;
    }
  }
  return {
    fault: fault ? `Seed ${seed}: ${fault}\nafter:\n${log.slice(-8).join('\n')}` : undefined,
    taken,
    duringBuilds,
    ...seen,
  };
}
