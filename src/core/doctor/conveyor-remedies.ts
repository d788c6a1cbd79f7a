import type { Call } from '../commands/order.ts';
import { type Conveyor, legsOf, pathOf, pointAlong, runBetween, spansOf } from '../decks/conveyors.ts';
import { nameOf } from '../decks/naming.ts';
import { demolish } from '../features/camp/alterations.ts';
import { floor, stairs } from '../features/camp/pieces.ts';
import { belt } from '../features/plant/orders.ts';
import {
  centreOf,
  cornersOf,
  inMetres,
  type Plan,
  type Point,
  planOf,
  rectAt,
  toMetres,
  toMm,
} from '../geometry/plane.ts';
import { usesDecks } from '../routing/body.ts';
import { type Blockage, deckLevel, inTurn, type Remedies, remedy } from './remedy.ts';

// A conveyor is one piece and carries a line's rock, so it is crossed or laid again higher, and never cut.

/** Metres across a catwalk. */
const CATWALKS = [2, 3, 4];
/** Millimetres: of headroom to spare under a raised belt, and of its length that is raised on each side of the way. */
const SPARE = 250;
const RAISED = [3000, 5000];
/** Millimetres between two places of a belt that are tried for the middle of its hump. */
const STEP = 500;

function selectionOf({ main }: Blockage['obstacle'], conveyor: Conveyor): Call['args'] {
  return { id: conveyor.building, rect: cornersOf(main.rect), only: 'conveyor' };
}

function* catwalks({ network, obstacle }: Blockage, conveyor: Conveyor): Remedies {
  const [x, y] = centreOf(obstacle.main.rect).map((metres) => Math.round(2 * metres) / 2);
  const z = deckLevel(network.graph.heightOf(obstacle.nodes[0]));
  const near = spansOf(pathOf(conveyor)).filter(
    ({ i, j }) => Math.abs(i - 2 * x) <= 4 && Math.abs(j - 2 * y) <= 4,
  );
  const to = Math.max(z + 0.5, ...near.map(({ top }) => Math.ceil(top / 500) / 2));
  for (const span of CATWALKS) {
    for (const rot of [0, 90]) {
      const at = (along: number): Plan => (rot === 0 ? [x + along, y - 0.5] : [x - 0.5, y + along]);
      const deck = rot === 0 ? rectAt(at(-span / 2), span, 1) : rectAt(at(-span / 2), 1, span);
      yield inTurn(
        remedy('', floor, { rect: cornersOf(deck), z: to, finish: 'grating' }),
        remedy('', stairs, { at: at(-span / 2 - (to - z)), z, to, rot }),
        remedy('Add a catwalk', stairs, { at: at(span / 2), z, to, rot: rot + 180 }),
      );
    }
  }
}

/** The same belt between the same ends, high enough where the way crosses it. */
function* humps({ mine, network, obstacle }: Blockage, conveyor: Conveyor): Remedies {
  const path = pathOf(conveyor);
  const [x, y] = centreOf(obstacle.main.rect).map(toMm);
  const places = legsOf(path).flatMap(([a, b]) => {
    const count = Math.max(1, Math.round(runBetween(a, b) / STEP));
    return Array.from({ length: count }, (_, n) => (n === 0 ? a : pointAlong(a, b, n / count)));
  });
  const apart = (place: Point): number => runBetween(place, [x, y]);
  const middle = places.reduce((best, place, n) => (apart(place) < apart(places[best]) ? n : best), 0);
  const z = toMetres(
    Math.max(...obstacle.nodes.map((node) => network.graph.heightOf(node))) + network.body.height + SPARE,
  );
  for (const half of RAISED) {
    const spots = places.flatMap((place, n): number[][] => {
      const off = Math.abs(n - middle) * STEP;
      if (n === 0) return [inMetres(place)];
      if (off === half || (off < half && path.includes(place))) return [[...planOf(place), z]];
      return path.includes(place) ? [[...planOf(place)]] : [];
    });
    yield inTurn(
      remedy('', demolish, selectionOf(obstacle, conveyor)),
      remedy(`Lay ${nameOf(mine.content, conveyor)} again, higher`, belt, {
        path: [...spots, inMetres(path[path.length - 1])],
      }),
    );
  }
}

export function* crossings(blockage: Blockage, conveyor: Conveyor): Remedies {
  const { mine, network, obstacle } = blockage;
  if (usesDecks(network.body)) yield* catwalks(blockage, conveyor);
  if (conveyor.style === 'belt') yield* humps(blockage, conveyor);
  yield remedy(`Demolish ${nameOf(mine.content, conveyor)}`, demolish, selectionOf(obstacle, conveyor));
}
