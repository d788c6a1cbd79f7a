import { attempt, Refusal } from '../../base/refusal.ts';
import { quoted, suggestion } from '../../base/wording.ts';
import type { Call, Order, Quote } from '../../commands/order.ts';
import { checkArgs } from '../../commands/params.ts';
import { argsOf, wordsOf } from '../../commands/parse.ts';
import type { Mine, Pack } from '../../sim/mine.ts';
import type { Rule } from '../../state/story.ts';

// A rule holds its orders as console lines. Only an order can be read from one, so a rule can neither ask, run time nor touch a file.

/** Whether a rule may give it: not if it changes the mode, goes through the history, or makes more rules. */
export function isForRules({ name, needs, keepsHistory }: Order): boolean {
  return needs !== 'any_mode' && !keepsHistory && name !== 'when';
}

/** The order in a rule's line, with arguments that are well formed. Whether the site will take it is known only when it fires. */
export function callOf(pack: Pack, line: string): Call {
  const [typed, ...words] = wordsOf(line);
  if (typed === undefined) throw new Refusal('missing_argument', 'A rule needs an order to give.');
  const orders = (pack.rulebook.orders as readonly Order[]).filter(isForRules);
  const name = typed.toLowerCase();
  const order = orders.find((each) => each.name === name);
  if (!order) {
    const names = orders.map((each) => each.name);
    const hint = name === 'when' ? ' To chain rules, have one come after another.' : suggestion(name, names);
    throw new Refusal(
      'bad_rule',
      `A rule gives only orders on the mine, and ${quoted(typed)} is not one.${hint}`,
    );
  }
  const args = argsOf(name, order.params, words);
  checkArgs(pack, name, order.params, args);
  return { order, args };
}

/** The orders of a rule, but for any that the content no longer takes. */
export function callsOf(pack: Pack, rule: Rule): Call[] {
  return rule.do
    .map((line) => attempt(() => callOf(pack, line)))
    .filter((call): call is Call => !(call instanceof Refusal));
}

/** Every order that the level's rules may give. */
export function ruleCalls({ pack, world }: Pick<Mine, 'pack' | 'world'>): Call[] {
  return world.brief.rules.flatMap((rule) => callsOf(pack, rule));
}

/** The plan of a rule's order, whatever tools and cash the player has. */
export function planOfCall(mine: Mine, { order, args }: Call): Quote {
  return order.plan(mine, checkArgs(mine.pack, order.name, order.params, args));
}
