import { Session } from '../../src/console/session.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { randomOf } from './random.ts';

// Levels in which a way crosses three barriers in turn, each with a sound crossing or a planted fault. `u` runs along the way
// and `v` across it; the seed turns and mirrors them.

const HALF = 48;
const CELLS = { walker: 0.5, t1: 2, t2: 3, t3: 3 };
const DEGREES = { walker: 30, t1: 30, t2: 24, t3: 18 };
const runFor = (drop, degrees) => drop / Math.tan((degrees * Math.PI) / 180);

function frameOf({ pick }) {
  const [swaps, su, sv] = [pick([true, false]), pick([1, -1]), pick([1, -1])];
  const xy = (u, v) => (swaps ? [v * sv, u * su] : [u * su, v * sv]).map((each) => each + 0);
  const box = (u0, v0, u1, v1) => {
    const [a, b] = [xy(u0, v0), xy(u1, v1)];
    return [0, 1].map((end) => [0, 1].map((axis) => Math[end ? 'max' : 'min'](a[axis], b[axis])));
  };
  return {
    xy,
    box,
    rect: (...sides) => box(...sides).join(';'),
    heading: (swaps ? 90 : 0) + (su < 0 ? 180 : 0),
  };
}

// Each barrier gives its `ground` and `built` lines, the height beyond it, and for its fault the cause and where that is.

function bench({ random: { int, pick }, frame: { xy, rect, box }, body }, u, z, isFaulty) {
  const [drop, v] = [int(3, 4), int(-30, 30)];
  const limit = DEGREES[body];
  const faults = [
    'no_ramp',
    'short',
    'one_way',
    ...(limit < 30 ? ['too_steep'] : []),
    ...(body === 'walker' ? [] : ['too_narrow']),
  ];
  const fault = isFaulty && pick(faults);
  const length = Math.ceil(
    runFor(drop, fault === 'too_steep' ? Math.min(29, limit + int(4, 8)) : limit * 0.9),
  );
  const ground = [`terrain rect:${rect(u, -HALF, HALF, HALF)} height:${z - drop}`];
  const ends = `start:${xy(u - length + 0.5, v + 0.5)} end:${xy(u + 0.5, v + 0.5)}`;
  const built =
    fault === 'no_ramp' || fault === 'too_narrow'
      ? []
      : [`build_ramp ${ends} width:3 depth:${fault === 'short' ? drop - 2.2 : drop}`];
  if (fault === 'one_way') built.push('one_way id:LAST dir:up');
  for (let n = 0, width = int(1, CELLS[body] - 1); fault === 'too_narrow' && n < length; n++)
    ground.push(
      `terrain rect:${rect(u - length + n, v, u - length + n + 1, v + width)} height:${(z - (drop * n) / length).toFixed(3)}`,
    );
  const where = fault === 'no_ramp' ? box(u - 1, -HALF, u + 1, HALF) : box(u - length, v - 2, u + 1, v + 3);
  return {
    ground,
    built,
    z: z - drop,
    fault: fault && { cause: fault === 'short' ? 'no_ramp' : fault, where },
  };
}

function ridge({ random: { int, pick }, frame: { xy, rect, box }, body }, u, z, isFaulty) {
  const [v, thick] = [int(-30, 30), int(4, 7)];
  const cause =
    isFaulty &&
    pick([
      'too_low',
      'keep_out',
      'in_the_way',
      'parked_vehicle',
      ...(body === 'walker' ? [] : ['too_narrow']),
    ]);
  const width = cause === 'too_narrow' ? int(1, CELLS[body] - 1) : cause === 'parked_vehicle' ? 3 : int(3, 4);
  const ground = [
    `terrain rect:${rect(u, -HALF, u + thick, HALF)} height:${z + int(3, 6)}`,
    `terrain rect:${rect(u, v, u + thick, v + width)} height:${z}`,
  ];
  const strip = rect(u + 1, v, u + 2, v + width);
  const crates = Array.from(
    { length: width },
    (_, n) => `place crate at:${box(u + 1, v + n, u + 2, v + n + 1)[0]} z:${z}`,
  );
  const built = {
    too_low: [`floor rect:${strip} z:${z + (body === 'walker' ? pick([1, 1.5]) : pick([2, 2.5]))}`],
    keep_out: [`zone keep_out rect:${strip}`],
    in_the_way: [`floor rect:${rect(u, v, u + thick, v + width)} z:${z}`, ...crates],
    parked_vehicle: ['buy hauler-t2', `PUT ${xy(u + 2.5, v + 1.5)}`],
  };
  return {
    ground,
    built: built[cause] ?? [],
    z,
    fault: cause && { cause, where: box(u - 1, v - 1, u + thick + 1, v + width + 1) },
  };
}

function fence({ random: { int, pick }, frame: { xy, rect, box }, body }, at, z, isFaulty) {
  const [u, v] = [at + pick([0, 0.5]), int(-30, 30)];
  const wall = (from, to) => `wall from:${xy(u, from)} to:${xy(u, to)} z:${z} height:${pick([1, 2, 3])}`;
  const cause = isFaulty && pick(body === 'walker' ? ['no_door', 'locked_door'] : ['no_door', 'too_narrow']);
  const gap = body === 'walker' || cause === 'no_door' ? 0 : cause ? int(1, CELLS[body] - 1) : 4;
  const gate = [
    `floor rect:${rect(u - 1.5, v - 1, u + 1.5, v + 2)} z:${z}`,
    `door from:${xy(u, v)} to:${xy(u, v + 1)} z:${z}${cause ? ' locked' : ''}`,
  ];
  const built = [
    wall(-HALF, v),
    wall(v + gap, HALF),
    ...(body === 'walker' && cause !== 'no_door' ? gate : []),
  ];
  const where = cause === 'no_door' ? box(u - 1, -HALF, u + 1, HALF) : box(u - 1, v - 1, u + 1, v + gap + 2);
  return { ground: [], built, z, fault: cause && { cause, where } };
}

function trench({ random: { int }, frame: { rect, box } }, u, z, isFaulty) {
  const [v, span] = [int(-30, 30), int(3, 6)];
  const part = isFaulty ? span - int(1, 2) : span;
  return {
    ground: [`terrain rect:${rect(u, -HALF, u + span, HALF)} height:${z - int(4, 7)}`],
    built: [`floor rect:${rect(u, v, u + part, v + 2)} z:${z}`],
    z,
    fault: isFaulty && { cause: 'no_floor', where: box(u + part - 0.5, v - 0.5, u + span + 0.5, v + 2.5) },
  };
}

/** Two storeys, with the goal upstairs. */
function house({ random: { int, pick }, frame: { xy, rect, box, heading } }, at, z, isFaulty) {
  const [u, v, long, wide] = [at + pick([0, 0.5]), int(-30, 24), int(7, 10), int(4, 7)];
  const cause = isFaulty && pick(['no_stairs', 'locked_door', 'no_door']);
  const [area, top] = [rect(u, v, u + long, v + wide), z + 2.5];
  const doorway = [u, v + 2, u, v + 3];
  const built = [
    `room rect:${area} z:${z} door:none`,
    `room rect:${area} z:${top} door:none`,
    cause !== 'no_door' &&
      `door from:${xy(...doorway)} to:${xy(...doorway.slice(2))} z:${z}${cause === 'locked_door' ? ' locked' : ''}`,
    cause !== 'no_stairs' &&
      pick([
        `stairs at:${box(u + 2, v, u + 4.5, v + 1)[0]} z:${z} to:${top} rot:${heading}`,
        `lift at:${box(u + 2, v, u + 3.5, v + 1.5)[0]} z:${z} to:${top}`,
      ]),
    `place table at:${box(u + 3, v + wide - 1, u + 4, v + wide)[0]} z:${z}`,
  ];
  const where =
    cause === 'locked_door' ? box(...doorway) : box(u - 0.5, v - 0.5, u + long + 0.5, v + wide + 0.5);
  return {
    ground: [],
    built: built.filter(Boolean),
    z,
    goal: [...xy(u + long - 0.75, v + wide - 0.75), top],
    fault: cause && { cause, where },
  };
}

/** The goal lies at the edge of the site, or beyond it. */
function boundary({ random: { int }, frame: { xy, box } }, _u, z, isFaulty) {
  const [u, v] = [isFaulty ? HALF + int(3, 28) : HALF - 4, int(-30, 30)];
  const fault = isFaulty && { cause: 'unclaimed', where: box(HALF, -HALF, HALF + 32, HALF) };
  return { ground: [], built: [], z, goal: xy(u + 0.5, v + 0.5), fault };
}

/** The level of a seed, with all its faults or none. `ask` is the rest of a `route` or `why` line. */
export async function plantedLevel(seed, isHealthy = false) {
  const random = randomOf(seed);
  const { int, pick } = random;
  const body = pick(['walker', 'walker', 't1', 't2', 't3']);
  const frame = frameOf(random);
  const kinds = [bench, bench, ridge, fence, ...(body === 'walker' ? [trench] : [])];
  const last = pick([...kinds, boundary, ...(body === 'walker' ? [house, house, house, house] : [])]);
  const faulty = int(1, 7);
  let z = 0;
  const barriers = [pick(kinds), pick(kinds), last].map((kind, n) => {
    const own = { random: randomOf(seed * 3 + n), frame, body };
    const barrier = kind(own, -22 + 25 * n + int(-2, 2), z, !isHealthy && (faulty >> n) % 2 === 1);
    z = barrier.z;
    return barrier;
  });
  const from = frame.xy(-44.5, int(-30, 30) + 0.5);
  const session = new Session({}, SHIPPED_PACK);
  const lines = [
    `new flat size:${2 * HALF} crew:none build:instant progression:on foreman:off cash:1000000`,
    `rally at:${from}`,
    ...barriers.flatMap(({ ground }) => ground),
    ...barriers.flatMap(({ built }) => built),
  ];
  let id = 0;
  for (const line of lines) {
    if (line.startsWith('PUT')) {
      const { mine } = session;
      const [x, y] = line.slice(4).split(',').map(Number);
      mine.note(
        Object.assign(mine.roster.get(id), {
          at: mine.nav.graph.pointOf(mine.nav.graph.cellAt(Math.floor(x), Math.floor(y))),
        }),
      );
      continue;
    }
    const reply = await session.run(line.replace('LAST', id));
    if (!reply.ok) throw new Error(`Seed ${seed}: ${line}: ${reply.message}`);
    id = reply.id;
  }
  const faults = barriers.map(({ fault }) => fault).filter(Boolean);
  const to = barriers[2].goal ?? frame.xy(44.5, int(-30, 30) + 0.5);
  const avoid = faults.some(({ cause }) => cause === 'parked_vehicle') ? ' avoid_vehicles' : '';
  return { session, body, faults, lines, ask: `from:${from} to:${to} as:${body}${avoid}` };
}

/** Puts a level to the doctor and holds the answer against the router. `wrong` lists what may never happen. */
export async function examine(seed) {
  const { session, faults, ask } = await plantedLevel(seed);
  const run = (line) => session.run(line);
  const [route, { hash }] = [await run(`route ${ask}`), await run('status')];
  const started = performance.now();
  const why = await run(`why ${ask}`);
  const ms = performance.now() - started;
  const wrong = [];
  if (why.found !== route.found) wrong.push('the verdicts differ');
  if ((await run('status')).hash !== hash) wrong.push('asking changed the world');
  const { cash } = session.mine.world;
  for (const line of why.fixes) if (!(await run(line)).ok) wrong.push(`${line} was refused`);
  if (cash - session.mine.world.cash !== why.cost) wrong.push('the price was not the one quoted');
  if (why.fixes.length > 0 && !(await run(`route ${ask}`)).found)
    wrong.push('the fixes did not open the way');
  const isIn = ([low, high], at) => [0, 1].every((axis) => at[axis] >= low[axis] && at[axis] <= high[axis]);
  const blocking = route.found ? [] : faults;
  const places = blocking.map(({ cause, where }) =>
    why.faults.findIndex((told) => told.cause === cause && isIn(where, told.at)),
  );
  if (places.filter((place) => place >= 0).some((place, n, all) => place < all[n - 1]))
    wrong.push('the faults are out of order');
  const missed = blocking.filter((_, n) => places[n] < 0);
  return {
    wrong,
    planted: blocking.length,
    missed,
    isMended: why.fixes.length > 0,
    told: why.faults.length,
    why,
    ms,
  };
}
