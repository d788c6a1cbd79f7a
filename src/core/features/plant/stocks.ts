import { tickOf } from '../../base/ticks.ts';
import { pathOf } from '../../decks/conveyors.ts';
import { isBuilt, outlineOf } from '../../decks/pieces.ts';
import {
  cellOf,
  centreOf,
  cover,
  gapBetween,
  type Plan,
  planOf,
  type Rect,
  rectAt,
} from '../../geometry/plane.ts';
import { nearestStand } from '../../routing/nearest.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import type { MachineKind } from '../../state/plant.ts';
import { MOST_GROUND, type Stock } from '../../state/stock.ts';
import { isSolid } from '../../state/terrain.ts';
import type { PlantPiece, Rock } from '../../state/world.ts';
import { addRock, isEmpty, kilogramsOf, litresOf, takeLitres, takeMix } from '../../terrain/rock.ts';
import { boundsOfCells } from '../walls/slip.ts';
import type { Unit } from './network.ts';

// Rock comes into plant, and falls out of plant that has gone, only through here.

const SPILL = {
  /** On each cell, unless that would take more than so many `cells`. */
  litres: 4000,
  cells: 100,
  /** Metres: kept clear around where the plant stood, and the farthest that rock goes. */
  clear: 4,
  reach: 24,
  /** Millimetres by which it may lie higher than the plant stood. */
  rise: 2000,
};

/** The place that stands for it: the middle of a machine, or the head of a conveyor. */
export function placeOf(piece: PlantPiece): Plan {
  return piece.kind === 'machine' ? centreOf(piece.rect) : planOf(pathOf(piece)[piece.path.length - 1]);
}

/** Undefined until it has been built and a tick has gone by. */
export function stockOf({ world }: Mine, { key, piece }: Unit): Stock | undefined {
  return isBuilt(piece) ? world.stocks[key] : undefined;
}

export function newStock(mine: Mine, { piece }: Unit): Stock {
  const ground = outlineOf(mine.content, piece)
    .slice(0, MOST_GROUND)
    .map(({ rect }) => cover(rect));
  const since = tickOf(mine.world);
  return {
    ground,
    held: {},
    out: {},
    side: {},
    travel: 0,
    parcels: [],
    state: 'starved',
    since,
    fed: 0,
    tended: 0,
    busy: 0,
  };
}

/** All the rock in a stock. */
export function rockIn({ held, out, side, parcels }: Stock): Rock {
  const all: Rock = {};
  for (const rock of [held, out, side, ...parcels.map((parcel) => parcel.rock)]) addRock(all, rock);
  return all;
}

/** Whether a machine is within a hundredth of all that it holds. */
export function isFull({ content }: Mine, { holds }: MachineKind, { held }: Stock): boolean {
  return kilogramsOf(content.geology, held) > 990 * holds;
}

/** Kilograms a tick. */
export function intakeOf({ kind }: Unit): number {
  return (kind.rate * 1000) / 60;
}

/** Moves as much of some rock into a unit as there is room for. Returns whether any went. */
export function feed(mine: Mine, unit: Unit, from: Rock): boolean {
  const { geology } = mine.content;
  const stock = stockOf(mine, unit);
  if (!stock) return false;
  const last = stock.parcels.at(-1);
  const into = unit.machine ? stock.held : last?.on === stock.travel ? last.rock : {};
  const room = (unit.machine ? unit.machine.holds * 1000 : intakeOf(unit)) - kilogramsOf(geology, into);
  const only: Material | undefined = unit.machine?.sells ? 'ore' : undefined;
  const taken = room > 0 ? takeMix(geology, from, room, only) : {};
  if (isEmpty(taken)) return false;
  if (unit.conveyor && isEmpty(into)) stock.parcels.push({ on: stock.travel, rock: into });
  addRock(into, taken);
  stock.fed = tickOf(mine.world);
  return true;
}

/** Leaves a stock's rock as rubble on the nearest open ground at its own level. It keeps off some cells, so that what stood there can be put back. */
export function spill(mine: Mine, stock: Stock, keptClear: readonly Rect[]): void {
  const { world, content, piles, structures } = mine;
  const rock = rockIn(stock);
  const network = mine.nav.network('t1');
  const { graph } = network;
  const from = cellOf(centreOf(stock.ground[0]));
  const level = graph.heights[graph.cellAt(...from)] ?? 0;
  const litres = Math.max(SPILL.litres, Math.ceil(litresOf(rock) / SPILL.cells));
  const cells: Plan[] = [];
  const used = new Set<number>();
  const isOpen = (node: number): boolean => {
    const cell = rectAt([graph.cellX(node), graph.cellY(node)]);
    if (used.has(node) || structures.drawings.isNear(cell.x0, cell.y0)) return false;
    return keptClear.every((rect) => gapBetween(rect, cell) >= SPILL.clear);
  };
  const isBeside = (node: number): boolean => graph.heights[node] <= level + SPILL.rise && isOpen(node);
  while (!isEmpty(rock)) {
    const near = nearestStand(network, from, isBeside, SPILL.reach);
    const node = near >= 0 || cells.length > 0 ? near : nearestStand(network, from, isOpen);
    const at: Plan = node >= 0 ? [graph.cellX(node), graph.cellY(node)] : (cells[0] ?? from);
    const fallen = takeLitres(content.geology, rock, litres);
    // With no ground left on the whole site, it is carted off.
    if (isSolid(world.terrain, ...at)) piles.add(at, fallen);
    else world.ledger.imported -= litresOf(fallen);
    used.add(node);
    cells.push(at);
  }
  if (cells.length > 0) mine.emit({ kind: 'changed', rect: boundsOfCells(cells) });
}
