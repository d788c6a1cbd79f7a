import { QUAD_WORDS, Quads } from './quads.ts';

/** Something that stays in a batch from frame to frame. */
export interface Kept {
  write(quads: Quads): void;
}

/** Quads of room that a batch has beyond its needs: at the least if anything moves in it, and at the most beyond four times them. */
const SPARE = { least: 4, most: 32 };

/** All that is drawn from the atlas at one depth. It has a stretch of its scene's one list of quads, and writes there only what has changed. */
export class Batch {
  readonly depth: number;
  /** Its stretch: the first quad, how many it has room for, and how many are not blank. */
  start = 0;
  room = 0;
  private filled = 0;
  private readonly kept = new Set<Kept>();
  private readonly keptQuads = new Quads();
  private readonly movingQuads = new Quads();
  /** The scene's batches that may have changed, and whether this is among them. */
  private readonly touched: Batch[];
  private isTouched = false;
  /** Whether what is kept has changed since it was last written. */
  private isStale = false;

  constructor(depth: number, touched: Batch[]) {
    this.depth = depth;
    this.touched = touched;
  }

  /** What is drawn in this frame only, over what is kept. Ask for it again in each frame. */
  get moving(): Quads {
    this.touch();
    return this.movingQuads;
  }

  /** Takes something in, or notes that it has changed. */
  keep(item: Kept): void {
    this.kept.add(item);
    this.isStale = true;
    this.touch();
  }

  drop(item: Kept): void {
    this.kept.delete(item);
    this.isStale = true;
    this.touch();
  }

  /** Empties what moves. Returns whether its stretch is now out of date. */
  beginFrame(): boolean {
    this.movingQuads.count = 0;
    this.isTouched = this.isStale || this.filled > this.keptQuads.count;
    return this.isTouched;
  }

  /** Brings its stretch up to date. Returns false if it needs one of another size, which `room` then gives. */
  update(words: Int32Array): boolean {
    const { keptQuads, movingQuads, isStale } = this;
    if (isStale) {
      keptQuads.count = 0;
      for (const item of this.kept) item.write(keptQuads);
      this.isStale = false;
    }
    const count = keptQuads.count + movingQuads.count;
    if (count > this.room || this.room > 4 * count + SPARE.most) {
      this.room = count + (movingQuads.count && SPARE.least + (movingQuads.count >> 1));
      this.filled = 0;
      return false;
    }
    if (isStale) keptQuads.copyTo(words, this.start);
    this.writeMoving(words);
    return true;
  }

  /** Takes a new stretch, in a blank list. */
  moveTo(words: Int32Array, start: number): void {
    this.start = start;
    this.filled = 0;
    this.keptQuads.copyTo(words, start);
    this.writeMoving(words);
  }

  private writeMoving(words: Int32Array): void {
    const { start, keptQuads, movingQuads, filled } = this;
    movingQuads.copyTo(words, start + keptQuads.count);
    this.filled = keptQuads.count + movingQuads.count;
    // A quad of zeros has no area.
    if (filled > this.filled)
      words.fill(0, (start + this.filled) * QUAD_WORDS, (start + filled) * QUAD_WORDS);
  }

  private touch(): void {
    if (!this.isTouched) this.touched.push(this);
    this.isTouched = true;
  }
}
