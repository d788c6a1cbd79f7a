import { STEPS_PER_TICK } from '../../core/base/limits.ts';
import { prepareForeman } from '../../core/features/ramps/foreman.ts';
import { openingMessages } from '../../core/features/story/opening.ts';
import { Attention } from '../../core/game/attention.ts';
import type { Rect } from '../../core/geometry/plane.ts';
import { asking } from '../../core/sim/checkpoint.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { advance } from '../../core/sim/scheduler.ts';
import type { Agent } from '../../core/state/world.ts';
import type { Pose } from '../features/crew/pose.ts';
import { Track } from '../features/crew/track.ts';

export const SPEEDS = [1, 2, 4, 8] as const;

const STEP_MS = 1000 / STEPS_PER_TICK;
/** After a longer gap than this the game falls behind real time rather than freeze to catch up. */
const LONGEST_FRAME_MS = 300;
/** The steps of one frame take at most this long, or this share of the last frame if that is longer. */
const BUDGET = { ms: 8, share: 0.5 };
/** Steps that fall due within so many real milliseconds are run together, since the first pays for fetching the game into the processor's cache. */
const BATCH_MS = 40;
/** The least milliseconds of each frame that a rush takes. The picture gets slow, but still answers a press. */
const RUSH_MS = 40;
/** Real milliseconds over which the speed is measured, and the share of the chosen speed under which it is too slow. */
const MEASURE = { ms: 2000, share: 0.8 };
/** Mean milliseconds of script in a frame at which work that can wait gets none, and the weight of each new frame in that mean. */
const BUSY = { ms: 6, weight: 0.05 };
/** Metres beyond the screen within which a body may show. */
const MARGIN = 6;

/** Turns real time into whole steps, and says where each agent is between two of them. */
export class Clock {
  speed = 1;
  /** For a replay: called before each step, to give its orders. Time waits if it returns false. */
  mayStep?: () => boolean;
  /** Called when the game has stopped rushing because it needs the player. */
  onStop?: (reason: string) => void;
  /** How far the picture is through the last step, up to 1. It is below 0 while it catches up with steps that were run early. */
  fraction = 0;
  /** The steps since the bodies' places were marked, across which they are drawn moving. */
  span = 1;
  /** The speed that the game really runs at, if the device cannot keep up. */
  slowedTo?: number;
  /** Whether the camera is low enough to see people cut their corners. */
  isDetailed = true;
  private isPaused = true;
  private holds = 0;
  /** Set while the game runs as fast as it can, until it needs the player. */
  private attention?: Attention;
  private readonly screen: { seen: Rect };
  private readonly now: () => number;
  private measured = { realMs: 0, gameMs: 0, wantedMs: 0 };
  private readonly tracks = new WeakMap<Agent, Track>();
  private scriptMs = 0;

  constructor(screen: { seen: Rect }, now = (): number => performance.now()) {
    this.screen = screen;
    this.now = now;
  }

  get paused(): boolean {
    return this.isPaused;
  }

  /** Pausing or resuming ends a rush. */
  set paused(isPaused: boolean) {
    this.isPaused = isPaused;
    this.attention = undefined;
    // What the player picks and orders must be where it is drawn.
    if (isPaused && this.span > 1) this.fraction = 1;
  }

  /** Keeps time still, without a pause, while an order is being checked. Returns the function that lets it go on. */
  hold(): () => void {
    this.holds++;
    return () => void this.holds--;
  }

  /** Takes the time that a frame's scripts took. */
  noteFrame(scriptMs: number): void {
    this.scriptMs += (scriptMs - this.scriptMs) * BUSY.weight;
  }

  /** How much work that can wait should be done: 1 while paused, and falling to 0 as the frames of a running game fill up. */
  get leisure(): number {
    return this.paused ? 1 : Math.max(0, 1 - this.scriptMs / BUSY.ms);
  }

  /** How many times as long the panels and the small changes in the picture wait to be redrawn: 1, rising to 2 as the frames fill up. */
  get patience(): number {
    return Math.max(1, 2 * (1 - this.leisure));
  }

  get isHeld(): boolean {
    return this.holds > 0;
  }

  get isRushing(): boolean {
    return this.attention !== undefined;
  }

  /** Runs as fast as the device allows, until something needs the player that is not on the screen already. */
  rush(mine: Mine): void {
    this.paused = false;
    // What a level says in its first step has been shown before it.
    if (openingMessages(mine).length > 0) advance(mine, 1);
    this.attention = new Attention();
    this.attention.look(mine);
    this.slowedTo = undefined;
  }

  private runRushing(mine: Mine, attention: Attention, frameMs: number): number {
    const until = this.now() + Math.max(RUSH_MS, frameMs * BUDGET.share);
    const { step } = mine.world;
    let reason: string | undefined;
    do reason = attention.run(mine, 1, 'alert');
    while (!reason && this.isRushing && this.now() < until);
    this.fraction = 0;
    this.span = 1;
    if (reason) {
      this.paused = true;
      this.onStop?.(reason);
    }
    return (mine.world.step - step) * STEP_MS;
  }

  /** Returns the milliseconds of game time that passed. */
  run(mine: Mine, elapsedMs: number): number {
    if (this.paused || this.holds > 0) return 0;
    if (this.attention) return this.runRushing(mine, this.attention, Math.min(elapsedMs, LONGEST_FRAME_MS));
    const frameMs = Math.min(elapsedMs, LONGEST_FRAME_MS);
    const due = this.fraction + (frameMs * this.speed) / STEP_MS;
    const until = this.now() + Math.max(BUDGET.ms, frameMs * BUDGET.share);
    let left = Math.max(0, Math.floor(due));
    const early = left > 0 ? Math.floor((BATCH_MS * this.speed) / STEP_MS) - left : 0;
    this.fraction = due - left;
    // Preprocessing can wait, so it takes no more of a real second at 8x than at 1x.
    mine.nav.pace = this.leisure / this.speed;
    for (; left > 1 && this.now() < until && this.prepareStep(mine, until); left--) advance(mine, 1);
    if (left > 0 && this.prepareStep(mine, until)) {
      for (const agent of mine.world.agents)
        if (agent.trip && this.isInSight(agent)) this.trackOf(agent).mark(mine);
      advance(mine, 1);
      left--;
      this.span = 1;
      this.runEarly(mine, left === 0 ? early : 0, until);
    } else if (left > 0) this.fraction = 1;
    mine.nav.pace = 1;
    const gameMs = Math.max(0, frameMs * this.speed - left * STEP_MS);
    this.measure(Math.min(elapsedMs, MEASURE.ms / 4), gameMs);
    return gameMs;
  }

  private runEarly(mine: Mine, steps: number, until: number): void {
    for (let n = 0; n < steps && !this.paused && this.now() < until && this.prepareStep(mine, until); n++) {
      this.span++;
      this.fraction--;
      advance(mine, 1);
    }
  }

  /** Returns whether the next step is ready. If it needs long planning, time waits for that, and the page does not. */
  private prepareStep(mine: Mine, until: number): boolean {
    if (this.mayStep?.() === false) return false;
    while (asking(mine, () => prepareForeman(mine))) if (this.now() >= until) return false;
    return true;
  }

  isInSight({ at }: Agent): boolean {
    const { x0, y0, x1, y1 } = this.screen.seen;
    return (
      at[0] / 1000 > x0 - MARGIN &&
      at[0] / 1000 < x1 + MARGIN &&
      at[1] / 1000 > y0 - MARGIN &&
      at[1] / 1000 < y1 + MARGIN
    );
  }

  poseOf(mine: Mine, agent: Agent): Pose {
    return this.trackOf(agent).at(mine);
  }

  trackOf(agent: Agent): Track {
    let track = this.tracks.get(agent);
    if (!track) {
      track = new Track(agent, this);
      this.tracks.set(agent, track);
    }
    return track;
  }

  private measure(realMs: number, gameMs: number): void {
    const { measured } = this;
    measured.realMs += realMs;
    measured.gameMs += gameMs;
    measured.wantedMs += realMs * this.speed;
    if (measured.realMs < MEASURE.ms) return;
    this.slowedTo =
      measured.gameMs < MEASURE.share * measured.wantedMs ? measured.gameMs / measured.realMs : undefined;
    this.measured = { realMs: 0, gameMs: 0, wantedMs: 0 };
  }
}
