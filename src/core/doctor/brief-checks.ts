import { STEPS_PER_TICK } from '../base/limits.ts';
import type { Resumable } from '../base/resumable.ts';
import { dollars } from '../base/wording.ts';
import type { Call } from '../commands/order.ts';
import { fixturesOf } from '../features/camp/fixtures.ts';
import { contractText, wants } from '../features/economy/contracts.ts';
import { goalText, progressOf } from '../features/economy/goals.ts';
import { UNWINNABLE } from '../features/editor/briefing.ts';
import { cellOf, rectAt, toMetres } from '../geometry/plane.ts';
import { takersOf } from '../jobs/cargo.ts';
import { Mine } from '../sim/mine.ts';
import { advance } from '../sim/scheduler.ts';
import { canBeWon, type Goal } from '../state/brief.ts';
import type { Material } from '../state/content.ts';
import { Ground, groundAt, heightAt, isSolid } from '../state/terrain.ts';
import { copyOf, isFullMining } from '../state/world.ts';
import { oresIn, oreWeightOf } from '../terrain/rock.ts';
import type { Finding } from './finding.ts';
import { Means } from './means.ts';
import { doubtfulRules } from './rule-checks.ts';

// Finds what a level asks for and plainly cannot have. Whether it can be won in time is for a playtest to say.

type Fault = [code: Finding['code'], message: string];

/** Some ore that a level asks to have sold: tonnes of it, or dollars. */
interface Sale {
  text: string;
  rocks: string[];
  amount: number;
  inDollars?: boolean;
}

const CARRIERS = ['digger', 'hauler'];

function salesOf(mine: Mine, means: Means, goals: readonly Goal[]): Sale[] {
  const { geology } = mine.content;
  const { contracts } = mine.world.brief;
  const ores = oresIn(geology);
  const rewards = [...contracts, ...means.given('contract')].reduce(
    (sum, { reward }) => sum + Number(reward ?? 0),
    0,
  );
  const sales = goals.flatMap((goal): Sale | [] => {
    const sale = { text: `The goal "${goalText(mine, goal)}"`, rocks: ores };
    if (goal.kind === 'ore') return { ...sale, amount: goal.tonnes };
    if (goal.kind === 'rate') return { ...sale, amount: 3 * goal.perMinute };
    if (goal.kind === 'cost') return { ...sale, amount: 1 };
    if (goal.kind !== 'cash' || goal.dollars <= means.cash()) return [];
    return { ...sale, amount: Math.max(1, goal.dollars - means.cash() - rewards), inDollars: true };
  });
  return contracts
    .map((contract, n): Sale => {
      const rocks = ores.filter((id) => wants(geology, contract, id));
      // No tonne counts for two contracts.
      const rivals = contracts
        .slice(0, n)
        .filter((each) => ores.every((id) => rocks.includes(id) || !wants(geology, each, id)));
      const text = `The contract for ${contractText(mine, contract)}${rivals.length > 0 ? ', with those before it,' : ''}`;
      return { text, rocks, amount: rivals.reduce((sum, { tonnes }) => sum + tonnes, contract.tonnes) };
    })
    .concat(sales);
}

/** What a tonne of a rock counts for at best, as it is or through any machine that the player could have. */
function bestOf({ content, world }: Mine, means: Means, id: string, { inDollars }: Sale): number {
  const { geology, plant } = content;
  const perLitre = (rock: string): number => {
    const kind = geology.rocks[rock];
    return inDollars ? kind.price * kind.density : oreWeightOf(geology, kind);
  };
  const hasPlant =
    means.may('crusher') ||
    means.given('place').length > 0 ||
    world.pieces.some(({ kind }) => kind === 'machine');
  const milled = Object.values(hasPlant ? plant.machines : {}).flatMap(({ recipe }) =>
    recipe[id] ? recipe[id].share * perLitre(recipe[id].into) : [],
  );
  // A load-out may pay for lean ore as plain.
  const blended = hasPlant && inDollars ? perLitre(geology.rocks[id].gradeOf ?? id) : 0;
  return Math.max(perLitre(id), blended, ...milled) / geology.rocks[id].density;
}

function* oreFaults(mine: Mine, means: Means, sale: Sale): Resumable<Fault[]> {
  const { text, rocks, amount, inDollars } = sale;
  const most = yield* means.rock(
    Object.fromEntries(rocks.map((id) => [id, bestOf(mine, means, id, sale)])),
    amount,
  );
  if (most >= amount) return [];
  const where = means.canDig ? 'on the site' : 'broken, and the player has no way to break any';
  if (most === 0) return [['no_ore', `${text} needs ore, and none that counts for it is ${where}.`]];
  const yields = inDollars
    ? `sell for ${dollars(Math.ceil(most))}`
    : `count for ${Math.ceil(most).toLocaleString('en-US')} t`;
  return [
    ['too_little_ore', `${text} needs more ore than there is. All that can be had would ${yields} at most.`],
  ];
}

function hasOutlet(mine: Mine, means: Means, material: Material): boolean {
  const isMarked = material === 'waste' && mine.world.tips.length + means.given('tip').length > 0;
  // Any other thing that a rule places may be, or may hold, a hopper.
  const mayTake = ({ kind }: Call['args']): boolean =>
    (mine.content.blueprints[String(kind).toLowerCase()]?.takes ?? 'ore') === material;
  return isMarked || takersOf(mine, material).length > 0 || means.given('place').some(mayTake);
}

/** The crew and the outlets without which no rock of some materials is hauled, and the money for them. */
function haulageFaults(mine: Mine, means: Means, materials: readonly Material[]): Fault[] {
  const { crew, blueprints, plant } = mine.content;
  const faults: Fault[] = [];
  const roles = materials.length > 0 ? CARRIERS.filter((role) => !means.has(role)) : [];
  if (roles.length > 0 && !means.may('crew'))
    faults.push([
      'no_crew',
      `Rock has to be hauled, but there is no ${roles.join(' and no ')}, and hiring is not allowed.`,
    ]);
  const lacking = materials.filter((material) => !hasOutlet(mine, means, material));
  for (const material of lacking.filter((each) => !means.may(each === 'ore' ? 'crusher' : 'dump'))) {
    const name = material === 'ore' ? 'crusher' : isFullMining(mine.world) ? 'tip' : 'dump';
    faults.push([
      'no_outlet',
      `The ${material} has nowhere to go: there is no ${name}, and none may be built.`,
    ]);
  }
  if (faults.length > 0 || !materials.includes('ore')) return faults;
  const cheapest = <T extends { price?: number }>(
    table: Record<string, T>,
    test: (kind: T) => unknown,
  ): number => Math.min(...Object.values(table).flatMap((kind) => (test(kind) ? (kind.price ?? 0) : [])));
  const line =
    cheapest(plant.machines, ({ crushes }) => crushes) + cheapest(plant.machines, ({ sells }) => sells);
  const outlet = lacking.includes('ore')
    ? Math.min(
        line,
        cheapest(blueprints, ({ takes }) => takes === 'ore'),
      )
    : 0;
  const price = roles.reduce(
    (sum, role) => sum + cheapest(crew, (kind) => kind.role === role) - crew.driver.price,
    outlet,
  );
  const names = [...roles, ...(lacking.includes('ore') ? ['crusher'] : [])]
    .map((name) => `a ${name}`)
    .join(' and ');
  return price > Math.max(0, means.cash(CARRIERS))
    ? [
        [
          'too_little_cash',
          `Nothing is earned without ${names}, for at least ${dollars(price)}, and the budget is ${dollars(mine.world.cash)}.`,
        ],
      ]
    : [];
}

/** Why a goal that is not about rock cannot be met, if that is plain. */
function obstacleTo(mine: Mine, means: Means, goal: Goal): string | false {
  const { terrain, agents } = mine.world;
  const isReshaped = means.given('terrain', 'sculpt', 'slip').length > 0;
  switch (goal.kind) {
    case 'beds':
      return (
        !means.may('build') &&
        means.given('place', 'place_row').length === 0 &&
        fixturesOf(mine).beds.length < goal.count &&
        mine.structures.pending.size === 0 &&
        'there are too few, and the camp is not allowed'
      );
    case 'morale':
      return (
        agents.length + means.given('spawn', 'hire').length === 0 &&
        !means.may('crew') &&
        'there is no crew, and hiring is not allowed'
      );
    case 'depth': {
      const cut = terrain.natural.some((height, n) => toMetres(height - terrain.heights[n]) >= goal.metres);
      const rock = toMetres(terrain.natural.reduce((most, height) => Math.max(most, height)) - terrain.base);
      if (!means.canGrow && !isReshaped && rock < goal.metres) return `the rock ends ${rock} m down`;
      return !cut && !means.canDig && !isReshaped && 'the player has no way to dig';
    }
    case 'reach':
      return (
        !isSolid(terrain, ...cellOf([goal.at[0], goal.at[1]])) &&
        !means.canGrow &&
        !isReshaped &&
        (goal.as !== 'walker' ||
          groundAt(terrain, ...cellOf([goal.at[0], goal.at[1]])) === Ground.Unclaimed) &&
        'the site has no ground there'
      );
    default:
      return false;
  }
}

function isWonAtOnce({ world, pack }: Mine): boolean {
  const copy = new Mine({ ...copyOf(world), options: { ...world.options, mode: 'play' } }, pack);
  advance(copy, STEPS_PER_TICK);
  return copy.world.outcome === 'won';
}

function* faultsOf(mine: Mine): Resumable<Fault[]> {
  const { brief } = mine.world;
  const means = new Means(mine);
  const changes = means.given('goal', 'contract');
  if (!canBeWon(brief))
    return brief.deadline !== null && changes.length === 0 ? [['no_goal', UNWINNABLE]] : [];
  const goals = brief.goals.filter((goal) => progressOf(mine, goal) < 1);
  if (goals.length + brief.contracts.length === 0)
    return isWonAtOnce(mine)
      ? [['won_at_start', 'Every goal is met already, so the level is won as soon as it begins.']]
      : [];
  // Rules that take a goal away, or change the prices or the settings, may make anything possible.
  if (changes.some(({ remove }) => remove) || means.given('tune', 'level').length > 0) return [];
  const sales = salesOf(mine, means, goals);
  const faults: Fault[] = [];
  for (const sale of sales) faults.push(...(yield* oreFaults(mine, means, sale)));
  const materials = [
    ...(sales.length > 0 ? ['ore' as const] : []),
    ...(goals.some(({ kind }) => kind === 'waste') ? ['waste' as const] : []),
  ];
  for (const goal of goals) {
    const obstacle = obstacleTo(mine, means, goal);
    if (obstacle)
      faults.push(['goal_out_of_reach', `The goal "${goalText(mine, goal)}" cannot be met: ${obstacle}.`]);
  }
  return [...faults, ...haulageFaults(mine, means, materials)];
}

/** They are about a level as it begins, so a game that is under way has none. They are shown at the flag. */
export function* briefFindings(mine: Mine): Resumable<Finding[]> {
  const { step, options, rally, terrain } = mine.world;
  if (step > 0 || options.career || options.mode === 'trial') return [];
  const at: Finding['at'] = [...rally, toMetres(heightAt(terrain, ...rally))];
  const found = (level: Finding['level'], [code, message]: Fault): Finding => ({
    level,
    code,
    message,
    at,
    rect: rectAt(rally),
    overlay: [],
  });
  return [
    ...(yield* faultsOf(mine)).map((fault) => found('error', fault)),
    ...doubtfulRules(mine).map((message) => found('warning', ['rule_in_doubt', message])),
  ];
}
