import { clockText } from '../../base/wording.ts';
import { defineQuery } from '../../commands/query.ts';
import { type Entry, ruleName, type Story, watchOf } from '../../state/story.ts';
import { timingText } from './wording.ts';

/** An entry of the timeline, as a sentence or three. */
export function entryText({ rule, outcome, why, note }: Entry): string {
  const verdict = { fired: 'fired', failed: 'could not be carried out', looped: 'is in a loop' }[outcome];
  return `${ruleName(rule)} ${verdict}. ${outcome === 'fired' ? `${why} ` : ''}${note}`;
}

/** For each rule that has failed or looped, the last time that it did. */
export function mishapsOf({ timeline }: Story): Entry[] {
  const bad = timeline.filter(({ outcome }) => outcome !== 'fired');
  return [...new Map(bad.map((entry) => [entry.rule, entry])).values()];
}

export const events = defineQuery({
  name: 'events',
  summary: "Lists the level's areas and rules, and the timeline of what has fired and why.",
  params: {},
  ask(mine) {
    const { brief, story } = mine.world;
    const rules = brief.rules.map((rule) => {
      const watch = watchOf(story, rule.name);
      return { ...rule, fired: watch?.fired ?? 0, stopped: watch?.stopped ?? false };
    });
    const lines = [
      ...brief.areas.map(({ name, box }) => `Area ${name}: ${box.join(', ')}`),
      ...rules.map((rule) => `${ruleName(rule.name)}: ${timingText(mine, rule)}: ${rule.do.join(' | ')}`),
      ...story.timeline.map((entry) => `${clockText(entry.tick)} ${entryText(entry)}`),
    ];
    const message = lines.join('\n') || 'The level has no areas or rules.';
    const facts = { areas: brief.areas, rules, timeline: story.timeline };
    return { message, ...(JSON.parse(JSON.stringify(facts)) as typeof facts) };
  },
});
