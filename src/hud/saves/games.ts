import type { Slots } from '../../console/command.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import type { Result } from '../../core/commands/order.ts';
import { worldToKeep } from '../../core/features/editor/modes.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { World } from '../../core/state/world.ts';
import type { Play } from '../../tools/play/play.ts';
import { Autosave, UNREADABLE } from './autosave.ts';
import { AUTOSAVE, PREVIOUS } from './carry-over.ts';
import { Encoding } from './encoding.ts';
import { type LocalStore, leaveNamedSave, recover } from './pending-writes.ts';
import { ignoreRefusal, readGame } from './reading.ts';
import type { Storable } from './record.ts';
import { type Entry, isReadable, isSameStamp, summaryOf, withoutPlaytest } from './record.ts';
import type { NamedSave, RecordStore } from './record-store.ts';
import { replyTo } from './reply.ts';
import { WATCHED_STEPS } from './tracked-game.ts';

/** This page, as one of several that share the records. */
export interface Tab {
  readonly id: string;
  readonly openedAt: number;
  /** The ids of the tabs that are known to be open. */
  openTabs(): Promise<string[]>;
}

/** The stored games and named saves, as the title, the menu and the console use them. */
export class Games implements Slots {
  readonly store: RecordStore;
  readonly autosave: Autosave;
  /** Newest first, as of the last change that this page has heard of. */
  entries: readonly Entry[] = [];
  /** Stores whatever is kept beside a named save of the open game. */
  onNamedSave?: (name: string) => Promise<void>;
  private readonly play: Play;
  private readonly local: LocalStore;
  private readonly tab: Tab;
  private namedSaves = 0;

  constructor(play: Play, store: RecordStore, local: LocalStore, tab: Tab) {
    this.play = play;
    this.store = store;
    this.local = local;
    this.tab = tab;
    this.autosave = new Autosave(play, store, local);
    store.listeners.add(() => void this.refresh());
    play.listen(({ kind }) => kind === 'leaving' && void this.keepPlaytest());
  }

  /** The open game's entry, if it has been stored. */
  get current(): Entry | undefined {
    return this.entries.find(({ id }) => id === this.autosave.id);
  }

  /** The game that was played last, of those that open. */
  get latest(): Entry | undefined {
    return this.withRole('game').find(({ problem }) => !problem);
  }

  /** The game of which the open design is a copy. */
  get original(): Entry | undefined {
    const { originalId } = this.autosave;
    return this.entries.find(({ id }) => id === originalId);
  }

  withRole(role: Entry['role']): Entry[] {
    return this.entries.filter((entry) => entry.role === role);
  }

  /** The latest attempt at a campaign level, unless it is over. */
  attemptAt(level: string): Entry | undefined {
    const latest = this.withRole('game').find(
      ({ summary, problem }) => summary?.campaign === level && !problem,
    );
    return latest?.summary?.outcome === 'playing' ? latest : undefined;
  }

  async refresh(): Promise<void> {
    const entries = await this.store.list().catch(ignoreRefusal);
    if (!entries) return;
    this.entries = entries;
    this.autosave.reconcile(entries);
    this.play.emit({ kind: 'updated' });
  }

  /** Stores the open game and what closed tabs have left, so that `entries` is the whole truth. */
  async catchUp(): Promise<void> {
    await this.autosave.save();
    await recover(this.local, this.store, this.play.mine.pack).catch(ignoreRefusal);
    await this.refresh();
  }

  async save(name: string, mine: Storable): Promise<Result> {
    const { tab } = this;
    const stamp = { writer: tab.id, serial: ++this.namedSaves };
    const heading = { name, savedAt: Date.now(), stamp, summary: summaryOf(mine) };
    const encoding = new Encoding(mine, this.play.mine.pack, this.play.jobs);
    const saveOf = (): NamedSave => ({ ...heading, texts: withoutPlaytest(encoding.texts) });
    let takeBack: (() => void) | undefined;
    // The page may close before the store has it.
    const leave = (): void => {
      const save = saveOf();
      if (isReadable(save.texts, this.play.mine.pack))
        takeBack ??= leaveNamedSave(this.local, { ...save, openedAt: tab.openedAt });
    };
    this.autosave.beforeClosing.add(leave);
    try {
      // A design may be sound though its play-test is not.
      if (!(await encoding.check()) && !isReadable(saveOf().texts, this.play.mine.pack))
        throw new Refusal('cannot_write', UNREADABLE);
      const open = await tab.openTabs();
      const isRival = ({ stamp: { writer, serial }, savedAt }: Entry): boolean =>
        serial > 0 && writer !== tab.id && (open.includes(writer) || savedAt > tab.openedAt);
      const moved = await this.store.saveAs(saveOf(), isRival);
      if (mine === this.play.mine) await this.onNamedSave?.(name);
      const notes = [
        encoding.texts.isPlaytest && 'It holds the level as you made it, without this play-test.',
        moved && `Another tab's save of that name is kept as ${quoted(moved)}.`,
      ];
      return { message: [`Saved ${name}.`, ...notes.filter(Boolean)].join(' ') };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal('cannot_write', `Could not save ${name}. ${error.message}`);
    } finally {
      this.autosave.beforeClosing.delete(leave);
      takeBack?.();
    }
  }

  /** A play-test that has been played for a while is kept as a named save when it is left, in place of the one before. */
  private async keepPlaytest(): Promise<void> {
    const { world, draft } = this.play.mine;
    if (!draft?.isOwn || world.options.mode !== 'play' || world.step < WATCHED_STEPS) return;
    const name = `${this.autosave.name} (last play-test)`;
    const reply = await replyTo(async () => {
      await this.save(name, { world, draft: { ...draft, isOwn: false } });
      return { message: `The play-test is kept as the named save ${quoted(name)}.` };
    });
    this.play.emit({ kind: 'replied', reply, isVerbatim: true });
  }

  /** A named save, or else a game of that name. Two names also stand for the last game and for the one before the open one. */
  async load(name: string): Promise<Mine | undefined> {
    await this.catchUp();
    const games = this.withRole('game');
    const entry =
      [...this.withRole('named'), ...games].find((each) => each.name === name) ??
      (name === AUTOSAVE ? this.entries.find(({ role }) => role !== 'named') : undefined) ??
      (name === PREVIOUS ? games.find(({ id }) => id !== this.autosave.id) : undefined);
    return entry && readGame(this.store, entry.id, this.play.mine.pack);
  }

  /** The newest state of a record. That is the open game itself, with its undo history, unless another tab has gone on with it. */
  async newest(id: string): Promise<Mine> {
    const wasOpen = id === this.autosave.id;
    await this.catchUp();
    const { current } = this;
    if (wasOpen && (!current || this.autosave.isCurrent(current))) return this.play.mine;
    return readGame(this.store, id, this.play.mine.pack);
  }

  /** The entry, if any, whose picture is missing or out of date. */
  nextToDescribe(among: readonly Entry[]): Entry | undefined {
    return among.find(({ picture, stamp, problem }) => !problem && !isSameStamp(picture?.stamp, stamp));
  }

  /** Gives an entry its picture and its summary. This waits until a list shows it, so that play pays nothing for it. */
  async describe(entry: Entry, draw: (world: World) => Promise<string>): Promise<void> {
    const mine = this.autosave.isCurrent(entry)
      ? this.play.mine
      : await readGame(this.store, entry.id, this.play.mine.pack);
    const picture = { url: await draw(worldToKeep(mine)), stamp: entry.stamp };
    await this.store.annotate(entry, { picture, summary: entry.summary ?? summaryOf(mine) });
  }
}
