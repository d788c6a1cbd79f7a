import { Session } from '../../src/console/session.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { levelOf } from '../../src/core/levels/capture.ts';
import { packText } from '../../src/core/levels/link.ts';
import { writeLevel } from '../../src/core/levels/text.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { TOOLS } from '../../src/core/state/brief.ts';
import { randomOf } from './random.ts';

// Levels that are known to be winnable. A site and a way of working it are drawn by lot, and that way is played with money to spare.
// The goals are then set at a share of what it achieved, the budget a little over what it needed, and the deadline a little after it ended.
// A draw is kept only if the same orders, its witness, then win the level and doing nothing does not. No bot has any part in this.

type Random = ReturnType<typeof randomOf>;

export interface WinnableLevel {
  seed: number;
  /** The way of working it, its rules and its goals, in a few words. */
  about: string;
  text: string;
  /** A script that wins it. */
  witness: string;
}

interface Draw {
  way: string;
  isFull: boolean;
  ore: string;
  /** A designer's lines, and then the player's. */
  setUp: string[];
  moves: string[];
  tools: Set<string>;
  /** A place on the floor that the moves open. */
  floor: string;
}

const AMPLE = 1_000_000;
/** In place of a line: time runs until the patterns have been fired. */
const UNTIL_FIRED = 'until fired';
const GOALS = [
  'ore',
  'contract',
  'cash',
  'cost',
  'rate',
  'waste',
  'depth',
  'reach',
  'beds',
  'morale',
  'stages',
];
const WAYS = ['blast', 'pit', 'broken', 'deeper', 'covered'];

async function run(session: Session, line: string): Promise<Record<string, never>> {
  const reply = await session.run(line);
  if (!reply.ok) throw new RangeError(`${line}: ${reply.message}`);
  return reply as never;
}

/** Replays a script, and returns the status at its end. It throws if any line is refused. */
export async function statusAfter(script: string): Promise<Record<string, unknown>> {
  const session = new Session(undefined as never, SHIPPED_PACK);
  for (const line of script.split('\n')) await run(session, line);
  return run(session, 'status');
}

/** Places are given as metres out from the flag's side of the site and metres across, and the whole is turned by lot. */
function frameOf({ int }: Random): Record<'at' | 'rect' | 'corner', (...metres: number[]) => string> {
  const [turn, shift] = [int(0, 3), int(-6, 6)];
  const place = (out: number, across: number): number[] =>
    [
      [across + shift, out],
      [out, across + shift],
      [across + shift, -out],
      [-out, across + shift],
    ][turn];
  return {
    at: (out, across) => `${place(out, across)}`,
    rect: (out, across, half) => `${place(out - half, across - half)};${place(out + half, across + half)}`,
    corner: (out, across) => `${place(out, across).map((metres) => metres - 3)}`,
  };
}

function drawSite(random: Random, way: string, goal: string): Draw {
  const { int, pick, next } = random;
  const { at, rect, corner } = frameOf(random);
  const isFull = way === 'pit' || way === 'deeper' || (way !== 'covered' && next() < 0.3);
  const ore = pick(['copper', 'copper', 'cobalt', 'gold']);
  const onOff = (share: number): string => (next() < share ? 'on' : 'off');
  const ground = way === 'deeper' || next() < 0.55 ? 'flat' : 'generated';
  const setUp = [
    `new ${ground} size:128 seed:${int(1, 9999)} crew:none mining:${isFull ? 'full' : 'simple'} foreman:off`,
    'edit',
    `level economy:${onOff(0.65)} progression:${onOff(0.6)} build:${next() < 0.15 ? 'instant' : 'crew'} ore:${pick(['painted', 'painted', 'graded'])}`,
    `rally at:${at(-34, 0)}`,
  ];
  const [moves, tools] = [[] as string[], new Set<string>()];
  const [out, half] = [int(16, 26), int(7, 11)];
  const move = (tool: string, ...lines: string[]): void => {
    tools.add(tool);
    moves.push(...lines);
  };
  const paint = (reach: number, ...benches: number[]): void => {
    // Without a number, the paint goes into the first bench that has rock, which suits hills.
    for (const bench of benches)
      setUp.push(`paint ${ore} rect:${rect(out, 0, reach)}${bench ? ` bench:${bench}` : ''}`);
  };
  // Another ore, nearer the flag.
  if (next() < 0.4) setUp.push(`paint ${ore === 'copper' ? 'cobalt' : 'copper'} rect:${rect(-12, 38, 9)}`);

  const tier = next() < 0.2 ? 't2' : 't1';
  const crew = [`digger-${tier}`, ...Array(int(2, 4)).fill(`hauler-${tier}`)];
  if (way !== 'broken') crew.push('rig-t1', 'shotfirer', 'shotfirer');
  else if (goal === 'beds' || goal === 'morale' || next() < 0.5) crew.push('builder');
  const hired = pick([0, 0, 1, crew.length]);
  for (const [n, kind] of crew.entries()) {
    if (n < hired) move('crew', `hire ${kind}`);
    else setUp.push(`spawn ${kind} at:${at(-40, 4 * n - 14)}`);
  }
  const crusher = `place crusher at:${corner(-22, -14)}`;
  if (next() < 0.5) setUp.push(crusher);
  else move('crusher', crusher);
  if (way === 'pit' || way === 'deeper' || way === 'covered' || goal === 'waste')
    move('dump', isFull ? `tip rect:${rect(-32, 38, 17)}` : `place dump at:${corner(-20, 16)}`);

  const road = (depth: number): string =>
    `build_ramp start:${at(out - half - Math.ceil(depth * (tier === 't2' ? 2.8 : 2.3)) - 2, 0)} end:${at(out - half, 0)} width:${tier === 't2' ? 5 : pick([3, 5])}`;
  if (way === 'blast') {
    const depth = isFull ? 5 : pick([5, 5, 10]);
    paint(half + 3, 0, ...(depth > 5 ? [2] : []));
    move('drill', `drill rect:${rect(out, 0, half)} depth:${depth}`, 'blast', UNTIL_FIRED);
    move('ramp', road(depth));
  } else if (way === 'covered') {
    const bench = int(2, 3);
    paint(half + 3, bench);
    if (ground !== 'flat') setUp.push(`sculpt flatten rect:${rect(out, 0, half + 4)} height:0`);
    move('drill', `drill rect:${rect(out, 0, half - 2)} depth:${5 * bench}`, 'blast', UNTIL_FIRED);
    move('ramp', road(5 * bench).replace(/end:\S+/, `end:${at(out - half + 2, 0)}`));
  } else if (way === 'broken') {
    const depth = isFull ? 5 : pick([5, 10, 15]);
    paint(half + 3, 0, 1, 2, 3);
    setUp.push(`drill rect:${rect(out, 0, half)} depth:${depth}`, 'blast');
    move('ramp', road(depth));
  } else if (way === 'pit') {
    const benches = int(1, 2);
    paint(half + 4, 0, ...(benches > 1 ? [2] : []));
    move('drill', `pit rect:${rect(out, 0, 7 + 6 * benches + int(1, 3))} round depth:${5 * benches}`);
  } else {
    // The ore is under the floor of a pit that has its road.
    paint(half + 4, 2);
    setUp.push(`pit rect:${rect(out, 0, 28)} round depth:5 as:${tier} mouth:${at(out - 28, 0)}`);
    move('drill', `pit rect:${rect(out, 0, 14)} round depth:5`);
  }
  if (goal === 'beds')
    move('build', `place bunkhouse at:${corner(-48, -36)}`, `place bunkhouse at:${corner(-34, -36)}`);
  if (goal === 'morale') {
    setUp.push('tune rules.life.dayTicks 300', 'tune rules.life.shiftTicks 220');
    move(
      'build',
      ...[-48, -34].map((each) => `place bunkhouse at:${corner(each, -36)}`),
      `place canteen at:${corner(-52, -20)}`,
    );
  }
  return { way, isFull, ore, setUp, moves, tools, floor: at(out, 0) };
}

/** Plays the moves with money to spare. Returns them with their waits written out, and the most that was ever laid out. */
async function rehearse(
  session: Session,
  { moves }: Draw,
  ticks: number,
): Promise<{ lines: string[]; outlay: number }> {
  await run(session, `level budget:${AMPLE}`);
  await run(session, 'play');
  const { mine } = session;
  const lines: string[] = [];
  let least = AMPLE;
  const wait = (isOver: () => boolean): number => {
    const from = mine.world.step;
    for (; !isOver() && mine.world.step < 10 * ticks; advance(mine, 100))
      least = Math.min(least, mine.world.cash);
    return (mine.world.step - from) / 10;
  };
  for (const move of moves) {
    if (move !== UNTIL_FIRED) await run(session, move);
    lines.push(move === UNTIL_FIRED ? `tick ${wait(() => mine.world.patterns.length === 0)}` : move);
  }
  // It ends early once nothing has been hauled for two minutes.
  const loads: number[] = [];
  const isDone = (): boolean =>
    loads.push(mine.world.ledger.cycle.loads) > 12 && loads.at(-13) === loads.at(-1) && loads.at(-1) !== 0;
  wait(isDone);
  return { lines, outlay: AMPLE - least };
}

/** The lines that set a goal at a share of what the rehearsal has achieved. */
async function goalLines(
  session: Session,
  { ore, floor }: Draw,
  goal: string,
  share: number,
  budget: number,
  due: number,
): Promise<string[]> {
  const { cash, oreTonnes, wasteTonnes, costPerTonne, tick } = await run(session, 'status');
  const { ledger, agents, terrain } = session.mine.world;
  const part = (whole: number): number => Math.floor(share * whole);
  const own = ((ledger.crushed[ore] ?? 0) * SHIPPED_PACK.content.geology.rocks[ore].density) / 1000;
  const people = agents.flatMap(({ person }) => person ?? []);
  const depth =
    terrain.heights.reduce((most, height, n) => Math.max(most, terrain.natural[n] - height), 0) / 1000;
  const some = `goal ore:${part(oreTonnes / 2)}`;
  if (oreTonnes < 300 || (goal === 'cash' && cash - AMPLE < 2000) || (goal === 'waste' && wasteTonnes < 200))
    throw new RangeError('It achieved too little.');
  switch (goal) {
    case 'ore':
      return [`goal ore:${part(oreTonnes)}`];
    case 'contract':
      return [`contract tonnes:${part(own)} ore:${ore} due:${due} reward:1000`];
    case 'cash':
      return [`goal cash:${budget + part(cash - AMPLE)}`];
    case 'cost':
      return [some, `goal cost:${(costPerTonne / share).toFixed(2)}`];
    case 'rate':
      return [`goal rate:${part((60 * oreTonnes) / tick)}`];
    case 'waste':
      return [some, `goal waste:${part(wasteTonnes)}`];
    case 'depth':
      return [`goal depth:${Math.floor(depth - 0.5)}`];
    case 'reach':
      return [some, `goal reach:${floor},${(await run(session, `cell at:${floor}`)).height} as:t1`];
    case 'beds':
      return [some, `goal beds:${part((await run(session, 'crew')).beds)}`];
    case 'morale':
      return [
        some,
        `goal morale:${60 + part(people.reduce((sum, { morale }) => sum + morale, 0) / people.length - 60)}`,
      ];
    default:
      return [
        `goal ore:${part(own / 3)}`,
        `when goal:1 do:"contract tonnes:${part(own / 2)} ore:${ore} due:${due}" do:"grant cash:500"`,
      ];
  }
}

async function drawLevel(random: Random, way: string, goal: string): Promise<Omit<WinnableLevel, 'seed'>> {
  const { int, next } = random;
  const draw = drawSite(random, way, goal);
  const session = new Session(undefined as never, SHIPPED_PACK);
  for (const line of draw.setUp) await run(session, line);
  const { lines, outlay } = await rehearse(session, draw, 60 * int(10, 18));
  const budget = 100 * Math.ceil((outlay * (1.05 + 0.6 * next())) / 100);
  const deadline = 60 * Math.ceil((session.mine.world.step / 600) * (1 + 0.3 * next()));
  const goals = await goalLines(session, draw, goal, 0.6 + 0.3 * next(), budget, deadline);
  const barred = TOOLS.filter((tool) => !draw.tools.has(tool) && next() < 0.5).map(
    (tool) => `allow ${tool} off`,
  );
  for (const line of ['edit', `level budget:${budget} deadline:${deadline}`, ...goals, ...barred])
    await run(session, line);
  const { world, content } = session.mine;
  const text = writeLevel(levelOf(world, content));
  const script = (moves: string[]): string =>
    [`open ${packText(text)}`, ...moves, `tick ${deadline} until:won`].join('\n');
  const witness = `${script(lines)}\nexpect outcome == won`;
  await statusAfter(witness);
  await statusAfter(`${script([])}\nexpect outcome == lost`);
  const rules = [
    draw.isFull ? 'full' : 'simple',
    world.terrain.source,
    world.options.economy ? 'costs' : 'free',
  ];
  return { about: [goal, way, ...rules].join(' '), text, witness };
}

/** The goal and the way of working go round with the seed, so that any 55 seeds in a row have every pair. The rest is drawn by lot. */
export async function winnableLevel(seed: number): Promise<WinnableLevel> {
  const random = randomOf(seed);
  for (let tries = 0; tries < 100; tries++) {
    // A few pairs cannot be had, such as much waste from a pit that is all ore.
    const way = WAYS[(seed + Math.floor(tries / 8)) % WAYS.length];
    try {
      return { seed, ...(await drawLevel(random, way, GOALS[seed % GOALS.length])) };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  throw new Error(`Seed ${seed} gave no level that its witness wins.`);
}
