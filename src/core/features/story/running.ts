import { STEPS_PER_TICK } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { tickOf } from '../../base/ticks.ts';
import { newWatch } from '../../levels/watches.ts';
import type { Mine } from '../../sim/mine.ts';
import {
  type Entry,
  MOST_IN_STORY,
  type Rule,
  ruleName,
  type Turn,
  type Watch,
  watchOf,
} from '../../state/story.ts';
import { giveAll } from './giving.ts';
import { arrivals, causeText, countOf } from './triggers.ts';

/** Characters of a note on the timeline. */
const LONGEST_NOTE = 1000;

/** Starts watching for a rule's trigger. If that has already come about, however often, the rule goes off once. */
export function beginWatch(mine: Mine, rule: Rule): Watch {
  const watch = newWatch(mine.world, mine.content, rule);
  if (rule.when.kind !== 'enters') watch.seen = Math.max(0, countOf(mine, rule.when, watch.before) - 1);
  mine.world.story.watches.push(watch);
  return watch;
}

/** The timeline keeps each rule's first entry and its latest few. */
function log(mine: Mine, { name }: Rule, outcome: Entry['outcome'], why: string, note: string): void {
  const { story } = mine.world;
  const own = story.timeline.filter(({ rule }) => rule === name);
  if (own.length >= MOST_IN_STORY.logged) story.timeline.splice(story.timeline.indexOf(own[1]), 1);
  const tick = tickOf(mine.world);
  const entry = { tick, rule: name, outcome, why, note: note.slice(0, LONGEST_NOTE) };
  story.timeline.push(entry);
  mine.emit({ kind: 'rule', entry });
}

function stopLoop(mine: Mine, rule: Rule, watch: Watch, why: string, by: readonly string[]): void {
  const others = by.slice(by.indexOf(rule.name) + 1).map(ruleName);
  const way = others.length > 0 ? `, by way of ${others.join(' and ')}` : '';
  Object.assign(watch, { stopped: true, turns: [] });
  log(
    mine,
    rule,
    'looped',
    why,
    `It sets itself off${way}, so it has been stopped. A wait would break the loop.`,
  );
}

/** Gives a rule a turn for each time that its trigger has newly come about. `by` are the rules that have just fired in a chain. */
function look(mine: Mine, rule: Rule, watch: Watch, by: readonly string[]): void {
  const { when, wait, times } = rule;
  const left = (times ?? Number.POSITIVE_INFINITY) - watch.tried;
  if (watch.stopped || left <= 0) return;
  const room = Math.min(left, MOST_IN_STORY.waiting - watch.turns.length);
  const causes: string[] = [];
  if (when.kind === 'enters') causes.push(...arrivals(mine, when, watch).slice(0, room));
  else {
    const count = countOf(mine, when, watch.before);
    while (watch.seen < count && causes.length < room) causes.push(causeText(mine, when, ++watch.seen));
  }
  for (const why of causes) {
    if (wait === 0 && by.includes(rule.name)) {
      stopLoop(mine, rule, watch, why, by);
      return;
    }
    watch.tried++;
    watch.turns.push({ step: mine.world.step + wait * STEPS_PER_TICK, why, by: wait > 0 ? [] : [...by] });
  }
}

function fire(mine: Mine, rule: Rule, watch: Watch, { why }: Turn): void {
  const done = giveAll(mine, rule);
  if (done instanceof Refusal) log(mine, rule, 'failed', why, done.message);
  else {
    watch.fired++;
    log(mine, rule, 'fired', why, done);
  }
}

/**
 * Areas and the clock are watched in every step, and all else once a tick. Rules fire in the order of their list, each once in a step at most.
 * After each, all are looked at again, so that a chain runs at once and it is known which rule set off which.
 */
export function stepStory(mine: Mine): void {
  const { brief, story, step } = mine.world;
  if (brief.rules.length === 0) return;
  const watches = brief.rules.map((rule) => watchOf(story, rule.name) ?? beginWatch(mine, rule));
  const waiting = new Set(watches);
  const isDue = (watch: Watch): boolean => waiting.has(watch) && watch.turns[0]?.step <= step;
  const lookAtAll = (by: readonly string[]): void => {
    for (const [n, rule] of brief.rules.entries()) look(mine, rule, watches[n], by);
  };
  for (const [n, rule] of brief.rules.entries())
    if (rule.when.kind === 'enters' || rule.when.kind === 'time') look(mine, rule, watches[n], []);
  if (step % STEPS_PER_TICK === 0 || watches.some(isDue)) lookAtAll([]);
  for (let n = watches.findIndex(isDue); n >= 0; n = watches.findIndex(isDue)) {
    const [rule, watch] = [brief.rules[n], watches[n]];
    const turn = watch.turns.shift() as Turn;
    waiting.delete(watch);
    fire(mine, rule, watch, turn);
    lookAtAll([...turn.by, rule.name]);
  }
}
