import { mouthOf } from '../../decks/ports.ts';
import { type Plan, squaredDistance } from '../../geometry/plane.ts';
import { type Link, linksOf, type PlantNetwork, type Unit } from './network.ts';

// Conveyors that can be built, but would not do what the player is likely to mean.

/** Metres from an outlet within which a conveyor's tail was meant for it. */
const MEANT = 2;

/** Whether a machine sends what is worth selling out of its end, and waste out of its side. */
export function isMill({ machine }: Unit): boolean {
  return Object.keys(machine?.recipe ?? {}).length > 0;
}

export function calledOf({ kind }: Unit): string {
  return kind.name.toLowerCase();
}

/** The outlet that feeds a conveyor. */
export function feedOf(unit: Unit): Link | undefined {
  return unit.sources.flatMap(linksOf).find(({ to }) => to === unit);
}

/** A conveyor, and those that its rock comes along or goes on to, in order from it. */
function runOf(first: Unit, next: (unit: Unit) => Unit | undefined): Unit[] {
  const run = new Set([first]);
  for (const unit of run) {
    const other = next(unit);
    if (other?.conveyor) run.add(other);
  }
  return [...run];
}

/** Says so if a conveyor would take a mill's waste to be sold, or its product to a tip. */
export function crossedWarning(unit: Unit): string | undefined {
  const first = runOf(unit, ({ sources }) => sources[0]).at(-1) as Unit;
  const last = runOf(unit, ({ links }) => links.out[0].to).at(-1) as Unit;
  const [mill] = first.sources;
  if (!mill || !isMill(mill)) return undefined;
  const [{ to, tip }] = last.links.out;
  if (feedOf(first)?.port.is === 'side')
    return to?.machine?.sells
      ? `It would carry waste, which the ${calledOf(to)} does not take. The ore comes out of the ${calledOf(mill)}'s end.`
      : undefined;
  return (
    tip &&
    `It would carry ore, which a tip does not take. The waste comes out of the ${calledOf(mill)}'s side.`
  );
}

/** Why nothing feeds a conveyor whose tail is at a place. */
export function unfedWarning(network: PlantNetwork, unit: Unit, tail: Plan): string {
  const taken = network.units
    .flatMap(linksOf)
    .find(({ port, to }) => to?.conveyor && squaredDistance(mouthOf(port), tail) <= MEANT ** 2);
  if (!taken?.to) return `Nothing feeds it yet. A ${calledOf(unit)} begins at an outlet.`;
  const rival = calledOf(taken.to);
  return `Nothing feeds it: that outlet already has a ${rival}. Select the old ${rival} and demolish it first.`;
}
