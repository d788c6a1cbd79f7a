import type { Mine } from '../../sim/mine.ts';
import { byName, followersOf, type Rule, watchOf } from '../../state/story.ts';
import { callsOf } from './lines.ts';

function asksMore(mine: Mine, rule: Rule): boolean {
  const { brief, story } = mine.world;
  const adds = callsOf(mine.pack, rule).some(
    ({ order: { name }, args }) => (name === 'goal' || name === 'contract') && args.remove === undefined,
  );
  const canFire = ({ name, times }: Rule): boolean => {
    const watch = watchOf(story, name);
    return !watch?.stopped && (times === null || (watch?.tried ?? 0) < times);
  };
  return adds || followersOf(brief.rules, rule).some((next) => canFire(next) && asksMore(mine, next));
}

/** Whether a rule that has been set off will add a goal or a contract when its wait is over. The level is not won between two stages. */
export function hasStageComing(mine: Mine): boolean {
  const { brief, story } = mine.world;
  return story.watches.some(({ rule, turns }) => {
    const waiting = turns.length > 0 ? byName(brief.rules, rule) : undefined;
    return waiting !== undefined && asksMore(mine, waiting);
  });
}
