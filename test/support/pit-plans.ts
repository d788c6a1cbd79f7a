import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { finish } from '../../src/core/base/resumable.ts';
import { verdictsOf } from '../../src/core/doctor/verdicts.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { remould } from '../../src/core/terrain/earthworks.ts';
import { tonnes } from '../../src/core/terrain/rock.ts';
import { unaccountedRock } from './ledger.ts';
import { mustGive } from './orders.ts';
import { randomOf } from './random.ts';
import { wallStrains } from './wall-oracle.ts';

export const TIERS = ['t1', 't2', 't3'];

/** A rect, a round, or an outline of five to nine corners that may have bays in it. */
function outlineOf({ int, next }, shape, [x, y], radius) {
  const [across, down] = [radius, Math.round(radius * (0.8 + 0.2 * next()))];
  const rect = [
    [x - across, y - down],
    [x + across, y + down],
  ];
  if (shape < 2) return shape === 0 ? { rect } : { rect, round: true };
  const corners = int(5, 9);
  const path = Array.from({ length: corners }, (_, n) => {
    const [angle, out] = [(2 * Math.PI * (n + 0.6 * next())) / corners, radius * (0.7 + 0.3 * next())];
    return [Math.round(x + out * Math.cos(angle)), Math.round(y + out * Math.sin(angle))];
  });
  return { path };
}

/** Rolling ground, on every other seed with a hill of up to 14 m by the pit. */
function siteOf(seed, random, [x, y], radius, options) {
  const mine = newMine({
    site: 'generated',
    seed,
    size: 160,
    mining: 'full',
    progression: 'on',
    cash: 1e9,
    ...options,
  });
  if (seed % 2 === 0) return mine;
  const { terrain } = mine.world;
  const [east, south, height, spread] = [
    random.int(-radius, radius),
    random.int(0, radius),
    random.int(4, 14),
    random.int(24, 40),
  ];
  for (const [n, now] of terrain.heights.entries()) {
    const cell = { x: terrain.box.x0 + (n % 160), y: terrain.box.y0 + Math.floor(n / 160) };
    const out = Math.min(1, Math.hypot(cell.x - x - east, cell.y - y - south) / spread);
    remould(mine.world, { ...cell, height: now + Math.round(500 * height * (1 + Math.cos(Math.PI * out))) });
  }
  mine.become();
  return mine;
}

/** Gives a plan, or if its outline is too small, the same to the depth that the refusal offers. Undefined if it offers none. */
function asDeepAsFits(mine, name, args, isCurtailed = false) {
  const reply = attempt(() => mustGive(mine, name, args));
  if (!(reply instanceof Refusal)) return { ...reply, isCurtailed };
  if (reply.code === 'unreachable' || reply.code === 'not_wider') return undefined;
  if (reply.code !== 'too_small' || isCurtailed) throw reply;
  const { depth } = reply.numbers;
  return depth > 0 ? asDeepAsFits(mine, name, { ...args, depth }, true) : undefined;
}

export function reachesFloor(mine, tier, floor) {
  const { graph, regions } = mine.nav.network(tier);
  const home = [...graph.heights.keys()].find((cell) => regions.regionOf(cell) === regions.main);
  const ends = [graph.pointOf(home), graph.pointOf(graph.cellAt(...floor))];
  return [ends, ends.toReversed()].every(([from, to]) => mine.nav.route({ body: tier, from, to }).found);
}

/** Stamps a plan of 1 to 8 benches on a seeded site, and says what is wrong with the result. */
export function stampedPit(seed) {
  const random = randomOf(seed);
  const [benches, tier] = [1 + (seed % 8), TIERS[seed % 3]];
  const radius = Math.min(74, 16 + 6 * benches + 4 * (seed % 3) + random.int(0, 8));
  const mine = siteOf(seed, random, [0, 0], radius, { crew: 'none' });
  mine.world.options.mode = 'edit';
  const args = {
    ...outlineOf(random, random.int(0, 2), [0, 0], radius),
    depth: 5 * benches,
    as: tier,
    width: random.pick(tier === 't1' ? [3, 5, 5, 7] : [5, 7]),
  };
  const reply = asDeepAsFits(mine, 'pit', args);
  if (!reply) return { args, faults: [] };
  const faults = [
    ...[...wallStrains(mine, { quick: true })]
      .slice(0, 1)
      .map(([at, strain]) => `the wall at ${at} has a strain of ${strain}`),
    ...(reachesFloor(mine, tier, reply.floor) ? [] : ['the floor is not reached']),
  ];
  return { mine, args, reply, faults };
}

function looseLitres({ rubble, agents }) {
  return [...Object.values(rubble).map(({ rock }) => rock), ...agents.map(({ load }) => load)]
    .flatMap(Object.values)
    .reduce((a, b) => a + b, 0);
}

/** A test that a tier can still get to most of what is left of the floor on which a cell lies. */
function floorTest({ nav }, tier, at) {
  const { graph, moves } = nav.network(tier);
  const level = graph.heights[graph.cellAt(...at)];
  const cells = [...graph.heights.keys()].filter(
    (cell) => graph.heights[cell] === level && moves.canStand(cell),
  );
  return () => {
    const { regions, moves: now } = nav.network(tier);
    const left = cells.filter((cell) => graph.heights[cell] === level && now.canStand(cell));
    return left.filter((cell) => regions.regionOf(cell) === regions.main).length >= left.length / 2;
  };
}

/** Runs a plan until it is mined and hauled out. */
function mineOut(mine, faults, isFloorOpen = () => true) {
  const { world } = mine;
  let [moved, still] = [0, 0];
  while (world.pits[0].state !== 'done' || looseLitres(world) > 0) {
    advance(mine, 200);
    const now =
      world.ledger.cycle.loads +
      world.patterns.flatMap(({ holes }) => holes).filter(({ state }) => state !== 'planned').length;
    [moved, still] = [now, now === moved ? still + 20 : 0];
    if (!isFloorOpen()) faults.push(`the old floor is cut off at tick ${world.step / 10}`);
    if (faults.length > 0) return;
    if (still < 240) continue;
    const [verdict] = finish(verdictsOf(mine));
    if (world.pits[0].state !== 'done' || verdict)
      faults.push(`it stalls at tick ${world.step / 10}: ${verdict?.message ?? 'in silence'}`);
    return;
  }
}

/** Has a crew mine a plan of one or two benches on a seeded site, and then a pushback to one side or all. */
export function minedPit(seed) {
  const random = randomOf(seed);
  const [benches, tier] = [random.int(1, 2), TIERS[seed % 3]];
  const radius = 14 + 4 * benches + 3 * (seed % 3);
  const middle = [0, 34];
  const mine = siteOf(seed, random, middle, radius, { crew: 'none' });
  const { world } = mine;
  mustGive(mine, 'rally', { at: [0, -12] });
  for (const role of ['rig', 'digger', 'digger', 'hauler', 'hauler', 'hauler', 'hauler', 'hauler'])
    mustGive(mine, 'hire', { kind: `${role}-${tier}` });
  for (let n = 0; n < 2; n++) mustGive(mine, 'hire', { kind: 'shotfirer' });
  [8, 0, -8, -16].some(
    (x) =>
      !(attempt(() => mustGive(mine, 'place', { kind: 'crusher', at: [x - 4, -30] })) instanceof Refusal),
  );
  const shape = random.int(0, 2);
  const outline = outlineOf(random, shape, middle, radius);
  const first = asDeepAsFits(mine, 'pit', { ...outline, depth: 5 * benches, as: tier });
  const faults = [];
  if (!first) return { mine, faults, quotes: [] };
  for (const rect of [
    [
      [14, -79],
      [79, -14],
    ],
    [
      [-79, -79],
      [-24, -14],
    ],
    [
      [-20, -79],
      [10, -40],
    ],
  ])
    mustGive(mine, 'tip', { rect });
  for (const x of [-79, 50])
    attempt(() =>
      mustGive(mine, 'tip', {
        rect: [
          [x, -8],
          [x + 29, 79],
        ],
      }),
    );
  mineOut(mine, faults);
  const oldFloor = floorTest(mine, tier, first.floor);
  const [by, isAllRound] = [random.int(4, 18), random.int(0, 1) === 1];
  const side = random.pick([-1, 1]);
  const pushed = ([x, y]) => [
    x + (isAllRound ? Math.sign(x) * Math.min(by, 9) : Math.sign(x) === side ? side * by : 0),
    isAllRound ? Math.min(78, y + Math.sign(y - middle[1]) * Math.min(by, 9)) : y,
  ];
  const wider = outline.path
    ? { path: outline.path.map(pushed) }
    : { ...outline, rect: outline.rect.map(pushed) };
  const second =
    faults.length > 0
      ? undefined
      : asDeepAsFits(mine, 'pushback', { id: first.id, ...wider, depth: first.depth + 5 });
  if (second) mineOut(mine, faults, oldFloor);
  const quotes = [first, second].filter(Boolean);
  const { geology } = mine.content;
  const errors = [
    ['ore', world.ledger.crushed],
    ['waste', world.ledger.dumped],
  ].map(([material, rock]) => {
    const quoted = quotes.reduce((sum, quote) => sum + quote[material], 0);
    return Math.abs(tonnes(geology, rock) - quoted) / Math.max(100, quoted);
  });
  const { slips, cracks } = world.walls;
  if (slips + cracks.length > 0) faults.push('a wall slipped');
  if (world.ledger.tows > 0) faults.push(`${world.ledger.tows} tows`);
  if (Math.max(...errors) > 0.02) faults.push(`the tonnes are out by ${errors}`);
  if (unaccountedRock(world) !== 0) faults.push('rock is not conserved');
  return { mine, faults, quotes, error: Math.max(...errors) };
}
