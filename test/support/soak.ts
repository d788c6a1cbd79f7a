import { attempt } from '../../src/core/base/refusal.ts';
import { carryOut } from '../../src/core/commands/order.ts';
import { ORDERS } from '../../src/core/game/features.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { toPoint } from '../../src/core/geometry/waypoint.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { positionOf } from '../../src/core/traffic/position.ts';
import { unaccountedRock } from './ledger.ts';
import { square } from './orders.ts';
import { randomOf } from './random.ts';

const HALF_WIDTH = { walker: 0.225, t1: 1, t2: 1.5, t3: 1.5 };
/** Metres in a step: the fastest machine, and a climb into a cab. */
const LONGEST_STRIDE = 0.9;

function bodiesOf(mine) {
  return mine.world.agents.map((agent) => ({
    agent,
    at: positionOf(mine, agent),
    half: HALF_WIDTH[mine.kindOf(agent).body],
  }));
}

/** People are discs and machines are squares. */
function touch(a, b) {
  const [dx, dy, dz] = [0, 1, 2].map((axis) => Math.abs(a.at[axis] - b.at[axis]));
  const reach = a.half + b.half - 1e-6;
  if (dx >= reach || dy >= reach || dz >= 1.8) return false;
  const box = (a.agent.person ? 0 : a.half) + (b.agent.person ? 0 : b.half);
  return reach <= box || Math.hypot(Math.max(0, dx - box), Math.max(0, dy - box)) < reach - box;
}

/** Watches a mine step by step, from the places of its bodies alone, and lists all that should never happen. */
export function watch(mine, run = () => advance(mine, 1)) {
  const faults = [];
  const seen = { longestWait: 0, longestCycle: 0 };
  const cycles = new Map();
  let last = new Map();
  const fault = (text) => faults.length < 5 && faults.push(`step ${mine.world.step}: ${text}`);

  function checkCycles(bodies) {
    const waiting = bodies.filter(({ agent }) => agent.trip?.ahead.length > 0 && agent.trip.progress === 0);
    const wanted = ({ agent, at, half }) => ({
      agent,
      half,
      at: at.map((metres, axis) => metres + (toPoint(agent.trip.ahead.at(-1))[axis] - agent.at[axis]) / 1000),
    });
    const waitsFor = new Map(
      waiting.map((body) => [body, waiting.filter((other) => other !== body && touch(wanted(body), other))]),
    );
    // Whoever waits for nobody that is left is in no cycle.
    for (let left = 0; left !== waitsFor.size; ) {
      left = waitsFor.size;
      for (const [body, others] of waitsFor)
        if (!others.some((other) => waitsFor.has(other))) waitsFor.delete(body);
    }
    const inCycle = new Set([...waitsFor.keys()].map(({ agent }) => agent));
    for (const agent of cycles.keys()) if (!inCycle.has(agent)) cycles.delete(agent);
    for (const agent of inCycle) cycles.set(agent, (cycles.get(agent) ?? 0) + 1);
    seen.longestCycle = Math.max(seen.longestCycle, ...cycles.values());
  }

  return {
    faults,
    seen,
    /** After a change to the ground, which may set someone aside. */
    forget: () => last.clear(),
    step() {
      const { layout } = mine.nav;
      const { tows } = mine.world.ledger;
      run();
      const bodies = bodiesOf(mine);
      const isSame = layout === mine.nav.layout && tows === mine.world.ledger.tows;
      for (const { agent, at } of bodies) {
        const before = isSame && last.get(agent);
        seen.longestWait = Math.max(seen.longestWait, agent.trip ? agent.waited : 0);
        if (!before) continue;
        if (Math.hypot(at[0] - before.at[0], at[1] - before.at[1]) > LONGEST_STRIDE)
          fault(`${mine.nameOf(agent)} jumped from ${before.at} to ${at}`);
        const network = mine.networkOf(agent);
        const [from, to] = [before.node, agent.at].map((point) => network.nodeAt(point));
        const isRide = before.node[0] === agent.at[0] && before.node[1] === agent.at[1];
        if (!isRide && !agent.person?.berth && !before.berth && network.moves.stepCost(from, to) === 0)
          fault(`${mine.nameOf(agent)} stepped from ${before.node} to ${agent.at}`);
      }
      const afoot = bodies.filter(({ agent }) => !agent.person?.berth).sort((a, b) => a.at[0] - b.at[0]);
      for (const [n, body] of afoot.entries()) {
        for (let m = n + 1; m < afoot.length && afoot[m].at[0] - body.at[0] < 3; m++) {
          if (touch(body, afoot[m]))
            fault(
              `${mine.nameOf(body.agent)} at ${body.at} is in ${mine.nameOf(afoot[m].agent)} at ${afoot[m].at}`,
            );
        }
      }
      checkCycles(afoot);
      last = new Map(
        bodies.map(({ agent, at }) => [agent, { at, node: agent.at, berth: agent.person?.berth }]),
      );
    },
  };
}

/** A seeded mine of 96 m: a blasted pit with one narrow ramp, plant, a camp and a mixed fleet. `order` gives any order, and lets it be refused. */
function crampedMine(seed) {
  const random = randomOf(seed);
  const { int, pick } = random;
  const mine = newMine({
    site: pick(['flat', 'generated']),
    seed,
    size: 96,
    crew: 'none',
    build: 'instant',
    cash: 1e7,
    progression: pick(['on', 'off']),
  });
  const books = { spent: 0, cash: mine.world.cash };
  const order = (name, args) => {
    const reply = attempt(() =>
      carryOut(
        mine,
        ORDERS.find((each) => each.name === name),
        args,
      ),
    );
    books.spent += reply.cost ?? 0;
    return reply;
  };
  const [x, y, half] = [int(-8, 8), int(22, 28), pick([6, 6, 9, 12])];
  order('drill', { rect: square(x, y, half), depth: int(3, 5) });
  order('blast', {});
  const [rim, lane] = [y - half, x + int(-3, 3)];
  const path = pick([
    [
      [lane, rim - 20],
      [lane, rim],
    ],
    [
      [lane + 14, rim - 8],
      [lane, rim - 8],
      [lane, rim],
    ],
  ]);
  order('build_ramp', { path, width: pick([3, 3, 3, 5]) });
  for (const kind of ['crusher', 'dump', 'bunkhouse', 'canteen']) {
    for (
      let tries = 0;
      tries < 20 &&
      !order('place', { kind, at: [int(-88, 64) / 2, int(-88, -24) / 2], rot: pick([0, 90]) }).id;
      tries++
    );
  }
  mine.world.options.build = 'crew';
  // Begin late in the shift, so that the run takes in a break.
  mine.world.step = 6000;
  const hire = (role, count) =>
    Array.from({ length: count }, () => order('hire', { kind: role.replace('N', pick([1, 1, 2, 3])) }));
  hire('digger-t1', 1);
  hire('digger-tN', int(0, 2));
  hire('hauler-tN', int(4, 9));
  hire('rig-tN', int(1, 2));
  hire('shotfirer', int(2, 4));
  hire('builder', int(1, 3));
  const somewhere = () => [int(-40, 34), int(-20, 34)];
  const meddle = () =>
    pick([
      () =>
        order('drill', { rect: square(x + pick([-1, 1]) * (half + 3), y + int(-3, 3), 3) }) &&
        order('blast', {}),
      () => order('drill', { rect: square(...somewhere(), 3) }) && order('blast', {}),
      () => order('place', { kind: pick(['hut', 'workshop', 'dump']), at: somewhere() }),
      () => order('room', { rect: square(...somewhere(), int(2, 4)) }),
      () => order('demolish', { id: pick(mine.world.pieces)?.building }),
      () => seed % 4 === 0 && order('widen_ramp', { id: mine.world.ramps[0]?.id, width: 5 }),
      () => order(pick(['dismiss', 'sell', 'refit', 'train']), { id: pick(mine.world.agents).id }),
      () => order(pick(['hire', 'buy']), { kind: `hauler-t${int(1, 3)}` }),
      () => order('hire', { kind: 'driver' }),
    ])();
  return { mine, books, order, meddle };
}

/** Runs such a mine with blasts and building among its traffic. */
export function soak(seed, ticks) {
  const { mine, books, meddle } = crampedMine(seed);
  const { world } = mine;
  const watcher = watch(mine);
  const walkers = mine.nav.network('walker');
  mine.listeners.add(({ kind, at, message }) => {
    if (kind !== 'towed') return;
    const flag = walkers.graph.pointOf(walkers.graph.cellAt(...world.rally));
    const from = walkers.graph.pointOf(walkers.graph.cellAt(...at.map(Math.floor)));
    if (mine.nav.route({ body: 'walker', from, to: flag }).found)
      watcher.faults.push(`Not cut off: ${message}`);
  });
  for (let step = 0; step < 10 * ticks; step++) {
    if (step % 300 === 150) {
      meddle();
      watcher.forget();
    }
    const { nextId } = world;
    watcher.step();
    // The foreman orders roads unasked.
    for (const { id, rows, shape } of world.ramps) if (id >= nextId) books.spent += 30 * rows * shape.width;
  }
  if (unaccountedRock(world) !== 0) watcher.faults.push(`${unaccountedRock(world)} litres of rock are lost`);
  if (world.cash !== books.cash - books.spent + world.ledger.earned)
    watcher.faults.push('the cash does not add up');
  return { mine, faults: watcher.faults, ...watcher.seen, ...world.ledger.cycle, tows: world.ledger.tows };
}
