import { counted } from '../../core/base/wording.ts';
import type { Verdict } from '../../core/doctor/verdicts.ts';
import { isCharged } from '../../core/features/blasting/orders.ts';
import { contractsOf } from '../../core/features/economy/contracts.ts';
import { hasRubble } from '../../core/features/haulage/notices.ts';
import type { Plan } from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Notice } from '../../core/sim/notice.ts';
import { allows } from '../../core/state/brief.ts';
import { isFullMining } from '../../core/state/world.ts';
import { adviceOnFatigue, adviceOnSleep } from '../features/camp/advice.ts';
import {
  adviceOnLastRubble,
  adviceOnNextPit,
  adviceOnOutlets,
  adviceOnProgress,
} from '../features/pits/advice.ts';
import type { Advice } from './advice-text.ts';

export function adviceOn(verdict: Verdict): Advice {
  const { message, notice, tool, isAlert } = verdict;
  return { text: message, at: notice.at, verdict, action: tool, isAlert };
}

/** The most costly alert; or with none, how the work is going and what to do next. */
export function adviceFor(
  mine: Mine,
  notices: readonly Notice[],
  [first]: readonly Verdict[],
): Advice | undefined {
  if (first?.isAlert) return adviceOn(first);
  const outlets = adviceOnOutlets(mine);
  if (outlets) return outlets;
  const { agents, ramps, ledger, terrain } = mine.world;
  // The crew fires its own shots.
  const patterns = mine.world.patterns.filter(({ shot }) => !shot);
  const digging = ramps.find((ramp) => ramp.work);
  const rest = notices.find(({ code }) => code === 'on_break');
  if (rest && 2 * (rest.agents?.length ?? 0) >= agents.filter(({ person }) => person).length)
    return { text: rest.message, at: rest.at };
  const pattern = patterns.find(({ state }) => state === 'clearing') ?? patterns[0];
  if (pattern) {
    const { holes, state, rect } = pattern;
    const at: Plan = [rect.x0, rect.y0];
    const progress = `${holes.filter(isCharged).length} of ${counted(holes.length, 'hole')} charged.`;
    if (state === 'clearing') return { text: 'Clearing the zone. Stand by for the blast.', at };
    if (state === 'armed')
      return {
        text: `${progress} It fires ${holes.every(isCharged) ? 'once the zone is clear' : 'when all are'}.`,
        at,
      };
    return {
      text: `${progress} Press Blast to fire${holes.every(isCharged) ? '' : ' when ready'}.`,
      at,
      action: 'blast',
    };
  }
  if (digging?.work) {
    return {
      text: `Work on ramp ${digging.id}: ${digging.work.done} of ${digging.work.rows} m.`,
      at: digging.shape.path[0],
    };
  }
  const risk = notices.find(({ code }) => code === 'quota_behind');
  if (risk) return { text: risk.message, at: risk.at, action: risk.tool };
  const progress = adviceOnProgress(mine);
  const lastRubble = !progress && adviceOnLastRubble(mine);
  if (lastRubble) return lastRubble;
  const onRest = adviceOnSleep(mine) ?? adviceOnFatigue(mine);
  if (progress) return onRest ?? progress;
  if (hasRubble(mine, notices)) return onRest ?? (first && adviceOn(first));
  // A crew that has run out of pit needs another more than it needs rest.
  const { campaign, brief, pits } = mine.world;
  const nextPit = isFullMining(mine.world) ? adviceOnNextPit(mine) : undefined;
  if (onRest && !(nextPit && pits.length > 0)) return onRest;
  // Where the ore can be had by a pit or by hand, only the level knows which comes first, and its message says.
  if (campaign !== null && ledger.earned === 0 && pits.length === 0 && allows(brief, 'pit')) return undefined;
  if (nextPit || !allows(brief, 'drill')) return nextPit;
  const owed = contractsOf(mine).find(({ state, ore }) => state === 'open' && ore);
  if (owed && ledger.earned > 0)
    return { text: `All hauled. Drill more, for the contract of ${owed.text}.`, action: 'drill' };
  const text =
    ledger.earned > 0
      ? 'All hauled. Drill wider, or deeper: richer ore lies further down.'
      : 'Drill the stony, blue-green ground: copper lies under it.';
  return { text, at: terrain.lode, action: 'drill' };
}
