import { leastFirst } from '../../../core/base/choosing.ts';
import { legsOf, transfersOf } from '../../../core/decks/conveyors.ts';
import type { Port } from '../../../core/decks/ports.ts';
import { mouthOf } from '../../../core/decks/ports.ts';
import { portNear, type Spot } from '../../../core/features/plant/laying.ts';
import { isMill } from '../../../core/features/plant/miswiring.ts';
import { networkOf } from '../../../core/features/plant/network.ts';
import {
  contains,
  type Plan,
  type Point,
  planOf,
  squaredDistance,
  toMetres,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { snap } from '../camp/deck-tool.ts';
import type { DeckView } from '../camp/deck-view.ts';
import { type End, endFor, freePorts, isSamePort, portAt } from './ports.ts';

/** An end or a turn of a conveyor that is being laid, in metres. With no `z`, the order finds its height. */
export interface Stop {
  at: Plan;
  z?: number;
  port?: Port;
  /** Whether the press was on the port's machine, and not on the port itself. */
  isLoose?: boolean;
}

/** Metres from a port within which a press on its machine means that very port. */
const ON_PORT = 1.25;

export function stopOn(port: Port): Stop {
  return { at: mouthOf(port), port };
}

export function turnAt([x, y]: Plan): Stop {
  return { at: [snap(x), snap(y)] };
}

/** An end goes to a port, or on to the deck that is showing. Without `end`, any port will do. */
export function endAt(decks: DeckView, at: Plan, end?: End): Stop {
  const port = portAt(decks, at, end);
  if (port) {
    const isOff = squaredDistance(mouthOf(port), at) > ON_PORT ** 2;
    return { ...stopOn(port), isLoose: isOff && decks.pieceAt(at) === port.piece };
  }
  return { ...turnAt(at), z: decks.pieceAt(at)?.kind === 'floor' ? decks.zAt(at) : undefined };
}

/** A conveyor that is drawn from a mill as a whole takes its side to a tip, and its end to anywhere else. */
export function tailFor(decks: DeckView, tail: Stop, head: Stop): Stop {
  const { mine } = decks;
  const piece = tail.isLoose ? tail.port?.piece : undefined;
  if (!piece || !mine.world.pieces.includes(piece) || !isMill(networkOf(mine).of(piece))) return tail;
  const isToTip = !head.port && mine.world.tips.some(({ surface }) => contains(surface.rect, ...head.at));
  const port = freePorts(decks).find(
    (each) => each.piece === piece && each.is === (isToTip ? 'side' : 'out'),
  );
  return port ? { ...stopOn(port), isLoose: true } : tail;
}

/** As the order takes it. Where ports lie one over another, only a height says which is meant. */
export function spotOf(mine: Mine, { at, z, port }: Stop): Spot {
  if (z !== undefined) return [...at, z];
  return port && !isSamePort(portNear(mine, at, endFor(port)), port)
    ? [...at, toMetres(port.at[2])]
    : [...at];
}

/** A stop at each turn of a path. */
export function turnsOf(path: readonly Point[]): Stop[] {
  return transfersOf(path).map((point) => ({ at: planOf(point) }));
}

/** Metres: the height of a path at its point that is nearest to a place. */
export function heightNear(path: readonly Point[], at: Plan): number {
  const [nearest] = leastFirst(path, (point) => squaredDistance(planOf(point), at));
  return toMetres(nearest[2]);
}

/** The first leg of a line that passes within `reach` of a place, or -1. */
export function legNear(line: readonly Plan[], at: Plan, reach: number): number {
  return legsOf(line).findIndex(([a, b]) => {
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const share = ((at[0] - a[0]) * dx + (at[1] - a[1]) * dy) / (dx * dx + dy * dy);
    return (
      share > 0 && share < 1 && squaredDistance(at, [a[0] + dx * share, a[1] + dy * share]) <= reach ** 2
    );
  });
}
