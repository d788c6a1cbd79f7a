import { STEPS_PER_TICK } from '../../base/limits.ts';
import { tickOf } from '../../base/ticks.ts';
import type { Point } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { tierOfKind } from '../../state/bodies.ts';
import { MOST_SAMPLES, type Sample } from '../../state/books.ts';
import { interestPaid } from '../../state/career.ts';
import { spend } from '../../state/cash.ts';
import type { Content } from '../../state/content.ts';
import { type Agent, byId, type Ramp } from '../../state/world.ts';
import { cellTest, rowsDug } from '../../terrain/ramp-layout.ts';
import { looseVolume, tonnesSold } from '../../terrain/rock.ts';

// Wages, fuel and the plant's power. They are run up in thousandths of a dollar, and paid in whole ones each tick.

/** Ticks between two samples, until the list is first thinned. */
const SAMPLING = 10;

/** Dollars a minute. */
function wageWith({ crew, rules }: Content, kind: string, licence: number): number {
  return (crew[kind].wage ?? 0) + Math.max(0, licence - 1) * rules.economy.licenceWage;
}

/** Dollars a minute. */
export function wageOf({ content }: Mine, agent: Agent): number {
  return wageWith(content, agent.kind, agent.person?.licence ?? 0);
}

/** What taking on one of a kind adds to the payroll. A machine's driver comes with the licence for its tier. */
export function wageOnHiring({ content }: Mine, kind: string, withDriver: boolean): number {
  const tier = tierOfKind(content, kind);
  return wageWith(content, kind, 0) + (withDriver && tier > 0 ? wageWith(content, 'driver', tier) : 0);
}

/** Dollars spent so far, by what they went on. */
export function spendingOf({
  world: { books, ledger, career },
}: Mine): Record<'wages' | 'fuel' | 'power' | 'interest' | 'penalties' | 'orders', number> {
  const wages = Math.min(books.paid, Math.round(books.wages / 1000));
  const power = Math.min(books.paid - wages, Math.round(books.power / 1000));
  const [interest, penalties] = [interestPaid(career), career.penalties];
  const orders = ledger.spent - books.paid - interest - penalties;
  return { wages, fuel: books.paid - wages - power, power, interest, penalties, orders };
}

/** Dollars a minute. */
export function payroll(mine: Mine): number {
  return mine.world.agents.reduce((sum, agent) => sum + wageOf(mine, agent), 0);
}

/** By ramp: the test of its cells, and the road that it was made for. */
const WIRED = (): Map<number, Pick<Ramp, 'shape' | 'rows'> & { has: ReturnType<typeof cellTest> }> =>
  new Map();

function isUnderWire({ world, caches }: Mine, to: Point): boolean {
  return world.career.wired.some((id) => {
    const ramp = byId(world.ramps, id);
    if (!ramp) return false;
    const [shape, rows] = [ramp.shape, rowsDug(ramp)];
    let known = caches.get(WIRED).get(id);
    if (known?.shape !== shape || known.rows !== rows) {
      known = { shape, rows, has: cellTest(shape, rows) };
      caches.get(WIRED).set(id, known);
    }
    return known.has(Math.floor(to[0] / 1000), Math.floor(to[1] / 1000));
  });
}

/** Runs up the fuel of a machine's step from where it is. Going down costs the same as the level, and under a trolley wire it is free. */
export function burnFuel(mine: Mine, machine: Agent, to: Point): void {
  const { world, content } = mine;
  if (!world.options.economy || isUnderWire(mine, to)) return;
  const { fuel = 0, capacity } = mine.kindOf(machine);
  const [dx, dy, dz] = to.map((value, axis) => value - machine.at[axis]);
  const run = Math.sqrt(dx * dx + dy * dy);
  if (run === 0) return;
  const climb = Math.max(0, dz) / run / content.rules.economy.doublingSlope;
  const load = capacity > 0 ? looseVolume(content.geology, machine.load) / capacity : 0;
  world.books.fuel += Math.round((run / 100) * fuel * (1 + load) * (1 + climb * climb));
}

/** Runs up the dollars that a machine or a belt has used. */
export function usePower({ world }: Mine, cost: number): void {
  if (world.options.economy) world.books.power += Math.round(1000 * cost);
}

export function sampleOf({ world, content }: Mine): Sample {
  return {
    tick: tickOf(world),
    cash: world.cash,
    tonnes: Math.floor(tonnesSold(content.geology, world.ledger.crushed)),
    spent: world.ledger.spent,
  };
}

/** All that has been spent, over the ore sold. Undefined until there is some. */
export function costPerTonne(sample: Sample): number | undefined {
  return sample.tonnes > 0 ? sample.spent / sample.tonnes : undefined;
}

function pay(mine: Mine): void {
  const { world } = mine;
  const { books } = world;
  books.wages += Math.round((1000 * payroll(mine)) / 60);
  const bill = Math.floor((books.wages + books.fuel + books.power) / 1000) - books.paid;
  books.paid += bill;
  spend(world, bill);
}

export function stepBooks(mine: Mine): void {
  const { books, options, step } = mine.world;
  if (step % STEPS_PER_TICK !== 0) return;
  if (options.economy) pay(mine);
  const tick = step / STEPS_PER_TICK;
  let interval = SAMPLING;
  while (tick > interval * MOST_SAMPLES) interval *= 2;
  if (tick % interval !== 0 && tick !== 1) return;
  const kept = books.samples.filter((each) => each.tick % interval === 0 || each.tick === 1);
  books.samples = [...kept.slice(-MOST_SAMPLES), sampleOf(mine)];
}
