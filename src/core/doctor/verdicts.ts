import { attempt, Refusal } from '../base/refusal.ts';
import type { Resumable } from '../base/resumable.ts';
import { type Call, planFor } from '../commands/order.ts';
import { notices } from '../jobs/notices.ts';
import type { Mine } from '../sim/mine.ts';
import type { Notice, Proposal } from '../sim/notice.ts';
import { type Complaint, complaintOf } from './complaints.ts';
import { examine } from './examine.ts';
import type { Fault, Fix } from './faults.ts';
import { isRash } from './harm.ts';
import type { Cause } from './hindrance.ts';
import { ghostOf } from './overlay.ts';

/** What is held up and why. Alerts, the advice line, the inspector, `status` and `why` all show these and nothing else. */
export interface Verdict {
  notice: Notice;
  /** The cause of the first fault; or if no route or worker is lacking, the notice's own code. */
  cause: Cause | Notice['code'];
  /** What is held up, and then why. */
  message: string;
  /** What `diagnose` must be asked for the rest of the faults and their fixes. Set if something is lacking. */
  complaint?: Complaint;
  /** Whether work that is ordered already will put it right. */
  isPending: boolean;
  /** Whether it needs the player. */
  isAlert: boolean;
  /** The notice's own fixes, each of which is enough alone. */
  offers: Fix[];
  /** The button of the build bar that deals with it. */
  tool?: string;
}

export const PENDING = 'Work that is ordered already will open the way.';

const TOOLS: Partial<Record<Cause, string>> = {
  no_ramp: 'ramp',
  buried: 'ramp',
  too_steep: 'ramp',
  too_narrow: 'ramp',
  no_door: 'build',
  no_stairs: 'build',
  no_floor: 'build',
  no_driver: 'crew',
  no_crew: 'crew',
};

/** A proposal with its price; or nothing, if one of its orders would be refused for anything but its price, or would bring a wall down. */
function priced(mine: Mine, { label, calls: given }: Proposal): Fix | [] {
  const calls = given as Call[];
  const quotes = attempt(() => calls.map(({ order, args }) => planFor(mine, order, args)));
  if (quotes instanceof Refusal || quotes.some(isRash)) return [];
  return {
    label,
    calls,
    cost: mine.world.options.mode === 'edit' ? 0 : quotes.reduce((sum, { cost }) => sum + cost, 0),
    warnings: [...new Set(quotes.flatMap(({ warnings = [] }) => warnings))],
    ghost: quotes.flatMap(ghostOf),
  };
}

export function pricedOf(mine: Mine, proposals: readonly Proposal[] = []): Fix[] {
  return proposals.flatMap((proposal) => priced(mine, proposal));
}

/** `at` is the part of the held-up work that is asked about. */
export function* verdictOn(mine: Mine, notice: Notice, at = notice.at): Resumable<Verdict> {
  const complaint = complaintOf(mine, notice, at);
  const found = complaint && (yield* examine(mine, complaint));
  const fault: Fault | undefined = found?.faults[0];
  const isPending = found?.isPending ?? false;
  const reason = isPending ? PENDING : (fault?.brief ?? fault?.message);
  return {
    notice,
    cause: fault?.cause ?? notice.code,
    message: reason ? `${notice.message} ${reason}` : notice.message,
    complaint: found && complaint,
    isPending,
    isAlert: !notice.isMinor && !isPending,
    offers: pricedOf(mine, notice.fixes),
    tool: fault ? TOOLS[fault.cause] : notice.tool,
  };
}

/**
 * The verdicts on some notices, by default on all that are not minor: those that need the player first, and of those the most
 * costly. It changes nothing. It reads `mine` between its pauses, so it must be dropped after an order or a change of layout.
 */
export function* verdictsOf(
  mine: Mine,
  held: readonly Notice[] = notices(mine).filter(({ isMinor }) => !isMinor),
): Resumable<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const notice of held) {
    verdicts.push(yield* verdictOn(mine, notice));
    yield;
  }
  return verdicts.sort((a, b) => Number(b.isAlert) - Number(a.isAlert));
}
