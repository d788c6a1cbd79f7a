import { attempt, type Refusal } from '../../base/refusal.ts';
import { dollars } from '../../base/wording.ts';
import type { Call } from '../../commands/order.ts';
import { TOOL_NAMES } from '../../commands/permission.ts';
import { Mine } from '../../sim/mine.ts';
import { ALLOWANCES, type Allowance, allows, isExtra } from '../../state/brief.ts';
import type { Rule } from '../../state/story.ts';
import { copyOf, isFullMining } from '../../state/world.ts';
import { contractText } from '../economy/contracts.ts';
import { shownGoalText } from '../economy/goals.ts';
import { callOf, planOfCall } from './lines.ts';

/**
 * Gives an order as the level's own: whatever tools the player has, for nothing and with no labour. It is not the player's to undo,
 * it leaves the level itself as it was, and it cannot reopen a game that has been won or lost.
 */
function give(mine: Mine, call: Call): string {
  const { order } = call;
  const { world, draft } = mine;
  const { outcome, ending } = world;
  const { build } = world.options;
  const takesLabour = order.needs !== 'editing';
  mine.draft = undefined;
  if (takesLabour) world.options.build = 'instant';
  try {
    return order.apply(mine, { ...planOfCall(mine, call), cost: 0 }).message;
  } finally {
    mine.draft = draft;
    if (takesLabour) world.options.build = build;
    Object.assign(world, { outcome, ending });
  }
}

function arrivalsText(names: readonly string[]): string[] {
  if (names.length < 2) return names.map((name) => `${name} has arrived.`);
  return [`${names.slice(0, -1).join(', ')} and ${names.at(-1)} have arrived.`];
}

/** Returns a function that says what the player has gained or lost since. */
function newsSince(mine: Mine): () => string[] {
  const { world } = mine;
  const { cash, nextId } = world;
  const { goals, contracts } = world.brief;
  const allowed = (): Allowance[] =>
    ALLOWANCES.filter((id) => allows(world.brief, id) && (isFullMining(world) || !isExtra(id)));
  const tools = allowed();
  return () => {
    const { brief } = world;
    const arrived = world.agents.filter(({ id, person }) => id >= nextId && !person?.cameWith);
    return [
      ...brief.goals
        .filter((each) => !goals.includes(each))
        .map((each) => `New goal: ${shownGoalText(mine, each)}.`),
      ...brief.contracts
        .filter((each) => !contracts.includes(each))
        .map((each) => `New contract: ${contractText(mine, each)}.`),
      ...allowed()
        .filter((each) => !tools.includes(each))
        .map((each) => `Now allowed: ${TOOL_NAMES[each]}.`),
      ...tools
        .filter((each) => !allowed().includes(each))
        .map((each) => `No longer allowed: ${TOOL_NAMES[each]}.`),
      ...(world.cash > cash ? [`You receive ${dollars(world.cash - cash)}.`] : []),
      ...(world.cash < cash ? [`You are charged ${dollars(cash - world.cash)}.`] : []),
      ...arrivalsText(arrived.map((agent) => mine.nameOf(agent))),
    ];
  };
}

/** Gives all of a rule's orders and says what they did, or gives none and says why not. */
export function giveAll(mine: Mine, rule: Rule): string | Refusal {
  return attempt(() => {
    const calls = rule.do.map((line) => callOf(mine.pack, line));
    // An order can depend on those before it, so only a rehearsal shows that all will be taken.
    if (calls.length > 1) {
      const copy = new Mine(copyOf(mine.world), mine.pack);
      for (const call of calls) give(copy, call);
    }
    const news = newsSince(mine);
    const done = calls.map((call) => give(mine, call)).join(' ');
    const message = news().join(' ');
    if (message) mine.emit({ kind: 'news', at: mine.world.rally, message });
    return done;
  });
}
