import type { DeckIndex } from '../decks/deck-index.ts';
import {
  clip,
  contains,
  directionOf,
  eachCell,
  overlaps,
  type Rect,
  toMetres,
  toMm,
} from '../geometry/plane.ts';
import { riseLimit } from '../geometry/slope.ts';
import { Ground } from '../state/terrain.ts';
import type { PieceOf, World } from '../state/world.ts';
import { rowsOf, wayOf } from '../terrain/ramp-layout.ts';
import { type Costs, METRE, tenths } from './cost.ts';
import type { FineNode } from './fine-nodes.ts';
import { Flag, type Graph, type Survey } from './graph.ts';

/** The sine of 22.5°: a heading with less than this of east or south is nearer an axis than a diagonal. */
const SLANT = 0.383;

/** What a mine's slopes, drill holes, one-way ramps, zones and pieces mean for its graph. Costs are in tenths. */
export class MineSurvey implements Survey {
  readonly decks: DeckIndex;
  readonly deckStep: number;
  private readonly world: World;

  constructor(world: World, decks: DeckIndex) {
    this.world = world;
    this.decks = decks;
    this.deckStep = toMm(decks.content.rules.bodies.walker.deckStep ?? 0);
  }

  get hasZones(): boolean {
    return this.world.zones.length > 0;
  }

  get isTwoWay(): boolean {
    return !this.hasZones && this.world.ramps.every((ramp) => !wayOf(ramp));
  }

  newCosts(length: number): Costs {
    return new Uint8Array(length);
  }

  readGround(graph: Graph, rect: Rect): void {
    this.readSlopes(graph, rect);
    for (const pattern of this.world.patterns) {
      if (!overlaps(pattern.rect, rect)) continue;
      for (const { at, state } of pattern.holes) {
        if (state !== 'planned' && contains(rect, ...at)) graph.flags[graph.cellAt(...at)] |= Flag.Hole;
      }
    }
    for (const ramp of this.world.ramps) {
      for (const row of wayOf(ramp) ? rowsOf(ramp.shape).slice(0, ramp.rows) : []) {
        if (row.landing || !overlaps(row.rect, rect)) continue;
        const [dx, dy] = row.heading.map((part) => (Math.abs(part) < SLANT ? 0 : part));
        const against = directionOf(dx, dy) ^ (ramp.oneWay === 'down' ? 4 : 0);
        const barred = [7, 0, 1].reduce((mask, turn) => mask | (1 << ((against + turn) & 7)), 0);
        for (const { x, y } of row.tiles)
          if (contains(rect, x, y)) graph.noEntry[graph.cellAt(x, y)] |= barred;
      }
    }
    for (const { kind, rect: zone } of this.world.zones) {
      const barred =
        kind === 'keep_out' ? Flag.NoPeople | Flag.NoMachines : kind === 'no_machines' ? Flag.NoMachines : 0;
      eachCell(clip(zone, rect), (x, y) => {
        graph.flags[graph.cellAt(x, y)] |= barred;
      });
    }
    const { costs } = this.decks.content.rules.cells;
    const { ground } = this.world.terrain;
    const [level, ramp, hole] = [costs.walkable, costs.ramp, costs.drill_hole].map(tenths);
    eachCell(rect, (x, y) => {
      const cell = graph.cellAt(x, y);
      const flags = graph.flags[cell];
      const groundCost = flags & Flag.Hole ? hole : flags & Flag.Ramp ? ramp : level;
      graph.cost[cell] = ground[cell] > Ground.Hollow ? groundCost : 0;
    });
  }

  deckCost({ on }: FineNode): number {
    const { pieces, rules } = this.decks.content;
    if (!on) return tenths(rules.cells.costs.walkable);
    return tenths(on.kind === 'stairs' ? pieces.flights[on.style].cost : pieces.liftCost.boarding);
  }

  rideCost(lift: PieceOf<'lift'>, rise: number): number {
    const { lifts, liftCost } = this.decks.content.pieces;
    return Math.ceil((toMetres(rise) / lifts[lift.style].speed) * liftCost.perSecond * METRE);
  }

  /** Clears each cell, then marks it a ramp if it has a neighbour at a climbable grade. */
  private readSlopes(graph: Graph, rect: Rect): void {
    const { heights, width, box } = graph;
    const { ground } = this.world.terrain;
    const face = riseLimit(this.decks.content.rules.cells.faceDegrees, 1);
    const gentle = toMm(this.decks.content.rules.cells.rampMinRise);
    const judge = (cell: number, other: number): number => {
      if (ground[other] <= Ground.Hollow) return 0;
      const rise = Math.abs(heights[other] - heights[cell]);
      return rise > gentle && rise <= face ? Flag.Ramp : 0;
    };
    eachCell(rect, (x, y) => {
      const cell = graph.cellAt(x, y);
      graph.noEntry[cell] = 0;
      graph.flags[cell] =
        (graph.flags[cell] & Flag.NearPiece) |
        (x + 1 < box.x1 ? judge(cell, cell + 1) : 0) |
        (y + 1 < box.y1 ? judge(cell, cell + width) : 0) |
        (x > box.x0 ? judge(cell, cell - 1) : 0) |
        (y > box.y0 ? judge(cell, cell - width) : 0);
    });
  }
}
