import { ContactCursor } from '../geometry/contact-cursor.ts';
import type { GridSpec } from '../geometry/grid.ts';
import { type CellId, GridSet } from '../geometry/grid-set.ts';
import { clip, cover, grow, type Rect, sizeOf, toMetres, toMm } from '../geometry/plane.ts';
import { standAt } from './nearest.ts';
import type { Network } from './network.ts';

// One level of the graph as sparse grids, for the geometry to trace and to join.

/** Probes, and contacts, in one advance of the cursor. */
const BATCH = 256;

/** One layer of cells, `size` metres a side, over whole terrain cells. `isPresent` is given a cell's first sub-cell. */
export function layerOver(
  cells: Rect,
  z: number,
  height: number,
  size: number,
  isPresent: (i: number, j: number) => boolean,
): GridSpec {
  const [columns, rows] = sizeOf(cells).map((side) => side / size);
  return {
    shape: 'square',
    x: toMm(cells.x0),
    y: toMm(cells.y0),
    z,
    cellWidth: toMm(size),
    cellHeight: height,
    columns,
    rows,
    layers: 1,
    isPresent: (column, row) => isPresent(2 * (cells.x0 + column * size), 2 * (cells.y0 + row * size)),
  };
}

/** The edges, each half a metre long, across which people step between the ground and the deck at `z` inside a rect. */
export function groundPortals(network: Network, rect: Rect, z: number): Rect[] {
  const { graph, moves, body } = network;
  const [inner, outer] = [0, 1].map((margin) => clip(grow(cover(rect), margin), graph.box));
  const kindOf = (node: number): string =>
    node < 0 ? '' : node < graph.cellCount ? 'ground' : graph.fineNode(node).deck ? 'deck' : 'verge';
  const nodeIn = (key: string, i: number, j: number): number =>
    standAt(network, i, j, z, key === 'deck' ? 0 : body.deckStep);
  const grids = new Map([
    ['deck', { cells: inner, size: 0.5 }],
    ['ground', { cells: outer, size: 1 }],
    // What is left of the terrain cells that a deck splits.
    ['verge', { cells: outer, size: 0.5 }],
  ]);
  const set = new GridSet();
  for (const [key, { cells, size }] of grids)
    set.add(
      key,
      layerOver(cells, z, body.height, size, (i, j) => kindOf(nodeIn(key, i, j)) === key),
    );
  const nodeOf = ({ key, column, row }: CellId): number => {
    const { cells, size } = grids.get(key) as { cells: Rect; size: number };
    return nodeIn(key, 2 * (cells.x0 + column * size), 2 * (cells.y0 + row * size));
  };
  const portals: Rect[] = [];
  const cursor = new ContactCursor();
  for (cursor.begin(set, 'deck'); cursor.status === 'working'; ) {
    cursor.advance(BATCH, BATCH);
    for (const { first, second, contact } of cursor.contacts.slice(0, cursor.count)) {
      if (
        contact.kind !== 'face' ||
        !first.present ||
        !second.present ||
        moves.stepCost(nodeOf(first), nodeOf(second)) === 0
      )
        continue;
      portals.push({
        x0: toMetres(contact.x0),
        y0: toMetres(contact.y0),
        x1: toMetres(contact.x1),
        y1: toMetres(contact.y1),
      });
    }
  }
  return portals;
}
