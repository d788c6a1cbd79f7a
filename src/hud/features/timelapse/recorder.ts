import { Film, type Frame } from '../../../tools/features/timelapse/film.ts';
import type { PlayEvent } from '../../../tools/play/open-game.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { Games } from '../../saves/games.ts';
import { ignoreRefusal } from '../../saves/reading.ts';
import type { Table } from '../../saves/table.ts';
import { readFilm, writeFilm } from './stored-film.ts';

/** One game's film, on its way to its record. */
interface Reel {
  film: Film;
  /** Resolves once the film has the frames that were stored. */
  loaded: Promise<void>;
  /** The record that the game was last known to have. */
  id: string;
  written?: { id: string; frames: readonly Frame[] };
}

/** Films the open game, and keeps the film beside its record. A film that cannot be read or stored never holds up the game. */
export class Recorder {
  private readonly play: Play;
  private readonly games: Games;
  private readonly table: Table;
  private reel: Reel;
  /** The previous game's film. That game is saved once more after the next has opened. */
  private previous?: Reel;

  constructor(play: Play, games: Games, table: Table) {
    this.play = play;
    this.games = games;
    this.table = table;
    this.reel = this.begin(games.store.sources.get(play.mine)?.id);
    play.listen((event) => this.hear(event));
    games.autosave.listeners.add((notice) => {
      if (notice.kind === 'failed') return;
      const { id } = notice.entry;
      const reel = id === games.autosave.id ? this.reel : this.previous;
      if (reel && (reel === this.reel || reel.id === id)) void this.store(reel, id);
      if (reel === this.reel) this.previous = undefined;
    });
    games.onNamedSave = async (name) => {
      const { reel } = this;
      const entries = await games.store.list().catch(ignoreRefusal);
      const entry = entries?.find((each) => each.role === 'named' && each.name === name);
      if (entry) await this.store(reel, entry.id);
    };
  }

  /** All of the open game's frames, up to the present. */
  async frames(): Promise<readonly Frame[]> {
    const { film, loaded } = this.reel;
    await loaded;
    return film.untilNow();
  }

  private hear(event: PlayEvent): void {
    const { kind } = event;
    const { play, games } = this;
    if (kind === 'changed' && !play.isEditing) this.reel.film.record(event.rect);
    if (kind !== 'opened' && kind !== 'leaving') return;
    this.previous = this.reel;
    this.reel = this.begin(kind === 'opened' ? games.store.sources.get(play.mine)?.id : undefined);
  }

  private begin(source: string | undefined): Reel {
    const { world } = this.play.mine;
    const { step } = world;
    const film = new Film(world);
    const read = async (id: string): Promise<void> => {
      const stored = await this.table('readonly', (transaction) => transaction.get(['film', id]));
      film.prepend(readFilm(stored), step);
    };
    return {
      film,
      id: this.games.autosave.id,
      loaded: source ? read(source).catch(ignoreRefusal) : Promise.resolve(),
    };
  }

  private async store(reel: Reel, id: string): Promise<void> {
    await reel.loaded;
    const { frames } = reel.film;
    if (reel.written?.id === id && reel.written.frames === frames) return;
    await this.table('readwrite', async (transaction) => {
      // The record may have been deleted meanwhile.
      if (await transaction.get(['entry', id])) transaction.put(['film', id], writeFilm(frames));
      reel.written = { id, frames };
    }).catch(ignoreRefusal);
  }
}
