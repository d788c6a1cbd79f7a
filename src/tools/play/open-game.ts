import { attempt, Refusal } from '../../core/base/refusal.ts';
import type { Call, Order } from '../../core/commands/order.ts';
import { carryOut, planFor } from '../../core/commands/order.ts';
import { isAloft } from '../../core/decks/plots.ts';
import { isForRules } from '../../core/features/story/lines.ts';
import type { Reply } from '../../core/game/game.ts';
import { replyOf } from '../../core/game/game.ts';
import type { Plan, Rect } from '../../core/geometry/plane.ts';
import { cellOf } from '../../core/geometry/plane.ts';
import type { GameEvent } from '../../core/sim/events.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Notice } from '../../core/sim/notice.ts';
import { DeckView } from '../features/camp/deck-view.ts';
import { VerdictWatch } from '../features/doctor/verdict-watch.ts';
import { LongJobs } from '../worker/long-jobs.ts';
import { Clock } from './clock.ts';

export type PlayEvent =
  | GameEvent
  /** Another game took this one's place. */
  | { kind: 'opened' }
  /** The player has put away the card that ends a level. */
  | { kind: 'played_on' }
  /** The game was rushing, and has paused because it needs the player. */
  | { kind: 'stopped'; message: string }
  /** `isVerbatim` is set where it names a stored game, which may well be called "pit 2". */
  | { kind: 'replied'; reply: Reply; isVerbatim?: boolean }
  /** The camera should go here, and show about `span` metres. */
  | { kind: 'look'; at: Plan; span?: number }
  /** A ghost has been put down here, and should be in sight. */
  | { kind: 'placed'; rect: Rect }
  /** Something has been selected by a tap here, and its panel should not hide it. */
  | { kind: 'selected'; at: Plan }
  /** A clean picture of this part of the site is wanted. It gets null if none can be taken. */
  | { kind: 'picture'; rect: Rect; take(picture: Blob | null): void }
  /** Something that the panels show has changed. */
  | { kind: 'updated' };

/** Whether a picture of the site has to be made again from nothing. */
export function outdatesPicture(event: PlayEvent): boolean {
  return event.kind === 'opened' || event.kind === 'claimed' || (event.kind === 'remade' && !event.keepsSite);
}

/** The game that is open: its clock, the orders given to it, and the events that scenes and panels listen to. */
export class OpenGame {
  mine: Mine;
  readonly decks: DeckView = new DeckView(this);
  readonly clock: Clock = new Clock(this.decks);
  readonly jobs: LongJobs = new LongJobs(this);
  readonly watch: VerdictWatch = new VerdictWatch(this);
  /** Run at each update, before the panels are told. */
  readonly beforeUpdate = new Set<() => void>();
  /** While it is set, the next order that a rule could give goes to `take`, and is not carried out. `back` is called after that. */
  capture?: { take(call: Call): void; back?(): void };
  private readonly listeners = new Set<(event: PlayEvent) => void>();

  constructor(mine: Mine) {
    this.mine = mine;
    this.clock.onStop = (message) => this.update(() => this.emit({ kind: 'stopped', message }));
  }

  /** What holds work up. */
  get notices(): readonly Notice[] {
    return this.watch.seen.notices;
  }

  /** Whether the level itself is open, and not a game of it. */
  get isEditing(): boolean {
    const { mode } = this.mine.world.options;
    return mode === 'edit' || mode === 'trial';
  }

  /** Returns a function that stops the listening. */
  listen(listener: (event: PlayEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  readonly emit = (event: PlayEvent): void => {
    if (event.kind === 'remade' && this.isEditing)
      this.clock.paused = this.mine.world.options.mode === 'edit';
    if (event.kind === 'failed') this.clock.paused = true;
    for (const listener of this.listeners) listener(event);
  };

  open(mine: Mine): void {
    this.mine.listeners.delete(this.emit);
    this.mine = mine;
    mine.listeners.add(this.emit);
    this.clock.paused = true;
    this.decks.shown = 'roofs';
    this.emit({ kind: 'opened' });
  }

  /** Does a frame's work on the game. A fault in it pauses the game and is reported, and the picture goes on. */
  guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.emit({ kind: 'failed' });
      this.emit({ kind: 'updated' });
      reportError(error);
      return undefined;
    }
  }

  /** Makes a change, plans the ghost again and tells the panels. */
  update(change?: () => void): void {
    change?.();
    for (const prepare of this.beforeUpdate) prepare();
    this.emit({ kind: 'updated' });
  }

  give(order: Order, args: Record<string, unknown>): Reply {
    const { capture, mine } = this;
    if (capture && isForRules(order) && !(attempt(() => planFor(mine, order, args)) instanceof Refusal)) {
      this.capture = undefined;
      capture.take({ order, args });
      queueMicrotask(() => capture.back?.());
      return { ok: true, message: '' };
    }
    const reply = replyOf(attempt(() => carryOut(mine, order, args)));
    this.emit({ kind: 'replied', reply });
    this.update();
    return reply;
  }

  /** Takes the camera and the deck selector to something. */
  show([x, y, z]: readonly number[], { x0, y0, x1, y1 }: Rect): void {
    const { decks, mine } = this;
    const level = Math.round(2 * z) * 500;
    const isBuiltOn = mine.structures.drawings.isNear(...cellOf([x, y]));
    if (isBuiltOn) decks.shown = isAloft(mine.world.terrain, ...cellOf([x, y]), level) ? level : 'ground';
    this.emit({ kind: 'look', at: [x, y], span: Math.max(x1 - x0, y1 - y0) + (isBuiltOn ? 12 : 30) });
    this.update();
  }
}
