import { counted, grouped, percent } from '../../base/wording.ts';
import { centreOf, type Plan, planOf } from '../../geometry/plane.ts';
import { isWaiting } from '../../jobs/bookings.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { AMPLE_STOCK } from '../../state/flow.ts';
import { type Agent, byId } from '../../state/world.ts';
import { centrelineCell } from '../../terrain/ramp-layout.ts';
import { blastingNotices } from '../blasting/notices.ts';
import { awaitsFiring, awaitsFiringText } from '../blasting/orders.ts';
import { crewNotices } from '../crew/notices.ts';
import { isSingleLane } from '../haulage/capacity.ts';
import { haulageNotices } from '../haulage/notices.ts';
import { allOutlets, type Outlet, outletById, outletsTaking } from '../haulage/outlets.ts';
import { awaitsHauling } from '../pits/mining.ts';
import { networkOf } from '../plant/network.ts';
import { busiestFrom, deadEndOf, holdUpOf, unitName } from '../plant/stoppages.ts';
import { type Hold, holdOf } from './activity.ts';
import type { ChainRole } from './log.ts';
import { isTooLateForAnother } from './payback.ts';
import type { Reading } from './reading.ts';

// Which link of the chain, if it could do more, would raise the rate.

export type Limit = 'drilling' | 'loading' | 'hauling' | 'road' | 'outlet' | 'crew' | 'none';

export interface Bottleneck {
  limit: Limit;
  /** What shows it, in a sentence or two. */
  reason: string;
  at?: Plan;
  /** The role that there is too little of, or that lacks drivers. */
  role?: ChainRole;
  /** The id of the ramp or the outlet. */
  link?: number;
  /** Set if more of it would not help, or would not pay. */
  hasEnough?: boolean;
}

/** Shares of a role's time beyond which it matters that they have no work, no driver, or no time to spare; and of a ramp or an outlet, that it has none. */
const MUCH = { idle: 0.3, absent: 0.2, working: 0.8, booked: 0.9 };
/** Shares of the haulers' time beyond which it matters that they are held back, and that they queue. */
const LOST = { held: 0.1, queueing: 0.3 };

/** Holes that wait to be charged, beyond which charging is slower than drilling. */
const BACKLOG = 12;
/** Rubble runs low when there is less than this many loads for each hauler. */
const LOW_STOCK = 2;

const HOLDS: readonly Hold[] = ['loading', 'road', 'outlet'];
const NAMES: Record<ChainRole, string> = {
  rig: 'drill rig',
  shotfirer: 'shotfirer',
  digger: 'digger',
  hauler: 'hauler',
};

/** The sort of link for which a share is largest, and that share. */
function mostOf(share: (hold: Hold) => number): [Hold, number] {
  return HOLDS.map((hold): [Hold, number] => [hold, share(hold)]).sort((a, b) => b[1] - a[1])[0];
}

function placeOf(agents: readonly Agent[]): Plan | undefined {
  const agent = agents.find(({ task }) => task && task.kind !== 'park') ?? agents[0];
  return agent && planOf(agent.at);
}

/** A role that is the limit is short of hands, not of machines, if many of them stand empty. */
function shortOf(mine: Mine, reading: Reading, role: ChainRole, found: Omit<Bottleneck, 'role'>): Bottleneck {
  const absent = reading.share(role, 'absent');
  if (absent < MUCH.absent) return { role, at: placeOf(mine.crew(role)), ...found };
  const empty = mine.crew(role).filter((agent) => !agent.person && !mine.roster.driverOf(agent));
  const at = placeOf(empty.length > 0 ? empty : mine.crew(role));
  const share = `The ${NAMES[role]}s spend ${percent(absent)} of their time`;
  if (role !== 'shotfirer' && crewNotices(mine).some(({ code }) => code === 'no_driver'))
    return { limit: 'crew', role, reason: `${share} with no driver.`, at };
  const reason = `${share} idle while the crew eats, sleeps or walks to camp. A camp nearer the work would shorten that.`;
  return { limit: 'crew', role, reason, at, hasEnough: true };
}

function worstOf(notices: Notice[]): Notice | undefined {
  return notices.filter(({ isMinor }) => !isMinor).sort((a, b) => b.loss - a.loss)[0];
}

/** Whether every shot waits behind one that is charged, and held until the rubble near it has gone. More holes would then bring no more rock. */
function awaitsClearing(mine: Mine): boolean {
  const held = mine.world.pits.filter((pit) => awaitsHauling(mine, pit));
  return mine.world.patterns.every(({ shot }) => held.some(({ id }) => id === shot?.owner));
}

function drillingLimit(mine: Mine, reading: Reading): Bottleneck {
  const { patterns, terrain } = mine.world;
  const limit = 'drilling';
  const [first] = patterns;
  if (!first)
    return { limit, reason: 'There is no broken rock to load, and no pattern to drill.', at: terrain.lode };
  const at = centreOf(first.rect);
  const ready = patterns.find(awaitsFiring);
  if (ready)
    return {
      limit,
      reason: awaitsFiringText(ready),
      at: centreOf(ready.rect),
      link: ready.id,
    };
  if (awaitsClearing(mine)) {
    const reason = 'The next shot is charged, and waits until the rubble around it has been hauled away.';
    const [hold, held] = mostOf((each) => reading.share('hauler', `held:${each}`));
    if (hold === 'loading' || held <= LOST.held) return { limit: 'loading', reason, at };
    const behind = heldLimit(mine, reading, hold);
    return { ...behind, reason: `${behind.reason} The next shot waits for that rubble to go.` };
  }
  const held = worstOf(blastingNotices(mine));
  if (held && reading.share('rig', 'working') + reading.share('shotfirer', 'working') < MUCH.idle)
    return { limit, reason: held.message, at: held.at };
  const holes = patterns.flatMap((pattern) => pattern.holes);
  const [undrilled, uncharged] = ['planned', 'drilled'].map(
    (stage) => holes.filter(({ state }) => state === stage).length,
  );
  if (undrilled + uncharged === 0)
    return { limit, reason: 'The diggers wait for the next blast, which is about to be fired.', at };
  const isCharging =
    undrilled === 0 ||
    (uncharged > 0 &&
      reading.share('shotfirer', 'idle') < reading.share('rig', 'idle') + (uncharged > BACKLOG ? 1 : 0));
  const [role, left] = isCharging
    ? (['shotfirer', `${counted(uncharged, 'hole')} to charge`] as const)
    : (['rig', `${counted(undrilled, 'hole')} to drill`] as const);
  return shortOf(mine, reading, role, {
    limit,
    reason: `The diggers wait for the next blast, with ${left}.`,
    at,
    hasEnough: reading.share(role, 'idle') > MUCH.idle,
  });
}

/** Rubble that cannot be got at, or that has nowhere to go. */
function blockageOf(mine: Mine): Bottleneck | undefined {
  const notice = worstOf(haulageNotices(mine).filter(({ code }) => code !== 'hauler_tied'));
  return (
    notice && {
      limit: notice.code === 'no_outlet' ? 'outlet' : 'road',
      reason: notice.message,
      at: notice.at,
    }
  );
}

/** Plant that has stopped, if no ore can be sold without it. */
function stoppedPlant(mine: Mine): Bottleneck | undefined {
  const stoppages = networkOf(mine).hoppers.map((hopper) => deadEndOf(mine, hopper));
  const [first] = stoppages;
  const isAll = stoppages.every(Boolean) && outletsTaking(mine, 'ore').every(({ hopper }) => hopper);
  return first && isAll ? { limit: 'outlet', reason: first.text, at: first.at } : undefined;
}

/** What sets the pace of an outlet that has a rate. */
function paceOf(mine: Mine, { hopper, rate, name }: Outlet): string {
  if (!hopper)
    return rate ? ` A ${name} takes ${grouped(rate)} t a minute, and a plant of your own can take more.` : '';
  const stoppage = holdUpOf(mine, hopper);
  const busiest = busiestFrom(mine, hopper);
  return ` ${stoppage?.text ?? `${unitName(mine, busiest)} sets the pace, at ${grouped(busiest.kind.rate)} t a minute.`}`;
}

function heldLimit(mine: Mine, reading: Reading, hold: Hold, link = reading.worst(hold) ?? 0): Bottleneck {
  const { world } = mine;
  const waited = reading.share('hauler', hold, `held:${hold}`);
  const busy = hold === 'loading' ? reading.share('digger', 'working') : reading.busy(link);
  /** Whichever shows it better: how long haulers wait for something, or how busy it is. */
  const sign = (what: string, itself: string): string =>
    waited > LOST.held
      ? `Haulers spend ${percent(waited)} of their time waiting for ${what}.`
      : `${itself} busy for ${percent(busy)} of the time.`;
  const [ramp, outlet, digger] = [byId(world.ramps, link), outletById(mine, link), mine.roster.get(link)];
  if (hold === 'loading') {
    const reason = sign('a digger', 'The diggers are');
    return shortOf(mine, reading, 'digger', {
      limit: hold,
      reason,
      ...(digger && { at: planOf(digger.at) }),
    });
  }
  if (outlet) {
    const { name } = outlet;
    const building = byId(world.buildings, link);
    const hasEnough = building && isTooLateForAnother(mine, building);
    const pace = hasEnough
      ? ' What is broken or planned will run out before another could pay for itself.'
      : paceOf(mine, outlet);
    return {
      limit: hold,
      link,
      reason: sign(`room at the ${name}`, `The ${name} is`) + pace,
      at: centreOf(outlet.rect),
      hasEnough,
    };
  }
  if (!ramp) {
    const stuck = mine.crew('hauler').toSorted((a, b) => b.waited - a.waited);
    return { limit: hold, reason: sign('each other, at a narrow place', 'The road is'), at: placeOf(stuck) };
  }
  const isNarrow = mine.crew('hauler').some((hauler) => isSingleLane(mine, ramp, mine.kindOf(hauler)));
  const state = ramp.work ? 'closed while it is worked on' : isNarrow ? 'a single lane' : 'full';
  const reason = sign(`ramp ${ramp.id}, which is ${state}`, `Ramp ${ramp.id} is`);
  return { limit: hold, link, reason, at: centrelineCell(ramp.shape, ramp.rows >> 1) };
}

/** Diggers are away on ramps. One that is widened or eased is closed meanwhile, so what another digger loaded could not leave. */
function roadworkLimit(mine: Mine, reading: Reading): Bottleneck {
  const closed = mine.world.ramps.find(({ work }) => work?.kind === 'widen' || work?.kind === 'regrade');
  const away = `The diggers spend ${percent(reading.share('digger', 'other'))} of their time on ramps.`;
  return shortOf(mine, reading, 'digger', {
    limit: 'loading',
    reason: closed ? `${away} That will pass when the work on ramp ${closed.id} is done.` : away,
    hasEnough: closed !== undefined,
  });
}

export function bottleneckOf(mine: Mine, reading: Reading): Bottleneck {
  const { patterns, rubble, ledger } = mine.world;
  if (
    reading.ticks === 0 ||
    (patterns.length === 0 && ledger.cycle.loads === 0 && Object.keys(rubble).length === 0)
  )
    return { limit: 'none', reason: 'No work is in hand.' };
  if (mine.crew('digger').length === 0)
    return { limit: 'loading', role: 'digger', reason: 'There is no digger.' };
  if (mine.crew('hauler').length === 0)
    return { limit: 'hauling', role: 'hauler', reason: 'There is no hauler.' };
  const stopped = stoppedPlant(mine);
  if (stopped) return stopped;
  const atWork = reading.count('digger', 'working', 'starved');
  const isDry = mine.crew('digger').every((digger) => isWaiting(mine, digger) && digger.heldBy === null);
  const isSlack = reading.share('hauler', 'idle') > MUCH.idle;
  if (isDry || (reading.share('digger', 'idle') > MUCH.idle && (isSlack || atWork === 0)))
    return blockageOf(mine) ?? drillingLimit(mine, reading);
  const blockage = isSlack ? blockageOf(mine) : undefined;
  if (blockage?.limit === 'outlet') return blockage;
  if (isSlack && reading.share('digger', 'other', 'absent') > MUCH.idle) return roadworkLimit(mine, reading);
  const fleet = mine.crew('hauler').reduce((sum, hauler) => sum + mine.kindOf(hauler).capacity, 0);
  if (
    patterns.length > 0 &&
    reading.lowestStock < Math.min(AMPLE_STOCK, LOW_STOCK * fleet * reading.share('hauler', 'working'))
  )
    return drillingLimit(mine, reading);
  const [hold, held] = mostOf((each) => reading.share('hauler', `held:${each}`));
  if (held > LOST.held) {
    // Haulers wait for diggers, but more diggers would not be let in.
    const [behind, diggers] = mostOf((each) => reading.count('digger', `held:${each}`));
    return heldLimit(mine, reading, hold === 'loading' && diggers >= 0.5 ? behind : hold);
  }
  const busy = reading.count('digger', 'working') / Math.max(atWork, Number.MIN_VALUE);
  const [queue, queueing] = mostOf((each) => reading.share('hauler', each));
  if (busy > MUCH.working) return heldLimit(mine, reading, 'loading');
  if (queueing > LOST.queueing) return heldLimit(mine, reading, queue);
  // No more haulers would be let in.
  const [full] = [...mine.world.ramps, ...allOutlets(mine)].filter(
    ({ id }) => reading.busy(id) > MUCH.booked,
  );
  if (full) return heldLimit(mine, reading, holdOf(mine, full.id), full.id);
  const reason = `The diggers spend ${percent(1 - busy)} of their time waiting for a hauler.`;
  return shortOf(mine, reading, 'hauler', {
    limit: 'hauling',
    reason,
    at: placeOf(mine.crew('digger')),
    hasEnough: isSlack,
  });
}
