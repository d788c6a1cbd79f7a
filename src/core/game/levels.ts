import bigTrucks from '../../../assets/levels/big-trucks.json';
import causeway from '../../../assets/levels/causeway.json';
import deepSpiral from '../../../assets/levels/deep-spiral.json';
import firstPlan from '../../../assets/levels/first-plan.json';
import firstRamp from '../../../assets/levels/first-ramp.json';
import fullTip from '../../../assets/levels/full-tip.json';
import highCamp from '../../../assets/levels/high-camp.json';
import longCommute from '../../../assets/levels/long-commute.json';
import mountainside from '../../../assets/levels/mountainside.json';
import singleLane from '../../../assets/levels/single-lane.json';
import tightClaim from '../../../assets/levels/tight-claim.json';
import tutorial from '../../../assets/levels/tutorial.json';
import weakWall from '../../../assets/levels/weak-wall.json';
import { readLevel } from '../levels/text.ts';
import type { Mine } from '../sim/mine.ts';
import { reversalTo } from '../sim/snapshots.ts';
import { copyOf } from '../state/world.ts';

/** In the order of the campaign. */
export const SHIPPED_LEVELS: readonly [id: string, text: string][] = Object.entries({
  tutorial,
  'first-ramp': firstRamp,
  'tight-claim': tightClaim,
  'big-trucks': bigTrucks,
  'single-lane': singleLane,
  causeway,
  'deep-spiral': deepSpiral,
  'weak-wall': weakWall,
  'first-plan': firstPlan,
  'full-tip': fullTip,
  mountainside,
  'high-camp': highCamp,
  'long-commute': longCommute,
}).map(([id, level]) => [id, JSON.stringify(level)]);

/** Puts the level's latest text in place of the game's. In the editor that is one more change, and can be undone. */
export function reopenLevel(mine: Mine, id: string): void {
  const text = mine.pack.levels.get(id) as string;
  const [before, world] = [copyOf(mine.world), readLevel(text, mine.pack)];
  const mode = before.options.mode === 'trial' ? 'edit' : before.options.mode;
  const { draft, history } = mine;
  mine.draft =
    mode === 'edit' ? undefined : { undo: [], redo: [], isOwn: false, ...draft, world: copyOf(world) };
  mine.become({ ...world, campaign: before.campaign, options: { ...world.options, mode } });
  if (before.options.mode === 'edit') history.record(reversalTo(mine, before, 'reloading the file'), true);
  else history.clear();
  mine.journal.restart(mode === 'edit' ? ['edit'] : [], { text: () => text });
}
