import { heightOf, quarterXOf, quarterYOf, type Waypoint } from '../geometry/waypoint.ts';
import { usesDecks } from './body.ts';
import { Network } from './network.ts';
import { type StepCells, stepCellsOf } from './step-cells.ts';
import { cellOn } from './waypoints.ts';

/** A network with what traffic needs to follow a route on it. The library's router has no use for that. */
export class MineNetwork extends Network {
  /** By `stepNumber`. */
  readonly stepCells: readonly StepCells[] = stepCellsOf(this.body, this.graph.width);

  nodeOn(waypoint: Waypoint): number {
    if (!usesDecks(this.body)) return cellOn(this.graph, waypoint);
    return this.nodeIn(quarterXOf(waypoint) >> 1, quarterYOf(waypoint) >> 1, heightOf(waypoint));
  }

  /** The same, but -1 also if the body cannot stand there. */
  standOn(waypoint: Waypoint): number {
    const node = this.nodeOn(waypoint);
    return node >= 0 && this.moves.canStand(node) ? node : -1;
  }
}
