import { expect } from 'vitest';
import { Session } from '../../src/console/session.ts';
import { Refusal } from '../../src/core/base/refusal.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { scenery } from '../../src/hud/saves/actions.ts';
import { Games } from '../../src/hud/saves/games.ts';
import { lastGame } from '../../src/hud/saves/reading.ts';
import { RecordStore } from '../../src/hud/saves/record-store.ts';
import { FrontScreen } from '../../src/hud/screen/front-screen.ts';
import { Play } from '../../src/tools/play/play.ts';

/** One browser's storage, in memory, and the tabs that open the game on it. */
export function browserProfile({ saves = {}, localStorage = {} } = {}) {
  const local = new Map(Object.entries(localStorage));
  const tabs = new Set();
  let [queue, opened] = [Promise.resolve(), 0];

  const scratchFor = (tab) => ({
    entries: () => [...local],
    set: (key, value) => value.length < profile.localRoom && local.set(key, value),
    remove: (key) => tabs.has(tab) && local.delete(key),
  });

  /** Transactions run one at a time, on a copy that is kept only if they succeed. Those of a closed tab never run. */
  const tableFor = (tab) => (_mode, action) => {
    const done = queue.then(async () => {
      if (!tabs.has(tab)) throw new Refusal('cannot_write', 'The tab is closed.');
      const values = new Map(profile.values);
      const result = await action({
        keys: async () => [...values.keys()].map((key) => JSON.parse(key)),
        get: async (key) => structuredClone(values.get(JSON.stringify(key))),
        put(key, value) {
          if (profile.isFull) throw new Refusal('cannot_write', "The browser's storage is full.");
          values.set(JSON.stringify(key), structuredClone(value));
        },
        delete: (key) => values.delete(JSON.stringify(key)),
      });
      profile.values = values;
      return result;
    });
    queue = done.catch(() => {});
    return done;
  };

  const profile = {
    local,
    values: new Map(Object.entries(saves).map(([key, value]) => [JSON.stringify(key), value])),
    isFull: false,
    /** Characters that local storage holds. */
    localRoom: 5_000_000,
    /** Starts the game as `main.ts` does, without a screen. */
    async open() {
      // Dates are in milliseconds, and say which of two things came first.
      await new Promise((resolve) => setTimeout(resolve, 2));
      const self = {
        id: `tab ${++opened}`,
        openedAt: Date.now(),
        openTabs: async () => [...tabs].map(({ id }) => id),
      };
      tabs.add(self);
      const [table, scratch] = [tableFor(self), scratchFor(self)];
      const store = new RecordStore(table);
      const last = await lastGame(table, store, scratch, SHIPPED_PACK).catch((error) => error);
      const refusal = last instanceof Error ? last : undefined;
      const play = new Play((!refusal && last) || scenery(SHIPPED_PACK));
      const games = new Games(play, store, scratch, self);
      const downloads = {};
      const files = {
        write: async (name, text) => Object.assign(downloads, { [name]: text }),
        read: async (name) => Buffer.from(downloads[name]),
        readSave: () => Promise.reject(new Refusal('cannot_read', 'There is no such save.')),
      };
      const session = new Session(
        files,
        SHIPPED_PACK,
        (mine) => mine === play.mine || play.open(mine),
        games,
      );
      session.open(play.mine);
      await games.refresh();
      const notices = [];
      games.autosave.listeners.add((notice) => notices.push(notice));
      const tab = {
        ...{ play, games, session, files, downloads, notices, refusal, table },
        front: new FrontScreen(play, last !== undefined),
        async must(lines) {
          let reply = null;
          for (const line of lines.split('\n')) {
            reply = await session.run(line);
            expect(reply, line).toMatchObject({ ok: true });
          }
          await new Promise((resolve) => setTimeout(resolve, 2));
          return reply;
        },
        hash: async () => (await session.run('status')).hash,
        /** What the title lists. */
        async names(role = 'game') {
          await games.catchUp();
          return games.withRole(role).map(({ name }) => name);
        },
        entry: (name) => games.entries.find((entry) => entry.name === name),
        /** At its worst: nothing that the page begins as it closes reaches the table. */
        close() {
          tabs.delete(self);
          games.autosave.saveBeforeClosing();
        },
        reload() {
          tab.close();
          return profile.open();
        },
      };
      return tab;
    },
  };
  return profile;
}
