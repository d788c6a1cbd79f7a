import { STEPS_PER_TICK } from '../../base/limits.ts';
import { tickOf } from '../../base/ticks.ts';
import { type Machine, settingOf } from '../../decks/machines.ts';
import { isBuilt } from '../../decks/pieces.ts';
import { planOf } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { MachineKind } from '../../state/plant.ts';
import type { RunningState, Stock } from '../../state/stock.ts';
import { addRock, holds, isEmpty, kilogramsOf, takeMix } from '../../terrain/rock.ts';
import { usePower } from '../economy/costs.ts';
import { tipLoad, tipSite } from '../tips/filling.ts';
import { type Link, networkOf, type Stream, targetsOf, type Unit } from './network.ts';
import { buy } from './outlets.ts';
import { blendPremium, process } from './processes.ts';
import { feed, intakeOf, isFull, newStock, placeOf, spill } from './stocks.ts';

// Once a tick, each machine works a batch and each conveyor moves on by one parcel, if what it last put out has been taken.

/** Kilograms that gather at a tip before they go over its edge, since each fall reshapes the ground. */
const TIP_LOT = 60_000;
/** Ticks with nothing coming in after which a bin that blends gives up what it keeps back, and what has gathered at a tip goes over. */
export const LULL = 120;
/** The share of itself that a bin that blends keeps back. */
const KEPT_BACK = 0.5;
/** Ticks over which it is judged how busy a unit is. */
const MEMORY = 16;

/** What one tick of a unit came to: its state, and the kilograms that it dealt with. */
type TickResult = [state: RunningState, kilograms: number];

/** Returns whether the outlet is clear, which it is also while waste is only gathering there. */
function tipOver(mine: Mine, { tip, port }: Link, stock: Stock, stream: Stream): boolean {
  const { geology } = mine.content;
  const tray = stock[stream];
  if (!tip || !tipSite(mine, tip)) return false;
  const isGathering = kilogramsOf(geology, tray) < TIP_LOT && tickOf(mine.world) - stock.fed < LULL;
  if (isGathering && !holds(geology, tray, 'ore')) return true;
  const waste = takeMix(geology, tray, Number.POSITIVE_INFINITY, 'waste');
  if (isEmpty(waste)) return false;
  if (tipLoad(mine, tip, waste, planOf(port.at))) mine.emit({ kind: 'tipped', at: planOf(port.at) });
  addRock(tray, waste);
  return isEmpty(tray);
}

/** Passes on what waits at the outlets of one stream, which take turns to come first. */
function deliver(mine: Mine, unit: Unit, stock: Stock, stream: Stream): 'clear' | 'moving' | 'stuck' {
  const links = unit.links[stream];
  const tray = stock[stream];
  let isMoving = false;
  for (let n = 0; n < links.length && !isEmpty(tray); n++) {
    const link = links[(n + tickOf(mine.world)) % links.length];
    if (link.to) isMoving = feed(mine, link.to, tray) || isMoving;
    else if (tipOver(mine, link, stock, stream)) return 'clear';
  }
  return isEmpty(tray) ? 'clear' : isMoving ? 'moving' : 'stuck';
}

/** Whether it is a bin with nothing at its outlets, from which haulers draw. */
export function isStockpile(unit: Unit): boolean {
  return (
    Boolean(unit.machine?.stores) && targetsOf(unit).length === 0 && !unit.links.out.some(({ tip }) => tip)
  );
}

function runMachine(mine: Mine, unit: Unit, kind: MachineKind, stock: Stock): TickResult {
  const { content } = mine;
  const { geology } = content;
  const tick = tickOf(mine.world);
  const held = kilogramsOf(geology, stock.held);
  if (held === 0) return ['starved', 0];
  if (kind.tended && stock.tended <= tick) return ['untended', 0];
  if (isStockpile(unit)) return [isFull(mine, kind, stock) ? 'blocked' : 'working', 0];
  if (tick % kind.batch !== 0) return ['working', 0];
  const setting = settingOf(content, unit.piece as Machine);
  const kept = setting === 'blend' && tick - stock.fed < LULL ? KEPT_BACK * kind.holds * 1000 : 0;
  const batch = takeMix(geology, stock.held, Math.min(kind.batch * intakeOf(unit), Math.max(0, held - kept)));
  const kilograms = kilogramsOf(geology, batch);
  if (kind.sells) buy(mine, batch, placeOf(unit.piece), blendPremium(geology, batch));
  else process(geology, kind, setting, batch, stock);
  usePower(mine, (kind.running * kilograms) / 1000 / kind.rate);
  return ['working', kilograms];
}

function runConveyor(mine: Mine, kind: NonNullable<Unit['conveyor']>, stock: Stock): TickResult {
  const [first] = stock.parcels;
  if (!first) return ['starved', 0];
  const hasArrived = ++stock.travel - first.on >= kind.ticks;
  const kilograms = hasArrived ? kilogramsOf(mine.content.geology, first.rock) : 0;
  if (hasArrived) addRock(stock.out, stock.parcels.splice(0, 1)[0].rock);
  usePower(mine, kind.running / 60 + (kilograms / 1000) * kind.lift * kind.lifting);
  return ['working', kilograms];
}

function run(mine: Mine, unit: Unit, stock: Stock): TickResult {
  const [out, side] = [deliver(mine, unit, stock, 'out'), deliver(mine, unit, stock, 'side')];
  if (out === 'stuck' || side === 'stuck') return ['blocked', 0];
  if (out === 'moving' || side === 'moving') return ['working', 0];
  const result = unit.conveyor
    ? runConveyor(mine, unit.conveyor, stock)
    : runMachine(mine, unit, unit.kind as MachineKind, stock);
  if (result[1] === 0) return result;
  deliver(mine, unit, stock, 'out');
  deliver(mine, unit, stock, 'side');
  return result;
}

const SWEPT = (): { revision: number } => ({ revision: -1 });

/** Spills what was in plant that has been demolished or moved. It waits for the tick, so that an undo before then loses nothing. */
function sweep(mine: Mine, units: readonly Unit[]): void {
  const { world, structures, caches } = mine;
  if (caches.get(SWEPT).revision === structures.revision) return;
  caches.get(SWEPT).revision = structures.revision;
  const standing = new Set(units.filter(({ piece }) => isBuilt(piece)).map(({ key }) => key));
  const gone = Object.keys(world.stocks)
    .filter((key) => !standing.has(key))
    .sort();
  const keptClear = gone.flatMap((key) => world.stocks[key].ground);
  for (const key of gone) {
    spill(mine, world.stocks[key], keptClear);
    delete world.stocks[key];
  }
}

export function stepPlant(mine: Mine): void {
  const { step, stocks } = mine.world;
  if (step % STEPS_PER_TICK !== 0) return;
  const { units } = networkOf(mine);
  sweep(mine, units);
  for (const unit of units) {
    if (!isBuilt(unit.piece)) continue;
    stocks[unit.key] ??= newStock(mine, unit);
    const stock = stocks[unit.key];
    const [state, kilograms] = run(mine, unit, stock);
    if (state !== stock.state) Object.assign(stock, { state, since: tickOf(mine.world) });
    const busy = (stock.busy * (MEMORY - 1) + (1000 * kilograms) / intakeOf(unit)) / MEMORY;
    stock.busy = Math.min(1000, Math.floor(busy));
  }
}
