import { enlarged } from '../routing/buffers.ts';
import type { Graph } from '../routing/graph.ts';

/** What traffic can note about a space, for one step. Each is a whole number, and 0 where there is none. */
export const Note = {
  /** The slot of a mover that is waiting to step into it, so that no junior may. */
  Claim: 2,
  /** One more than the earliest ticket that has it reserved. */
  Ticket: 3,
  /** The slot of the mover whose reserved stretch ends there. */
  End: 4,
} as const;
type Note = (typeof Note)[keyof typeof Note];

/** A space that has notes has a record, with these numbers beside them. */
const RECORD = { space: 0, slot: 1, mark: 5, size: 6 } as const;

/** The rest of the word is the place of the space's record, and not its holder's slot. */
const NOTED = 1;
/** Of a cell: one of its 0.5 m nodes is held or noted, or once was. */
const QUARTERED = 2;
const FLAG_BITS = 2;

/**
 * One word for each space, which leads to whoever holds it and to whatever traffic has noted about it in this step.
 * It is 0 for nearly all, so one look settles most questions about a space.
 */
export class Occupancy {
  words: Int32Array;
  private readonly graph: Graph;
  private records = new Int32Array(256 * RECORD.size);
  private end = 0;
  /** Marks are stored on top of the first of these, so that raising it to the second wipes them all. */
  private markFloor = 0;
  private markTop = 0;

  constructor(graph: Graph) {
    this.graph = graph;
    this.words = new Int32Array(graph.cost.length);
  }

  /** To be called before use, if the graph may have gained nodes. */
  fitGraph(): void {
    this.words = enlarged(this.words, this.graph.cost.length);
  }

  /** 0 if nobody holds it. */
  slotIn(space: number): number {
    const word = this.words[space];
    return word & NOTED ? this.records[(word >> FLAG_BITS) + RECORD.slot] : word >> FLAG_BITS;
  }

  /** Gives some of a list of spaces to a slot, or with 0 to nobody. */
  give(spaces: readonly number[], first: number, end: number, slot: number): void {
    const { graph } = this;
    for (let n = first; n < end; n++) {
      const space = spaces[n];
      this.setSlot(space, slot);
      if (space >= graph.cellCount && slot > 0) this.words[graph.cellOfNode(space)] |= QUARTERED;
    }
  }

  /** Gives to nobody the cells at some offsets from one. */
  freeCells(cell: number, offsets: Int32Array): void {
    for (let n = 0; n < offsets.length; n++) this.setSlot(cell + offsets[n], 0);
  }

  private setSlot(space: number, slot: number): void {
    const word = this.words[space];
    if (word & NOTED) this.records[(word >> FLAG_BITS) + RECORD.slot] = slot;
    else this.words[space] = (word & QUARTERED) | (slot << FLAG_BITS);
  }

  noteOn(space: number, note: Note): number {
    const word = this.words[space];
    return word & NOTED ? this.records[(word >> FLAG_BITS) + note] : 0;
  }

  setNote(space: number, note: Note, value: number): void {
    const at = this.recordFor(space) + note;
    this.records[at] = value;
  }

  /** Sets a note, unless the space has a lower one already. */
  lowerNote(space: number, note: Note, value: number): void {
    const at = this.recordFor(space) + note;
    const { records } = this;
    if (records[at] === 0 || records[at] > value) records[at] = value;
  }

  /** A mark is a note that lasts only for one question, such as a detour. Whoever uses them wipes them first. */
  markOn(space: number): number {
    const word = this.words[space];
    return word & NOTED ? Math.max(0, this.records[(word >> FLAG_BITS) + RECORD.mark] - this.markFloor) : 0;
  }

  /** Sets a mark, unless the space has a higher one already. */
  raiseMark(space: number, value: number): void {
    const at = this.recordFor(space) + RECORD.mark;
    this.records[at] = Math.max(this.records[at], this.markFloor + value);
    this.markTop = Math.max(this.markTop, this.markFloor + value);
  }

  wipeMarks(): void {
    this.markFloor = this.markTop;
  }

  dropNotes(): void {
    const { words, records } = this;
    for (let at = 0; at < this.end; at += RECORD.size) {
      const space = records[at + RECORD.space];
      words[space] = (words[space] & QUARTERED) | (records[at + RECORD.slot] << FLAG_BITS);
    }
    records.fill(0, 0, this.end);
    this.end = this.markFloor = this.markTop = 0;
  }

  isQuartered(cell: number): boolean {
    return (this.words[cell] & QUARTERED) !== 0;
  }

  /** Where a space's record is. It is given one if it has none, which may replace `records`. */
  recordFor(space: number): number {
    const { words, graph } = this;
    const word = words[space];
    if (word & NOTED) return word >> FLAG_BITS;
    const at = this.end;
    if (at === this.records.length) this.records = enlarged(this.records, 2 * at);
    this.end += RECORD.size;
    this.records[at + RECORD.space] = space;
    this.records[at + RECORD.slot] = word >> FLAG_BITS;
    words[space] = (word & QUARTERED) | NOTED | (at << FLAG_BITS);
    if (space >= graph.cellCount) words[graph.cellOfNode(space)] |= QUARTERED;
    return at;
  }
}
