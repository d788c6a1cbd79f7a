import { usesDecks } from './body.ts';
import { enlarged } from './buffers.ts';
import { DistanceTable, entryOf, FAR, type Sheet, weightOf } from './distance-table.ts';
import type { Moves } from './moves.ts';
import { PAGE, pagesFor } from './pages.ts';
import type { Regions } from './regions.ts';

/** Entries in one network's sheet, at four bytes each: 12 tables on a site of 512 m. */
const SHEET_SIZE = 12 * 512 * 512;
const TABLES = { least: 8, most: 32 };
/** About how many cells are looked at in choosing a landmark. */
const SAMPLES = 20_000;
/** Each node that a search expands adds this many nodes to the budget for rebuilding outdated tables. */
const REFRESH_SHARE = 0.25;

/**
 * The distance tables from which searches take their lower bounds. They make searches quick and never change
 * a route, so they can be built, mended and refreshed a little at a time, whenever there is time to spare.
 */
export class Landmarks {
  readonly sheet: Sheet;
  /** Goes up whenever a value that a search may be using changes. */
  version = 0;
  private readonly moves: Moves;
  private readonly regions: Regions;
  /** Oldest first. */
  private tables: DistanceTable[] = [];
  /** The table being built, in a free column or in that of the oldest. */
  private draft?: DistanceTable;
  /** How many of the tables were begun before the last change, and so know nothing of its walls. */
  private outdated = 0;
  private credit = 0;
  private columns?: number[];

  constructor(moves: Moves, regions: Regions) {
    const stride = Math.min(
      TABLES.most,
      Math.max(TABLES.least, Math.floor(SHEET_SIZE / moves.graph.cellCount)),
    );
    this.sheet = { values: new Int32Array(0), stride };
    this.moves = moves;
    this.regions = regions;
  }

  get count(): number {
    return this.tables.length;
  }

  get complete(): boolean {
    return this.tables.length === this.sheet.stride;
  }

  /** The columns whose bounds can be trusted now. */
  usable(): readonly number[] {
    this.columns ??= this.tables.filter((table) => table.settled).map((table) => table.column);
    return this.columns;
  }

  /** Notes a change to the graph, in which the steps of these nodes opened or got cheaper. */
  touch(opened: readonly number[]): void {
    const { moves } = this;
    this.changed();
    if (this.tables.length === 0 && !this.draft) return;
    if (opened.length > Math.max(4096, moves.graph.nodeCount / 8)) {
      Object.assign(this, { tables: [], draft: undefined, outdated: 0 });
      return;
    }
    const steps: number[] = [];
    const listed = moves.graph.marks;
    listed.reset(moves.graph.cost.length);
    for (const node of opened) {
      if (listed.get(node)) continue;
      listed.set(node, 1);
      const first = steps.length;
      // A table takes a step as two-way, so only the lesser of its weights matters.
      const add = (other: number, weight: number): void => {
        if (listed.get(other)) return;
        let at = first;
        while (at < steps.length && steps[at + 1] !== other) at += 3;
        if (at === steps.length) steps.push(node, other, weight);
        else steps[at + 2] = Math.min(steps[at + 2], weight);
      };
      moves.eachOut(node, (other, cost) => add(other, weightOf(moves.graph, node, other, cost)));
      moves.eachInto(node, (other, cost) => add(other, weightOf(moves.graph, other, node, cost)));
    }
    this.makeRoom();
    for (const table of this.tables) table.recheck(steps);
    this.draft?.recheck(steps);
    this.outdated = this.tables.length;
  }

  /** Adds a search's work to the budget for rebuilding the oldest table. Outdated tables make searches longer, and so are rebuilt sooner. */
  creditSearch(expanded: number): void {
    if (this.outdated > 0) this.credit += expanded * REFRESH_SHARE;
  }

  /** Mends the tables after a change, by up to `budget` nodes. Returns how many it took. */
  mend(budget: number): number {
    if (this.usable().length === this.tables.length) return 0;
    let spent = 0;
    for (const table of this.tables) spent += table.settle(budget - spent);
    this.changed();
    return spent;
  }

  /** Mends the tables, builds any that are missing, and then rebuilds outdated ones as far as the budget from searches allows. Returns the nodes it took. */
  work(budget: number): number {
    let spent = this.mend(budget);
    while (spent < budget) {
      if (this.draft) spent += this.build(this.draft, budget - spent);
      else if (this.complete && !this.retireOldest()) break;
      else if (this.begin()) spent += Math.min(SAMPLES, this.moves.graph.cellCount) >> 2;
      else break;
    }
    return spent;
  }

  private changed(): void {
    this.version++;
    this.columns = undefined;
  }

  private makeRoom(): void {
    const { sheet } = this;
    const { graph, rule } = this.moves;
    // A machine's sheet has no room for 0.5 m nodes, and so is never copied as they are added.
    const nodes = usesDecks(rule.body) ? graph.cost.length : graph.cellCount;
    // The first sheet is left as zeros, which costs no time: each table clears its own column.
    sheet.values = enlarged(
      sheet.values,
      pagesFor(nodes) * PAGE * sheet.stride,
      sheet.values.length > 0 ? FAR : 0,
    );
  }

  private retireOldest(): boolean {
    const price = this.moves.graph.cellCount;
    if (this.outdated === 0 || this.credit < price) return false;
    this.credit = --this.outdated > 0 ? this.credit - price : 0;
    this.tables.shift();
    this.changed();
    return true;
  }

  private begin(): boolean {
    const landmark = this.farthest();
    if (landmark < 0) return false;
    let column = 0;
    while (this.tables.some((table) => table.column === column)) column++;
    this.makeRoom();
    this.draft = new DistanceTable(this.moves, this.sheet, column, landmark);
    return true;
  }

  private build(draft: DistanceTable, budget: number): number {
    const spent = draft.settle(budget);
    if (!draft.settled) return spent;
    this.tables.push(draft);
    this.draft = undefined;
    this.changed();
    return spent;
  }

  /** The cell of the main region that is farthest from the landmarks so far; -1 if there is no such region. */
  private farthest(): number {
    const { moves, regions } = this;
    const { values, stride } = this.sheet;
    const columns = this.tables.map((table) => table.column);
    const { main } = regions;
    // Odd, so that it does not fall into step with the rows.
    const gap = Math.floor(moves.graph.cellCount / SAMPLES) | 1;
    let best = -1;
    let greatest = -1;
    for (let cell = 0; cell < moves.graph.cellCount; cell += gap) {
      if (moves.out[cell] === 0) continue;
      const place = moves.graph.pages.placeOf(cell);
      let nearest = FAR;
      for (let n = 0; n < columns.length && nearest > greatest; n++)
        nearest = Math.min(nearest, values[entryOf(place, columns[n], stride)]);
      if (nearest <= greatest || regions.regionOf(cell) !== main) continue;
      best = cell;
      greatest = nearest;
    }
    return best;
  }
}
