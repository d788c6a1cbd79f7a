/** Milliseconds between two frames, a little under a 60th of a second so that a 60 Hz screen never loses one. */
const PERIOD_MS = 16.5;
/** Milliseconds by which a screen's times may be uneven. */
const JITTER_MS = 1.5;

/** Keeps a faster screen to about 60 frames a second. */
export class RateCap {
  private due = 0;
  private last = 0;

  /** Whether to draw the screen's frame at this time. */
  allows(now: number): boolean {
    const gap = Math.min(now - this.last, PERIOD_MS);
    this.last = now;
    if (now < this.due) return false;
    // The next frame makes up for this one's wait for the screen, but never by a whole frame of the screen's.
    this.due = Math.max(this.due, now - gap + JITTER_MS) + PERIOD_MS;
    return true;
  }
}
