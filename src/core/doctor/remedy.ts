import type { Call } from '../commands/order.ts';
import { nearestDeck } from '../decks/pieces.ts';
import { type Plan, toMetres } from '../geometry/plane.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { BodyId } from '../state/content.ts';
import type { Obstacle, Way } from './way.ts';

/** Something to try. Nothing is offered until it has been seen to work. */
export interface Remedy {
  label: string;
  calls: Call[];
}

/** Likeliest first. Long planning yields nothing now and then, as a pause. */
export type Remedies = Generator<Remedy | undefined, void>;

/** The first obstacle of a way. `mine` may be made anew between two remedies, so it is read each time. */
export interface Blockage {
  readonly mine: Mine;
  readonly network: Network;
  body: BodyId;
  way: Way;
  obstacle: Obstacle;
}

export function remedy(label: string, order: unknown, args: Call['args']): Remedy {
  return { label, calls: [{ order: order as Call['order'], args }] };
}

/** Several as one, under the label of the last. */
export function inTurn(...remedies: Remedy[]): Remedy {
  return { label: remedies[remedies.length - 1].label, calls: remedies.flatMap(({ calls }) => calls) };
}

/** Offsets on a lattice, nearest first. */
export function offsetsWithin(reach: number, step: number): Plan[] {
  const offsets: Plan[] = [];
  for (let y = -reach; y <= reach; y += step)
    for (let x = -reach; x <= reach; x += step) offsets.push([x, y]);
  return offsets.sort((a, b) => a[0] * a[0] + a[1] * a[1] - b[0] * b[0] - b[1] * b[1]);
}

/** The nearest height at which there can be a deck, in metres. */
export function deckLevel(z: number): number {
  return toMetres(nearestDeck(z));
}
