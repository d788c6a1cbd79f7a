import { leastFirst } from '../../../core/base/choosing.ts';
import { type Machine, machineAt } from '../../../core/decks/machines.ts';
import { isJoined, type Port, portsOf } from '../../../core/decks/ports.ts';
import {
  centreOf,
  gapBetween,
  type Plan,
  planOf,
  rectAt,
  sizeOf,
  squaredDistance,
  type Turn,
  toMetres,
  turnedBy,
} from '../../../core/geometry/plane.ts';
import type { Content } from '../../../core/state/content.ts';
import { snap } from '../camp/deck-tool.ts';

/** Metres by which a fit counts as farther off if the machine has to be turned for it. */
const TURNING = 0.5;

/** A machine set port to port against a neighbour. */
export interface Fit {
  machine: Machine;
  against: Port;
}

/** The machine moved so that one of its ports meets another: a machine's directly, and a conveyor's at its mouth. */
function setAgainst(content: Content, machine: Machine, own: Port, other: Port): Machine {
  const meets = other.piece.kind === 'machine' ? own.at : own.mouth;
  const [x, y] = [0, 1].map((axis) => snap(toMetres(other.at[axis] - meets[axis])));
  return machineAt(
    content,
    machine.machine,
    [machine.rect.x0 + x, machine.rect.y0 + y],
    machine.rot,
    machine.z,
  );
}

/**
 * The nearest way, within `reach` metres, to join a machine to a free port. It may take any of `turns`, and prefers the first.
 * `levelAt` gives the height at which it would stand.
 */
export function fitNear(
  content: Content,
  loose: Machine,
  free: readonly Port[],
  turns: readonly Turn[],
  reach: number,
  levelAt: (machine: Machine) => number,
): Fit | undefined {
  const range = reach + Math.max(...sizeOf(loose.rect));
  const near = free.filter(({ at }) => gapBetween(rectAt(planOf(at), 0), loose.rect) <= range);
  const fits = turns.flatMap((rot) => {
    const turned = machineAt(content, loose.machine, [0, 0], rot);
    return portsOf(content, turned).flatMap((own, n) =>
      near
        .filter(
          ({ is, facing }) => (is === 'in') !== (own.is === 'in') && facing === turnedBy(own.facing, 180),
        )
        .map((against) => ({ machine: setAgainst(content, turned, own, against), against, n })),
    );
  });
  const centre: Plan = centreOf(loose.rect);
  const miss = ({ machine }: Fit): number => Math.sqrt(squaredDistance(centreOf(machine.rect), centre));
  const inReach = fits.filter((fit) => miss(fit) <= reach);
  return [...leastFirst(inReach, (fit) => miss(fit) + (fit.machine.rot === turns[0] ? 0 : TURNING))].find(
    ({ machine, against, n }) => {
      const own = portsOf(content, { ...machine, z: levelAt(machine) })[n];
      return isJoined(own, against) || isJoined(against, own);
    },
  );
}
