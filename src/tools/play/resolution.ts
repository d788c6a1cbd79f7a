/** Canvas pixels to a CSS pixel. Sharper costs a phone more than it shows, and coarser cannot be read. */
const RATIO = { most: 2, least: 0.5 };
/** The steps by which the resolution falls, as shares of the full one. */
const SHARES = [1, 0.8, 0.65, 0.5, 0.4];
/** Milliseconds of frames that are judged together, and the most that one of them counts for. */
const SPELL = { ms: 1000, longestFrame: 100 };
/** Mean milliseconds a frame. Between the two, the resolution stays as it is. */
const PACE = { onTime: 18, late: 20 };
/** Where scripts take more than this share of the time, fewer pixels would not help. */
const SCRIPT_BOUND = 0.7;
/** Spells on time before a step up. They are doubled each time that one has to be taken back. */
const PATIENCE = { least: 3, most: 96 };
/** The lowest resolution must bring frames under this share of their time at the full one, or it is not worth having. */
const WORTHWHILE = 0.9;

export function fullRatio(devicePixelRatio: number): number {
  return Math.min(RATIO.most, devicePixelRatio);
}

/** Lowers the resolution while frames run late, and raises it again when they do not. */
export class Resolution {
  private step = 0;
  private spell = { frames: 0, counted: 0, ms: 0, scriptMs: 0 };
  private onTime = 0;
  private patience = PATIENCE.least;
  /** Whether the last change was a step up that has not yet lasted. */
  private isOnTrial = false;
  /** The pace at the full resolution, if frames have been late ever since. */
  private paceAtFull?: number;
  /** A pace that fewer pixels did not mend, as on a screen that saves power at 30 Hz. */
  private accepted = 0;

  ratioFor(devicePixelRatio: number): number {
    const full = fullRatio(devicePixelRatio);
    return Math.max(Math.min(full, RATIO.least), full * SHARES[this.step]);
  }

  /** Takes the time from one frame to the next, and how much of it went on scripts. */
  note(frameMs: number, scriptMs: number): void {
    const { spell } = this;
    const counted = Math.min(frameMs, SPELL.longestFrame);
    spell.frames++;
    spell.counted += counted;
    spell.ms += frameMs;
    spell.scriptMs += scriptMs;
    if (spell.counted < SPELL.ms) return;
    this.spell = { frames: 0, counted: 0, ms: 0, scriptMs: 0 };
    const pace = spell.counted / spell.frames;
    if (pace <= PACE.onTime) this.keepUp();
    else this.onTime = 0;
    if (pace > Math.max(PACE.late, this.accepted) && spell.scriptMs < SCRIPT_BOUND * spell.ms)
      this.fallBehind(spell.ms / spell.frames);
  }

  private keepUp(): void {
    this.accepted = 0;
    this.paceAtFull = undefined;
    if (++this.onTime >= PATIENCE.least) this.isOnTrial = false;
    if (this.onTime < this.patience || this.step === 0) return;
    this.step--;
    this.onTime = 0;
    this.isOnTrial = true;
  }

  private fallBehind(pace: number): void {
    if (this.isOnTrial) this.patience = Math.min(PATIENCE.most, 2 * this.patience);
    this.isOnTrial = false;
    if (this.step === 0) this.paceAtFull = pace;
    if (this.step < SHARES.length - 1) {
      this.step++;
      return;
    }
    if (this.paceAtFull !== undefined && pace > WORTHWHILE * this.paceAtFull) {
      this.step = 0;
      this.accepted = pace / WORTHWHILE;
    }
    this.paceAtFull = undefined;
  }
}
