import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import type { Play } from '../../tools/play/play.ts';
import { Encoding } from './encoding.ts';
import { type LocalStore, leaveTail, leaveWrite, takeBack } from './pending-writes.ts';
import { ignoreRefusal } from './reading.ts';
import { type Entry, isSameStamp, KIND_NAMES, summaryOf } from './record.ts';
import type { RecordStore, Write } from './record-store.ts';
import {
  fingerprintOf,
  follow,
  headingOf,
  isPlayedOn,
  isTouched,
  newTarget,
  type State,
  type Target,
  type TrackedGame,
} from './tracked-game.ts';

/** Between the writes of a game that only runs. */
const INTERVAL_MS = 20_000;
/** After a write, the next waits this many times as long as it took, so that a large game does not stutter. */
const REST = 10;

export const UNREADABLE = 'The game is in a state that would not open again. Its last good save is kept.';

export type SaveNotice =
  | { kind: 'saved'; entry: Entry }
  /** Another tab had gone on with the same game, so this one has a record of its own now. */
  | { kind: 'forked'; entry: Entry }
  | { kind: 'failed'; message: string };

function writeOf({ id, base }: Target, { encoding, ...state }: State): Write {
  return { ...state, id, base, texts: encoding.texts };
}

/** Writes the open game to its own record, and moves on to another record when another game takes its place. */
export class Autosave {
  readonly listeners = new Set<(notice: SaveNotice) => void>();
  /** Run when the page may be closing, for other writes that are on their way. */
  readonly beforeClosing = new Set<() => void>();
  private readonly play: Play;
  private readonly store: RecordStore;
  private readonly local: LocalStore;
  private game: TrackedGame;
  /** The newest state of each game that is not stored yet. One that fails stays, and is tried again. */
  private readonly unsaved = new Map<Target, State>();
  private readonly left = new WeakSet<State>();
  /** The names of the records that this page has read or written, by id. */
  private readonly names = new Map<string, string>();
  /** The ids of the records that no retry may replace. */
  private readonly wanted = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private isSound = true;
  /** How long the last write held up the page. */
  private encodingMs = 0;
  private last = { at: 0, cost: 0, news: '' };

  constructor(play: Play, store: RecordStore, local: LocalStore) {
    this.play = play;
    this.store = store;
    this.local = local;
    this.game = this.followOpened();
    this.standBy();
    play.listen((event) => {
      if (event.kind === 'opened') this.onOpened();
      else if (event.kind === 'leaving') this.onLeaving(event.to);
      else if (event.kind === 'lost') this.game.ordersAtLoss = play.mine.journal.orders;
      else if (event.kind === 'played_on') this.game.hasDeclinedRetry = true;
    });
  }

  /** The id of the open game's record, which may not have been written yet. */
  get id(): string {
    return this.game.target.id;
  }

  /** The id of the game of which the open design is a copy. */
  get originalId(): string | undefined {
    return summaryOf(this.game.mine).kind === 'design' ? this.game.original?.id : undefined;
  }

  /** What the open game is called if its record has no name yet. */
  get name(): string {
    const { mine, start, name, target } = this.game;
    const { kind, levelName } = summaryOf(mine);
    const original = this.names.get(this.originalId ?? '');
    const inherited = this.names.get(target.id) ?? name ?? (original && `${original} (copy)`);
    return (levelName === start.levelName && inherited) || levelName || KIND_NAMES[kind];
  }

  /** Whether an entry is of the open game, and no other tab has written it since. */
  isCurrent({ id, stamp }: Entry): boolean {
    const { target } = this.game;
    return id === target.id && (stamp.writer === target.stamp.writer || isSameStamp(stamp, target.base));
  }

  /** Writes nothing until the open game changes. */
  standBy(): void {
    this.game.fingerprint = fingerprintOf(this.game);
  }

  /** Lets the open game go unsaved, since its record is being deleted. Resolves once no write is on its way. */
  async abandon(): Promise<void> {
    this.forget(this.game.target);
    this.game = follow(this.game.mine, { waitsForTouch: true });
    await this.queue;
  }

  /** Takes in the stored entries. If the record of a game that was played here has gone, it is written again. */
  reconcile(entries: readonly Entry[]): void {
    for (const { id, name, role } of entries) if (role === 'game') this.names.set(id, name);
    for (const { id, isWanted } of entries) if (isWanted) this.wanted.add(id);
    const { game } = this;
    const isGone = game.target.stamp.serial > 0 && !entries.some(({ id }) => id === game.target.id);
    if (!isGone || !isTouched(game) || this.unsaved.has(game.target)) return;
    game.fingerprint = undefined;
    void this.save();
  }

  /** Runs `restart`, and has the new attempt take this one's record once it is touched, unless that is still wanted. */
  async replaceWith(restart: () => Promise<unknown>): Promise<void> {
    const before = this.game;
    await restart();
    if (this.game !== before && isTouched(before) && !isPlayedOn(before))
      Object.assign(this.game, { replaces: before.target, waitsForTouch: true });
  }

  /** To be called often. It saves soon after an order or a pause, and now and then while the game runs. */
  poll(): void {
    const { journal, world } = this.game.mine;
    const news = [
      this.id,
      journal.orders,
      world.options.mode,
      this.play.clock.paused && journal.steps,
    ].join();
    const { at, cost } = this.last;
    // A stored game has no undo history, so a journal that goes back into it could not be replayed.
    const hasUndone = this.game.marks
      .at(-1)
      ?.since()
      .some((entry) => entry === 'undo' || entry === 'redo');
    const rest = hasUndone ? 0 : Math.min(INTERVAL_MS, REST * cost);
    const wait = news === this.last.news ? INTERVAL_MS : rest;
    if (performance.now() - at < wait) return;
    // No other is begun while this one is on its way.
    const last = { at: performance.now(), cost: Number.POSITIVE_INFINITY, news };
    this.last = last;
    void this.save().finally(() => Object.assign(last, { cost: this.encodingMs }));
  }

  /** Resolves to whether all is safely stored. */
  save(): Promise<boolean> {
    this.capture();
    const saved = this.queue.then(() => this.writeAll());
    this.queue = saved.catch(() => undefined);
    return saved;
  }

  /** For a page that may be closing. What does not get through reaches its record at the next visit. */
  saveBeforeClosing(): void {
    const { game } = this;
    const since = game.marks.map((mark) => ({ stamp: mark.stamp, entries: mark.since() }));
    if (since.at(-1)?.entries.length || (since.length > 0 && this.unsaved.has(game.target))) {
      const { id, base } = game.target;
      leaveTail(this.local, { ...headingOf(game, this.name), id, base, since });
    }
    this.capture();
    for (const leave of this.beforeClosing) leave();
    for (const [target, state] of this.unsaved) {
      if (!this.left.has(state)) leaveWrite(this.local, writeOf(target, state));
      this.left.add(state);
    }
    void this.save();
  }

  private followOpened(): TrackedGame {
    const { mine } = this.play;
    const source = this.store.sources.get(mine);
    // A new game begins at step 0, so any other has come from a file.
    if (!source) return follow(mine, { hadWork: mine.world.step > 0 || this.play.isEditing });
    if (source.role === 'named') return follow(mine, { name: source.name });
    if (source.role === 'game') this.names.set(source.id, source.name);
    const details = source.role === 'game' ? { hadWork: true } : { name: source.name };
    const original = source.originalId === undefined ? undefined : { id: source.originalId };
    const game = follow(mine, { target: newTarget(source), original, ...details });
    const marks = [{ stamp: source.stamp, since: mine.journal.mark() }];
    return { ...game, marks, fingerprint: fingerprintOf(game) };
  }

  private onOpened(): void {
    const next = this.followOpened();
    const source = this.store.sources.get(next.mine);
    if (source && this.isCurrent(source)) next.target = this.game.target;
    this.turnTo(next);
    if (source && source.role !== 'named')
      this.queue = this.queue.then(() => this.store.markOpened(source.id, Date.now()).catch(ignoreRefusal));
  }

  /** The game is about to be edited or begun again in place. What comes of that is another game. */
  private onLeaving(to: 'edit' | 'play'): void {
    const { game } = this;
    const { draft, world } = game.mine;
    // A design and its play-tests share one record.
    if (draft?.isOwn) return;
    // F2 may be a slip of the finger, so there is a way back to any game that has begun.
    if (to === 'edit' && (world.step > 0 || world.options.career)) game.hadWork = true;
    if (!isTouched(game)) game.replaces = undefined;
    else this.turnTo(follow(game.mine, { waitsForTouch: true, original: game.replaces ?? game.target }));
  }

  private turnTo(next: TrackedGame): void {
    if (isTouched(this.game)) void this.save();
    else this.forget(this.game.target);
    this.game = next;
    this.isSound = true;
  }

  /** Puts the open game's state with the unsaved, if it has changed. */
  private capture(): void {
    const { game } = this;
    if (game.waitsForTouch && !isTouched(game)) return;
    if (game.replaces && !this.wanted.has(game.replaces.id)) game.target = game.replaces;
    game.replaces = undefined;
    const { mine, target } = game;
    try {
      const encoding = new Encoding(mine, mine.pack, this.play.jobs);
      const fingerprint = fingerprintOf(game, encoding.worlds);
      if (fingerprint === game.fingerprint) return;
      game.fingerprint = fingerprint;
      this.unsaved.set(target, { ...headingOf(game, this.name), summary: summaryOf(mine), encoding });
      // The write before this may still be on its way.
      const [stored, ...since] = game.marks;
      game.marks = [
        ...(stored ? [stored] : []),
        ...since.slice(-1),
        { stamp: target.stamp, since: mine.journal.mark() },
      ];
    } catch {
      this.reportUnsound();
    }
  }

  private forget(target: Target): void {
    this.unsaved.delete(target);
    takeBack(this.local, target.stamp.writer);
  }

  private async writeAll(): Promise<boolean> {
    const failures: { state: State; cause: string }[] = [];
    for (const [target, state] of [...this.unsaved]) {
      try {
        const isReadable = await state.encoding.check();
        this.encodingMs = state.encoding.ms;
        // Its record may have been deleted meanwhile.
        if (!this.unsaved.has(target)) continue;
        if (isReadable) await this.write(target, state);
        else this.reportUnsound();
        if (this.unsaved.get(target) === state) this.forget(target);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        failures.push({ state, cause: error.message });
      }
    }
    const worst = failures.findLast(({ state }) => state.role === 'game');
    if (worst)
      this.tell({ kind: 'failed', message: `Could not save ${quoted(worst.state.name)}. ${worst.cause}` });
    return failures.length === 0 && this.isSound;
  }

  private async write(target: Target, state: State): Promise<void> {
    const entry = await this.store.write(writeOf(target, state));
    const isFork = entry.id !== target.id && entry.role === 'game';
    target.id = entry.id;
    const { marks } = this.game;
    if (isSameStamp(marks.at(-1)?.stamp, state.stamp)) marks.splice(0, marks.length - 1);
    if (entry.role === 'game') this.names.set(entry.id, entry.name);
    this.isSound = true;
    this.tell({ kind: isFork ? 'forked' : 'saved', entry });
  }

  private reportUnsound(): void {
    this.isSound = false;
    this.tell({ kind: 'failed', message: UNREADABLE });
  }

  private tell(notice: SaveNotice): void {
    for (const listener of this.listeners) listener(notice);
  }
}
