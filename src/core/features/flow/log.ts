import { STEPS_PER_TICK } from '../../base/limits.ts';
import { isBuilt } from '../../decks/pieces.ts';
import type { Mine } from '../../sim/mine.ts';
import { AMPLE_STOCK, PERIOD, type Period, ticksIn } from '../../state/flow.ts';
import type { Agent } from '../../state/world.ts';
import { tonnes, tonnesSold } from '../../terrain/rock.ts';
import { fingerprintOf } from '../haulage/hauls.ts';
import { networkOf } from '../plant/network.ts';
import { type Doing, doingOf } from './activity.ts';

// Once a tick, what everyone in the chain from drill to outlet is doing goes into the log.

const CHAIN_ROLES = ['rig', 'shotfirer', 'digger', 'hauler'] as const;
export type ChainRole = (typeof CHAIN_ROLES)[number];

/** A fingerprint, which changes once anyone has come, gone or been refitted, or a ramp, a zone, a building or the plant has changed. */
export function setupOf(mine: Mine): number {
  const { world } = mine;
  let print = fingerprintOf(world) + 1000 * mine.crew('driver').length;
  for (const { id, rect } of world.buildings)
    print = (Math.imul(print, 31) + id + 2 * rect.x0 + 4096 * rect.y0) | 0;
  for (const { id } of world.tips) print = (Math.imul(print, 31) + id) | 0;
  for (const { piece } of networkOf(mine).units)
    if (isBuilt(piece)) print = (Math.imul(print, 31) + piece.building) | 0;
  for (const role of CHAIN_ROLES)
    for (const { id, kind } of mine.crew(role))
      print = (Math.imul(print, 31) + id + kind.charCodeAt(kind.length - 1)) | 0;
  return print | 0;
}

export function tippedOf({ world: { ledger }, content }: Mine): Pick<Period, 'ore' | 'waste'> {
  return {
    ore: Math.round(tonnesSold(content.geology, ledger.crushed)),
    waste: Math.round(tonnes(content.geology, ledger.dumped)),
  };
}

function periodInHand(mine: Mine): Period {
  const log = mine.world.flow;
  const last = log.at(-1);
  const setup = setupOf(mine);
  if (last && last.ticks < (last.setup === setup ? PERIOD.most : PERIOD.least))
    return Object.assign(last, { setup });
  const stock = Math.floor(mine.piles.litresUpTo(1000 * AMPLE_STOCK) / 1000);
  const period = { ticks: 0, setup, ...tippedOf(mine), stock, time: {}, waits: {}, booked: {} };
  log.push(period);
  while (ticksIn(log.slice(1)) >= PERIOD.kept) log.shift();
  return period;
}

function add(tally: Record<string, number>, key: string | number, amount: number): void {
  tally[key] = (tally[key] ?? 0) + amount;
}

/** Keeps the account of the whole game's haul cycles. */
function timeCycle({ world }: Mine, { task, trip }: Agent, { activity }: Doing): void {
  const part = activity !== 'working' ? 'queue' : trip ? 'haul' : task?.kind === 'tip' ? 'dump' : 'load';
  world.ledger.cycle[part] += STEPS_PER_TICK;
}

export function stepFlow(mine: Mine): void {
  if (mine.world.step % STEPS_PER_TICK !== 0) return;
  const period = periodInHand(mine);
  period.ticks++;
  for (const role of CHAIN_ROLES) {
    period.time[role] ??= {};
    const time = period.time[role];
    for (const agent of mine.crew(role)) {
      const doing = doingOf(mine, agent);
      add(time, doing.activity, 1);
      if (doing.link !== undefined) add(period.waits, doing.link, 1);
      if (agent.task?.kind !== 'collect' && agent.task?.kind !== 'tip') continue;
      timeCycle(mine, agent, doing);
      for (const { link, share } of agent.bookings) add(period.booked, link, share);
    }
  }
}
