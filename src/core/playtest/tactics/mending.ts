import type { Resumable } from '../../base/resumable.ts';
import { diagnose } from '../../doctor/diagnose.ts';
import { verdictOn } from '../../doctor/verdicts.ts';
import type { Notice } from '../../sim/notice.ts';
import type { Player } from '../player.ts';
import type { Turn } from '../turn.ts';
import { isWanted } from './roads.ts';

/** Presses the fix of an alert: the doctor's, or else the alert's own. Returns whether it did. */
export function* takeFix(player: Player, notice: Notice): Resumable<boolean> {
  const { isPending, complaint, offers } = yield* verdictOn(player.mine, notice);
  if (isPending) return false;
  const fixes = complaint ? (yield* diagnose(player.mine, complaint)).fixes : [];
  return player.take(fixes.length > 0 ? fixes : offers.slice(0, 1));
}

function isWorthMending(turn: Turn, notice: Notice): boolean {
  const { world } = turn.player.mine;
  if (notice.isMinor || (!notice.need && !notice.fixes?.length)) return false;
  switch (notice.code) {
    // Whether more crew pays is another tactic's business.
    case 'haulers_held':
      return false;
    case 'debris_out_of_reach':
      return (
        world.pits.some(({ state }) => state === 'mining') ||
        world.ramps.some(({ work }) => work) ||
        isWanted(turn, notice)
      );
    default:
      return true;
  }
}

/** Takes the fix for the first alert that holds up work which it needs: a cracked wall, a buried road, a machine with no driver. */
export function* mend(turn: Turn): Resumable<void> {
  const { player, notices } = turn;
  for (const notice of notices) {
    if (isWorthMending(turn, notice) && player.isDue(notice.code) && (yield* takeFix(player, notice)))
      return player.settled(notice.code);
  }
}
