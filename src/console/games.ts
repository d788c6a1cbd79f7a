import { Refusal } from '../core/base/refusal.ts';
import { lineOf } from '../core/commands/lines.ts';
import * as param from '../core/commands/params.ts';
import { draftOf } from '../core/features/editor/modes.ts';
import { UNTIL } from '../core/game/attention.ts';
import { runTicks, TICKS } from '../core/game/game.ts';
import { NEW_PARAMS, newMine } from '../core/game/new-game.ts';
import { status } from '../core/game/status.ts';
import { levelOf } from '../core/levels/capture.ts';
import { LINK_MARK } from '../core/levels/schema.ts';
import { writeSave } from '../core/saves/save.ts';
import { advance } from '../core/sim/scheduler.ts';
import { LONGEST_LINK, packText, unpackText } from '../formats/link.ts';
import { type Command, defineCommand } from './command.ts';
import { exportFile, importFile } from './exchange.ts';
import { opened, openText } from './opening.ts';

const file = param.bare(param.text('FILE'));

const start = defineCommand({
  name: 'new',
  summary: 'Starts a game, paused.',
  params: NEW_PARAMS,
  run: (host, args, given) =>
    opened(host, newMine(args, host.pack), args.level ? `Level ${args.level}.` : `A new ${args.site} site.`, {
      line: lineOf({ order: { name: 'new', params: NEW_PARAMS }, args: given }),
    }),
});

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

const open = defineCommand({
  name: 'open',
  summary: 'Opens the level in a link.',
  params: { link: param.bare(param.text('LINK')) },
  run: (host, { link: given }) => openText(host, 'the link', unpackText(given)),
});

const link = defineCommand({
  name: 'link',
  summary: 'Packs the level into the end of a link, which follows the address of any copy of the game.',
  params: {},
  run({ mine }) {
    const fragment = LINK_MARK + packText(JSON.stringify(levelOf(draftOf(mine), mine.content)));
    if (fragment.length <= LONGEST_LINK) return { message: fragment, fragment };
    const sizes = `${fragment.length} characters, and a link holds ${LONGEST_LINK}`;
    throw new Refusal(
      'too_large',
      `The level is too large for a link: it needs ${sizes}. Share it as a file, with export NAME.level.json.`,
    );
  },
});

const tick = defineCommand({
  name: 'tick',
  summary:
    'Runs whole seconds of game time, and reports the status. With until, it stops early at the outcome, or also when something needs the player.',
  params: { ticks: param.bare(param.optional(TICKS)), until: param.optional(param.oneOf(UNTIL)) },
  run: ({ mine, attention }, { ticks = 1, until }) => runTicks(mine, attention, ticks, until),
});

const step = defineCommand({
  name: 'step',
  summary: 'Runs tenths of a second, and reports the status.',
  params: { steps: param.bare(param.optional(TICKS)) },
  run({ mine }, { steps = 1 }) {
    advance(mine, steps);
    return status.ask(mine, {});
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
