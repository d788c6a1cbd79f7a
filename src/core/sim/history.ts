/** The most changes that can be undone in play. */
const DEPTH = 200;

/** The way back from one change. */
export interface Reversal {
  /** What the change was, to follow "Undo". */
  label: string;
  /** What to say if it is past undoing, when that is not because the work is done. */
  excuse?: string;
  /** Changes nothing, and may refuse. Undefined if the change is past undoing for good. */
  plan(): { cost: number; warnings?: string[]; apply(): Reversal } | undefined;
}

/** What can be undone and redone, latest last. It is not saved. */
export class History {
  readonly undo: Reversal[] = [];
  readonly redo: Reversal[] = [];

  clear(): void {
    this.undo.length = this.redo.length = 0;
  }

  /** Notes a new change. */
  record(reversal: Reversal | undefined, isUnlimited = false): void {
    this.redo.length = 0;
    if (reversal && this.undo.push(reversal) > DEPTH && !isUnlimited) this.undo.shift();
  }
}
