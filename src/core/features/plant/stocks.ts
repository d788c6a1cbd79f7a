import { STEPS_PER_TICK } from '../../base/limits.ts';
import { pathOf } from '../../decks/conveyors.ts';
import { isBuilt } from '../../decks/pieces.ts';
import { cellOf, cellUnder, centreOf, type Plan, planOf } from '../../geometry/plane.ts';
import { nearestOnMainGround } from '../../routing/nearest.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import type { Stock } from '../../state/stock.ts';
import { isSolid } from '../../state/terrain.ts';
import type { PlantPiece, Rock } from '../../state/world.ts';
import { addRock, isEmpty, kilogramsOf, litresOf, takeLitres, takeMix } from '../../terrain/rock.ts';
import { boundsOfCells } from '../walls/slip.ts';
import type { Unit } from './network.ts';

// Rock comes into plant, and falls out of plant that has gone, only through here.

/** Litres that are spilt on one cell, and the most cells that one spill covers. */
const SPILL = { litres: 4000, cells: 100 };

export function tickOf({ world }: Mine): number {
  return Math.floor(world.step / STEPS_PER_TICK);
}

/** The place that stands for it: the middle of a machine, or the head of a conveyor. */
export function placeOf(piece: PlantPiece): Plan {
  return piece.kind === 'machine' ? centreOf(piece.rect) : planOf(pathOf(piece)[piece.path.length - 1]);
}

/** Undefined until it has been built and a tick has gone by. */
export function stockOf({ world }: Mine, { key, piece }: Unit): Stock | undefined {
  return isBuilt(piece) ? world.stocks[key] : undefined;
}

export function newStock(mine: Mine, { piece }: Unit): Stock {
  const at = piece.kind === 'machine' ? cellOf(placeOf(piece)) : cellUnder(pathOf(piece)[0]);
  const since = tickOf(mine);
  return {
    at,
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
  stock.fed = tickOf(mine);
  return true;
}

/** Leaves a stock's rock as rubble on the open ground nearest to it. */
export function spill(mine: Mine, stock: Stock): void {
  const { world, content, piles, structures } = mine;
  const rock = rockIn(stock);
  const network = mine.nav.network('t1');
  const { graph } = network;
  const litres = Math.max(SPILL.litres, Math.ceil(litresOf(rock) / SPILL.cells));
  const cells: Plan[] = [];
  const used = new Set<number>();
  const isOpen = (node: number): boolean =>
    !used.has(node) && !structures.drawings.isNear(graph.cellX(node), graph.cellY(node));
  while (!isEmpty(rock)) {
    const node = nearestOnMainGround(network, stock.at, isOpen);
    const at: Plan = node >= 0 ? [graph.cellX(node), graph.cellY(node)] : (cells[0] ?? stock.at);
    const fallen = takeLitres(content.geology, rock, litres);
    // With no ground left on the whole site, it is carted off.
    if (isSolid(world.terrain, ...at)) piles.add(at, fallen);
    else world.ledger.imported -= litresOf(fallen);
    used.add(node);
    cells.push(at);
  }
  if (cells.length > 0) mine.emit({ kind: 'changed', rect: boundsOfCells(cells) });
}
