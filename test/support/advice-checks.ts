import { finish } from '../../src/core/base/resumable.ts';
import { verdictsOf } from '../../src/core/doctor/verdicts.ts';
import { why } from '../../src/core/doctor/why.ts';
import { status } from '../../src/core/game/status.ts';
import { notices } from '../../src/core/jobs/notices.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { litresOf } from '../../src/core/terrain/rock.ts';

/** The longest that work may stand still with no cause shown, and the ticks between two looks. */
const STALL_TICKS = 120;
const LOOK_TICKS = 10;

/** What has been ordered and waits for the crew. A pattern that is charged but not armed waits for the player. */
function workInHand(mine) {
  const { rubble, patterns, ramps, agents } = mine.world;
  const scraps = notices(mine).flatMap(({ isMinor, rects = [] }) => (isMinor ? rects : []));
  const isLeft = ({ holes, state }) => state !== 'open' || holes.some((hole) => hole.state !== 'charged');
  return Object.entries({
    rubble: Object.values(rubble).filter(({ abandoned }) => !abandoned).length > scraps.length,
    loads: agents.some(({ load }) => litresOf(load) > 0),
    patterns: patterns.some(isLeft),
    ramps: ramps.some(({ work }) => work),
    pieces: mine.structures.pending.size > 0,
  }).flatMap(([name, isThere]) => (isThere ? name : []));
}

/** Changes whenever any work is done. */
function progressOf({ world, structures }) {
  return JSON.stringify([
    world.ledger.cycle.loads,
    world.agents.map(({ load }) => litresOf(load)),
    world.patterns.map(({ holes }) => holes.map(({ state }) => state)),
    world.ramps.map(({ work }) => work?.done),
    [...structures.pending.values()].map(({ work }) => work),
  ]);
}

/** An alert, or the crew's break. To say that ordered work will mend it is no cause. */
function showsCause(mine) {
  return (
    notices(mine).some(({ code }) => code === 'on_break') ||
    finish(verdictsOf(mine)).some(({ isAlert }) => isAlert)
  );
}

/** Runs a game on, and finds any stretch in which work is in hand, none is done and no cause is shown. `stalls` is 1 if work stood still as long, with a cause. */
export function watchForStalls(mine, ticks) {
  if (['edit', 'trial'].includes(mine.world.options.mode)) return { stalls: 0 };
  let [progress, still, silent] = [progressOf(mine), 0, 0];
  for (let tick = 0; tick < ticks; tick += LOOK_TICKS) {
    advance(mine, 10 * LOOK_TICKS);
    const [work, now] = [workInHand(mine), progressOf(mine)];
    still = work.length > 0 && now === progress ? still + LOOK_TICKS : 0;
    silent = still > 0 && !showsCause(mine) ? silent + LOOK_TICKS : 0;
    progress = now;
    if (silent >= STALL_TICKS) return { stalls: 0, fault: `${work} stood still with no cause shown` };
  }
  return { stalls: Number(still >= STALL_TICKS) };
}

/** Holds each alert of a game against `why` in a fresh copy of it, asked as a player would: with nothing, about someone, or at a red ghost. */
export function alertsAgainstWhy(mine, copy) {
  const { alerts } = status.ask(mine, {});
  const fault = (text) => ({ alerts: alerts.length, fault: text });
  if (JSON.stringify(alerts) !== JSON.stringify(status.ask(copy, {}).alerts))
    return fault('a loaded copy has other alerts');
  const verdicts = finish(verdictsOf(mine)).filter(({ isAlert }) => isAlert);
  for (const [n, { notice, cause }] of verdicts.slice(0, 4).entries()) {
    const args = n === 0 ? {} : notice.agents?.length ? { id: notice.agents[0].id } : { to: notice.at };
    const reply = why.ask(copy, args);
    // Two things may be held up at one place, and only the first is told there.
    if (n > 0 && !reply.message.startsWith(notice.message)) continue;
    const told = [reply.cause, reply.faults[0]?.cause ?? reply.waiting];
    if (told.some((each) => each !== cause)) return fault(`an alert says ${cause}, and why says ${told}`);
  }
  return { alerts: alerts.length };
}
