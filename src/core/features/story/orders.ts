import { z } from 'zod';
import { MAX_NAME } from '../../base/limits.ts';
import { attempt, Refusal } from '../../base/refusal.ts';
import { quoted } from '../../base/wording.ts';
import { type Call, clipToSite, defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { boxOf } from '../../levels/ground.ts';
import { thingsIn } from '../../levels/things.ts';
import type { Mine } from '../../sim/mine.ts';
import {
  byName,
  followersOf,
  MOST_IN_STORY,
  type Rule,
  ruleName,
  TRIGGERS,
  type Trigger,
  VISITORS,
} from '../../state/story.ts';
import { checkText } from '../editor/briefing.ts';
import { callsOf, planOfCall } from './lines.ts';
import { beginWatch } from './running.ts';
import { checkRule } from './validity.ts';

// A designer's orders on a level's areas and rules.

function nameFrom(typed: string, what: string): string {
  const name = checkText(typed, MAX_NAME, what);
  if (!name || /\p{C}/u.test(name)) throw new Refusal('bad_argument', `${what} needs printable characters.`);
  return name;
}

/** A list with an item in the place of another, or at its end. */
function withItem<T>(list: readonly T[], old: T | undefined, item: T, most: number, noun: string): T[] {
  if (old) return list.map((each) => (each === old ? item : each));
  if (list.length >= most) throw new Refusal('too_many', `A level has ${most} ${noun} at most.`);
  return [...list, item];
}

export const area = defineOrder({
  name: 'area',
  summary:
    'Editing: names a rect, for rules to watch. A name that is in use is moved there, or with remove, dropped.',
  params: { name: param.bare(param.text('NAME')), rect: param.optional(param.rect), remove: param.flag },
  needs: 'editing',
  plan(mine, { name: typed, rect, remove }) {
    const { areas, rules } = mine.world.brief;
    const old = byName(areas, typed);
    const name = old?.name ?? nameFrom(typed, "An area's name");
    if (!rect === !remove) throw new Refusal('missing_argument', 'area needs either a rect or remove.');
    if (rect) {
      const added = { name, box: boxOf(clipToSite(mine, rect)) };
      return { cost: 0, name, remove, areas: withItem(areas, old, added, MOST_IN_STORY.areas, 'areas') };
    }
    if (!old) throw new Refusal('not_found', `There is no area ${quoted(typed)}.`);
    const user = rules.find(({ when }) => when.kind === 'enters' && byName(areas, when.area) === old);
    if (user) throw new Refusal('in_use', `${ruleName(user.name)} watches that area.`);
    return { cost: 0, name, remove, areas: areas.filter((each) => each !== old) };
  },
  apply({ world }, { name, areas, remove }) {
    world.brief.areas = areas;
    return { message: `Area ${quoted(name)} is ${remove ? 'gone' : 'set'}.`, name };
  },
});

const line = z.string().min(1).max(MOST_IN_STORY.line);
const LINES: param.Param<string[]> = {
  form: 'lines',
  schema: z.union([line.transform((one) => [one]), z.array(line).min(1).max(MOST_IN_STORY.lines)]),
  expects: `an order in quotes, of ${MOST_IN_STORY.line} characters at most, and may be given ${MOST_IN_STORY.lines} times`,
  sample: '"LINE"',
};

const RULE_PARAMS = {
  time: param.optional({ ...param.ticks(0, MOST_IN_STORY.time), sample: 'T' }),
  sold: param.optional(param.number(0.1, 1e9)),
  depth: param.optional(param.number(0.1, 1e9, 'D')),
  enters: param.optional(param.text('AREA')),
  who: param.optional(param.oneOf(VISITORS)),
  goal: param.optional(param.whole(0, 1000)),
  contract: param.optional(param.whole(0, 1000)),
  slips: param.optional(param.whole(1, 1_000_000)),
  built: param.optional({
    ...param.keyOf(() => []),
    sample: 'THING',
    inPack: ({ content }) => ({ ...param.oneOf([...thingsIn(content).keys()]), sample: 'THING' }),
  }),
  count: param.optional(param.whole(1, 1_000_000)),
  after: param.optional(param.text('RULE')),
  wait: param.optional({ ...param.ticks(0, MOST_IN_STORY.wait), sample: 'T' }),
  repeat: param.flag,
  times: param.optional(param.whole(1, MOST_IN_STORY.times)),
  name: param.optional(param.text('NAME')),
  do: param.optional(LINES),
  remove: param.optional(param.text('RULE')),
};

type RuleArgs = param.Args<typeof RULE_PARAMS>;

function triggerIn({ world: { brief } }: Mine, args: RuleArgs): Trigger {
  const { enters = '', who, built = '', count, after = '' } = args;
  const [kind, another] = TRIGGERS.filter((each) => args[each] !== undefined);
  if (!kind) throw new Refusal('missing_argument', `A rule needs one of ${TRIGGERS.join(', ')}.`);
  if (another)
    throw new Refusal('bad_argument', `A rule waits for one thing, not for ${kind} and ${another}.`);
  if (who && kind !== 'enters') throw new Refusal('bad_argument', 'who goes only with enters.');
  if (count && kind !== 'built') throw new Refusal('bad_argument', 'count goes only with built.');
  if (kind === 'enters')
    return { kind, area: byName(brief.areas, enters)?.name ?? enters, who: who ?? 'anyone' };
  if (kind === 'built') return { kind, thing: built, amount: count ?? 1 };
  if (kind === 'after') return { kind, rule: byName(brief.rules, after)?.name ?? after };
  return { kind, amount: (args[kind] as number) + 0 };
}

/** The arguments of `when` that make a rule. */
export function argsOfRule({
  name,
  when,
  wait,
  times,
  do: lines,
}: Omit<Rule, 'name'> & { name?: string }): Partial<RuleArgs> {
  const trigger =
    when.kind === 'enters'
      ? { enters: when.area, who: when.who }
      : when.kind === 'built'
        ? { built: when.thing, count: when.amount }
        : { [when.kind]: when.kind === 'after' ? when.rule : when.amount };
  return { name, ...trigger, wait, ...(times === null ? { repeat: true } : { times }), do: lines };
}

function freeNumber(rules: readonly Rule[]): string {
  return `${Math.max(0, ...rules.map(({ name }) => (/^\d{1,9}$/.test(name) ? Number(name) : 0))) + 1}`;
}

/** The rule that some arguments make. It has still to be checked against the level's others. */
export function ruleIn(mine: Mine, args: RuleArgs): Rule {
  const { rules } = mine.world.brief;
  const trigger = triggerIn(mine, args);
  if (!args.do) throw new Refusal('missing_argument', 'A rule needs something to do.');
  const typed = args.name ?? freeNumber(rules);
  const name = byName(rules, typed)?.name ?? nameFrom(typed, "A rule's name");
  return {
    name,
    when: trigger,
    wait: args.wait ?? 0,
    times: args.times ?? (args.repeat ? null : 1),
    do: args.do,
  };
}

/** What would go wrong with an order whatever the site is like by then. */
const WRONG_ANYWHERE = ['bad_argument', 'missing_argument', 'not_tunable'];

/** Warnings about a rule's orders, from planning each on the site as it is. Only the first can be judged by the site, since it may change that for the rest. */
function warningsOf(mine: Mine, calls: readonly Call[]): string[] {
  return calls.flatMap((call, n) => {
    const planned = attempt(() => planOfCall(mine, call));
    if (planned instanceof Refusal && WRONG_ANYWHERE.includes(planned.code)) throw planned;
    if (call.args.id !== undefined)
      return 'It names something by a number, which may differ when the level is played.';
    return planned instanceof Refusal && n === 0
      ? `As things are now, it could not be done: ${planned.message}`
      : [];
  });
}

function removal(rules: readonly Rule[], name: string): { gone: Rule; rules: Rule[] } {
  const gone = byName(rules, name);
  if (!gone) throw new Refusal('not_found', `There is no rule ${quoted(name)}.`);
  const [follower] = followersOf(rules, gone);
  if (follower)
    throw new Refusal('in_use', `${ruleName(follower.name)} comes after it. Change that one first.`);
  return { gone, rules: rules.filter((each) => each !== gone) };
}

export const when = defineOrder({
  name: 'when',
  summary:
    'Editing: adds a rule that gives some orders when something happens, replaces the rule of the same name, or removes one.',
  params: RULE_PARAMS,
  needs: 'editing',
  plan(mine, args) {
    const { brief } = mine.world;
    if (args.remove !== undefined) {
      if (Object.values(args).filter((value) => value !== undefined).length > 1)
        throw new Refusal('bad_argument', 'Either remove a rule or add one.');
      const { gone, rules } = removal(brief.rules, args.remove);
      return { cost: 0, name: gone.name, rules };
    }
    const rule = ruleIn(mine, args);
    const { name } = rule;
    const old = byName(brief.rules, name);
    const rules = withItem(brief.rules, old, rule, MOST_IN_STORY.rules, 'rules');
    checkRule(mine.pack, { ...brief, rules }, rule);
    return { cost: 0, warnings: warningsOf(mine, callsOf(mine.pack, rule)), name, rules };
  },
  apply(mine, { name, rules }) {
    const { brief, story } = mine.world;
    const added = byName(rules, name);
    brief.rules = rules;
    story.watches = story.watches.filter(({ rule }) => rule !== name);
    story.timeline = story.timeline.filter(({ rule }) => rule !== name);
    if (added) beginWatch(mine, added);
    return { message: `${ruleName(name)} is ${added ? 'set' : 'gone'}.`, name };
  },
});
