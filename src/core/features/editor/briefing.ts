import { MAX_NAME, MAX_SITE } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { tickOf } from '../../base/ticks.ts';
import { clockText, quoted } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { TOOL_NAMES } from '../../commands/permission.ts';
import { cellOf, contains } from '../../geometry/plane.ts';
import { addHired, requireRoomForAgent } from '../../jobs/staff.ts';
import {
  ALLOWANCES,
  canBeWon,
  EXTRAS,
  FIGURES,
  type Goal,
  LONGEST_DEADLINE,
  MOST_IN_BRIEF,
  TOOLS,
} from '../../state/brief.ts';
import { MINING } from '../../state/mining.ts';
import { withoutPlace } from '../../state/story.ts';
import { ORE_SOURCES } from '../../state/terrain.ts';
import { setMining } from '../../terrain/earthworks.ts';
import { oresIn, rocksIn } from '../../terrain/rock.ts';
import { contractText } from '../economy/contracts.ts';
import { goalText } from '../economy/goals.ts';
import { standNear } from './modes.ts';

// A designer's orders on what a level starts with, asks and allows.

export const UNWINNABLE = 'With a deadline and no goal or contract, the level can only be lost.';

const SWITCH = param.optional(param.onOff);

export function checkText(text: string, most: number, what: string): string {
  if (text.length > most || /[\p{Cc}\p{Cs}]/u.test(text))
    throw new Refusal('bad_argument', `${what} is ${most} printable characters at most.`);
  return text.trim();
}

/** A list with an item added, or with the one at a place from 1 taken out. */
function changed<T>(
  list: readonly T[],
  noun: string,
  added?: T,
  remove?: number,
  most = MOST_IN_BRIEF.items,
): T[] {
  if ((added === undefined) === (remove === undefined))
    throw new Refusal('missing_argument', `Give one ${noun} to add, or the number of one to remove.`);
  if (remove !== undefined && remove > list.length)
    throw new Refusal('not_found', `There is no ${noun} ${remove}.`);
  if (added !== undefined && list.length >= most)
    throw new Refusal('too_many', `A level has ${most} ${noun}s at most.`);
  return added === undefined ? list.filter((_, n) => n + 1 !== remove) : [...list, added];
}

export const level = defineOrder({
  name: 'level',
  summary:
    "Editing: sets the level's name, description, budget, deadline in ticks (0 for none), tier slope limits, running costs, labour, mining rules, where its ore comes from, whether that is hidden, and the first ore body, on which the camera opens.",
  params: {
    name: param.optional(param.text('NAME')),
    about: param.optional(param.text('TEXT')),
    budget: param.optional(param.whole(0, 1e12)),
    deadline: param.optional(param.ticks(0, LONGEST_DEADLINE)),
    progression: SWITCH,
    economy: SWITCH,
    build: param.optional(param.oneOf(['crew', 'instant'])),
    mining: param.optional(param.oneOf(MINING)),
    ore: param.optional(param.oneOf(ORE_SOURCES)),
    hidden: SWITCH,
    lode: param.optional(param.place),
  },
  needs: 'editing',
  plan({ world }, { name, about, ...settings }) {
    if (settings.mining === 'simple' && world.tips.length + world.pits.length > 0)
      throw new Refusal('not_allowed', 'The simple rules have no pit plans or tips. Cancel those first.');
    if (settings.lode && !contains(world.terrain.box, ...settings.lode))
      throw new Refusal('outside_area', 'The lode must be on the site.');
    return {
      cost: 0,
      warnings:
        settings.deadline && !canBeWon(world.brief) && world.brief.rules.length === 0 ? [UNWINNABLE] : [],
      ...settings,
      about: about && checkText(about, MOST_IN_BRIEF.characters, 'A description'),
      name: name && checkText(name, MAX_NAME, "A level's name"),
    };
  },
  apply(mine, { name, about, budget, deadline, economy, progression, build, mining, ore, hidden, lode }) {
    const { world } = mine;
    const { brief, options, terrain } = world;
    brief.name = name ?? brief.name;
    brief.deadline = deadline === undefined ? brief.deadline : deadline || null;
    brief.about = about ?? brief.about;
    options.economy = economy ? economy === 'on' : options.economy;
    world.cash = budget ?? world.cash;
    options.build = build ?? options.build;
    options.progression = progression ? progression === 'on' : options.progression;
    if (mining && mining !== options.mining) setMining(world, mining);
    terrain.ore = ore ?? terrain.ore;
    world.prospect.hidden = hidden ? hidden === 'on' : world.prospect.hidden;
    terrain.lode = lode ? cellOf(lode) : terrain.lode;
    if (progression || mining || ore || hidden || lode) mine.become();
    return { message: `${brief.name ? quoted(brief.name) : 'The level'} is set.` };
  },
});

const GOAL_PARAMS = {
  ore: param.optional(param.number(1, 1e9, 'T')),
  cash: param.optional(param.whole(1, 1e12)),
  cost: param.optional(param.number(0.01, 1e6)),
  depth: param.optional(param.number(0.1, 1e4, 'D')),
  rate: param.optional(param.number(0.1, 1e6)),
  waste: param.optional(param.number(1, 1e9, 'T')),
  beds: param.optional(param.whole(1, 1e5)),
  morale: param.optional(param.whole(1, 100)),
  reach: param.optional(param.spot),
  as: param.optional(param.body),
  remove: param.optional(param.id),
};

export function goalIn(args: param.Args<typeof GOAL_PARAMS> & { time?: number }): Goal | undefined {
  const { reach, as = 't1' } = args;
  const figured = (Object.keys(FIGURES) as (keyof typeof FIGURES)[])
    .filter((kind) => args[kind] !== undefined)
    .map((kind) => ({ kind, [FIGURES[kind]]: args[kind] }) as Goal);
  const [added, another] = reach ? [{ kind: 'reach', at: reach, as } as const, ...figured] : figured;
  if (another) throw new Refusal('bad_argument', 'Add one at a time.');
  if (reach && Math.max(Math.abs(reach[0]), Math.abs(reach[1])) > MAX_SITE)
    throw new Refusal('outside_area', 'No site reaches that place.');
  return added;
}

export const goal = defineOrder({
  name: 'goal',
  summary:
    'Editing: adds a goal of tonnes of ore sold, cash in hand, cost a tonne, metres of depth, tonnes a minute, tonnes of waste, beds, morale or a way from the flag to a place, or removes one. The level is won when all are met.',
  params: GOAL_PARAMS,
  needs: 'editing',
  plan({ world }, args) {
    const added = goalIn(args);
    return {
      cost: 0,
      added,
      remove: args.remove,
      goals: changed(world.brief.goals, 'goal', added, args.remove),
    };
  },
  apply(mine, { added, remove, goals }) {
    const { brief } = Object.assign(mine.world, { outcome: 'playing', ending: null });
    brief.goals = goals;
    if (remove) brief.rules = withoutPlace(brief.rules, 'goal', remove);
    return { message: added ? `Goal ${goals.length}: ${goalText(mine, added)}.` : 'The goal is gone.' };
  },
});

export const star = defineOrder({
  name: 'star',
  summary:
    'Editing: adds a star for a goal that is met, or a time in ticks that is kept, when the level is won; or removes one.',
  params: { time: param.optional(param.ticks(1, LONGEST_DEADLINE)), ...GOAL_PARAMS },
  needs: 'editing',
  plan({ world }, args) {
    const added = goalIn(args);
    return {
      cost: 0,
      added,
      stars: changed(world.brief.stars, 'extra star', added, args.remove, MOST_IN_BRIEF.stars),
    };
  },
  apply(mine, { added, stars }) {
    mine.world.brief.stars = stars;
    return { message: added ? `Star ${stars.length + 1}: ${goalText(mine, added)}.` : 'The star is gone.' };
  },
});

export const contract = defineOrder({
  name: 'contract',
  summary:
    'Editing: adds a contract for tonnes of one ore, or of any, that is due by a tick or within so many; or removes one. The level is lost if one is missed.',
  params: {
    tonnes: param.optional(param.whole(1, 1e9)),
    ore: param.optional(param.keyOf(({ content }) => rocksIn(content.geology))),
    due: param.optional(param.ticks(1, LONGEST_DEADLINE)),
    within: param.optional(param.ticks(1, LONGEST_DEADLINE)),
    reward: param.optional(param.whole(0, 1e9)),
    remove: param.optional(param.id),
  },
  needs: 'editing',
  plan({ world, content }, { tonnes, ore, due: by, within, reward = 0, remove }) {
    if (by && within)
      throw new Refusal('bad_argument', 'A contract is due by a tick or within a time, not both.');
    const due = within ? tickOf(world) + within : by;
    // A level's own prices say what is ore in it.
    if (ore && !oresIn(content.geology).includes(ore))
      throw new Refusal(
        'bad_argument',
        `${content.geology.rocks[ore].name} has no price, so nobody buys it.`,
      );
    if (tonnes && !due)
      throw new Refusal('missing_argument', 'A contract needs the tick by which it is due.');
    const added = tonnes && due ? { tonnes, ...(ore && { ore }), due, reward } : undefined;
    return { cost: 0, added, remove, contracts: changed(world.brief.contracts, 'contract', added, remove) };
  },
  apply(mine, { added, remove, contracts }) {
    const { brief, books } = Object.assign(mine.world, { outcome: 'playing', ending: null });
    brief.contracts = contracts;
    if (remove) {
      books.delivered.splice(remove - 1, 1);
      brief.rules = withoutPlace(brief.rules, 'contract', remove);
    }
    return {
      message: added
        ? `Contract ${contracts.length}: ${contractText(mine, added)} by ${clockText(added.due)}.`
        : 'The contract is gone.',
    };
  },
});

export const hint = defineOrder({
  name: 'hint',
  summary: 'Editing: adds a line of advice for the player, or removes one.',
  params: { text: param.bare(param.optional(param.text('TEXT'))), remove: param.optional(param.id) },
  needs: 'editing',
  plan({ world }, { text, remove }) {
    return {
      cost: 0,
      hints: changed(
        world.brief.hints,
        'hint',
        (text && checkText(text, MOST_IN_BRIEF.characters, 'A hint')) || undefined,
        remove,
      ),
    };
  },
  apply({ world }, { hints }) {
    world.brief.hints = hints;
    return { message: `The level has ${hints.length} of ${MOST_IN_BRIEF.items} hints.` };
  },
});

export const allow = defineOrder({
  name: 'allow',
  summary:
    'Editing: gives the player a tool, or takes it away. Pit plans and bolts also need drill, and plant needs crusher.',
  params: { tool: param.bare(param.oneOf(ALLOWANCES)), state: param.bare(SWITCH) },
  needs: 'editing',
  plan: ({ world }, { tool, state = 'on' }) => ({
    cost: 0,
    tools: TOOLS.filter((each) => (each === tool ? state === 'on' : world.brief.tools.includes(each))),
    withheld: EXTRAS.filter((each) =>
      each === tool ? state === 'off' : world.brief.withheld.includes(each),
    ),
    message: `${TOOL_NAMES[tool]}: ${state === 'on' ? 'allowed' : 'not allowed'}.`,
  }),
  apply({ world }, { tools, withheld, message }) {
    Object.assign(world.brief, { tools, withheld });
    return { message, tools };
  },
});

export const spawn = defineOrder({
  name: 'spawn',
  summary: 'Editing: puts a person, or a machine with its driver, at a place. Dismiss takes one away.',
  params: { kind: param.bare(param.keyOf(({ content }) => Object.keys(content.crew))), at: param.spot },
  needs: 'editing',
  plan(mine, { kind, at }) {
    requireRoomForAgent(mine);
    const { body } = mine.content.crew[kind];
    return {
      cost: 0,
      kind,
      node: standNear(mine, body, at, (node) => mine.spaces.isFree(mine.nav.network(body), node)),
    };
  },
  apply(mine, { kind, node }) {
    const agent = addHired(mine, kind, node);
    return { message: `${mine.nameOf(agent)} is in place.`, id: agent.id };
  },
});
