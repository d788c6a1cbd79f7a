import * as param from '../core/commands/params.ts';
import { link, open, start, step, tick } from '../core/game/commands.ts';
import { opened, openText } from '../core/game/opening.ts';
import { writeSave } from '../core/saves/save.ts';
import { type Command, defineCommand } from './command.ts';
import { exportFile, importFile } from './exchange.ts';

const file = param.bare(param.text('FILE'));

const save = defineCommand({
  name: 'save',
  summary: 'Saves the game: to a file, or in the browser as a named save.',
  params: { file },
  async run(host, { file: name }) {
    if (host.slots) return host.slots.save(name, host.mine);
    await host.files.writeSave(name, writeSave(host.mine.world));
    return { message: `Saved ${name}.` };
  },
});

const load = defineCommand({
  name: 'load',
  summary: 'Opens a save, paused.',
  params: { file },
  async run(host, { file: name }) {
    const kept = await host.slots?.load(name);
    if (kept) return opened(host, kept, `Loaded ${name}.`, kept.journal.origin);
    return openText(host, name, await host.files.readSave(name));
  },
});

/** The commands that start, run, store and open whole games. */
export const GAME_COMMANDS: readonly Command[] = [
  start,
  importFile,
  save,
  load,
  exportFile,
  open,
  link,
  tick,
  step,
];
