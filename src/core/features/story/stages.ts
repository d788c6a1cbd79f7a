import type { Mine } from '../../sim/mine.ts';
import { byName, followersOf, type Rule, watchOf } from '../../state/story.ts';
import { callsOf } from './lines.ts';

function addsGoal({ pack }: Mine, rule: Rule): boolean {
  return callsOf(pack, rule).some(
    ({ order: { name }, args }) => (name === 'goal' || name === 'contract') && args.remove === undefined,
  );
}

function canFire({ world }: Mine, { name, times }: Rule): boolean {
  const watch = watchOf(world.story, name);
  return !watch?.stopped && (times === null || (watch?.tried ?? 0) < times);
}

function asksMore(mine: Mine, rule: Rule): boolean {
  return (
    addsGoal(mine, rule) ||
    followersOf(mine.world.brief.rules, rule).some((next) => canFire(mine, next) && asksMore(mine, next))
  );
}

/** Whether the level may yet ask for more than it has so far. */
export function hasLaterStages(mine: Mine): boolean {
  return (
    hasStageComing(mine) || mine.world.brief.rules.some((rule) => canFire(mine, rule) && addsGoal(mine, rule))
  );
}

/** Whether a rule that has been set off will add a goal or a contract when its wait is over. The level is not won between two stages. */
export function hasStageComing(mine: Mine): boolean {
  const { brief, story } = mine.world;
  return story.watches.some(({ rule, turns }) => {
    const waiting = turns.length > 0 ? byName(brief.rules, rule) : undefined;
    return waiting !== undefined && asksMore(mine, waiting);
  });
}
