import type { Mark } from '../core/doctor/overlay.ts';
import { TICKS } from '../core/game/game.ts';
import { DEFAULT_SEED, NEW_PARAMS, newMine, START_PARAMS, startMine } from '../core/game/new-game.ts';
import { status } from '../core/game/queries.ts';
import { readSave, writeSave } from '../core/game/save.ts';
import { advance } from '../core/game/step.ts';
import { Mine } from '../core/mine/mine.ts';
import type { Result } from '../core/orders/order.ts';
import * as param from '../core/orders/params.ts';
import { STEPS_PER_TICK } from '../core/state/limits.ts';
import { quoted, Refusal } from '../core/state/refusal.ts';
import { importedSite, startingRect } from '../core/terrain/site.ts';
import { COMFORTABLE_SIDE, resample } from '../formats/elevation.ts';
import { readEsriAscii } from '../formats/esri-ascii.ts';
import { reading } from '../formats/lines.ts';
import { writeObj } from '../formats/obj.ts';
import { writeSvg } from '../formats/svg.ts';
import { type Command, type Desk, defineCommand } from './command.ts';

const file = param.bare(param.text('FILE'));

function opened(desk: Desk, mine: Mine, message: string): Result {
  desk.open(mine);
  return { ...status.ask(mine, {}), message };
}

function openSave(desk: Desk, name: string, text: string): Result {
  return opened(desk, new Mine(reading(name, () => readSave(text))), `Loaded ${name}.`);
}

const start = defineCommand({
  name: 'new',
  summary: 'Starts a game, paused.',
  params: NEW_PARAMS,
  run: (desk, args) => opened(desk, newMine(args), `A new ${args.site} site.`),
});

const importFile = defineCommand({
  name: 'import',
  summary: 'Starts a game on an ESRI ASCII elevation grid, or opens an exported save.',
  params: { file, scale: param.optional(param.number(0.000001, 1000, 'F')), ...START_PARAMS },
  async run(desk, { file: name, scale, ...options }) {
    const text = await desk.files.read(name);
    if (/\.json$/i.test(name) || text.trimStart().startsWith('{')) return openSave(desk, name, text);
    const grid = reading(name, () => resample(readEsriAscii(text), scale));
    const { width, height, datum } = grid;
    const { x0, y0 } = startingRect(width, height);
    const shrunk = scale === undefined && grid.scale < 1;
    const percent = Number((grid.scale * 100).toPrecision(3));
    const note = shrunk
      ? ` It is over ${COMFORTABLE_SIDE} m a side, so it was shrunk to ${percent}%, heights too; scale: overrides that.`
      : '';
    const mine = startMine(importedSite(grid, (options.seed ?? DEFAULT_SEED) + 0), options);
    const reply = opened(desk, mine, `Imported ${name} as ${width} by ${height} m.${note}`);
    return { ...reply, width, height, origin: [x0, y0], scale: grid.scale, shrunk, datum };
  },
});

const save = defineCommand({
  name: 'save',
  summary: 'Saves the game: to a file, or in the browser to a slot of that name.',
  params: { file },
  async run(desk, { file: name }) {
    await desk.files.writeSave(name, writeSave(desk.mine.world));
    return { message: `Saved ${name}.` };
  },
});

const load = defineCommand({
  name: 'load',
  summary: 'Opens a save, paused.',
  params: { file },
  run: async (desk, { file: name }) => openSave(desk, name, await desk.files.readSave(name)),
});

/** By the ending of a file's name. */
const WRITERS: Record<string, (desk: Desk) => string> = {
  json: ({ mine }) => writeSave(mine.world),
  svg: ({ mine, previous }) =>
    writeSvg(mine, previous?.ok ? (previous.overlay as Mark[] | undefined) : undefined),
  obj: ({ mine }) => writeObj(mine),
};

const exportFile = defineCommand({
  name: 'export',
  summary:
    "Writes a .json save, an .svg plan with the last reply's overlay, or an .obj mesh; in the browser, as a download.",
  params: { file },
  async run(desk, { file: name }) {
    const endings = Object.keys(WRITERS);
    const ending = endings.find((each) => name.toLowerCase().endsWith(`.${each}`));
    if (!ending)
      throw new Refusal(
        'unknown_format',
        `An export ends in .${endings.join(', .')}, which ${quoted(name)} does not.`,
      );
    await desk.files.write(name, WRITERS[ending](desk));
    return { message: `Exported ${name}.` };
  },
});

const tick = defineCommand({
  name: 'tick',
  summary: 'Runs whole seconds of game time, and reports the status.',
  params: { ticks: param.bare(param.optional(TICKS)) },
  run({ mine }, { ticks = 1 }) {
    advance(mine, ticks * STEPS_PER_TICK);
    return status.ask(mine, {});
  },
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
export const GAME_COMMANDS: readonly Command[] = [start, importFile, save, load, exportFile, tick, step];
