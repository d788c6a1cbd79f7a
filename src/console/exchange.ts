import type { Mark } from '../core/doctor/overlay.ts';
import { DEFAULT_SEED, START_PARAMS, startMine } from '../core/game/new-game.ts';
import { writeSave } from '../core/game/save.ts';
import { levelOf } from '../core/levels/capture.ts';
import { writeLevel } from '../core/levels/text.ts';
import { draftOf } from '../core/orders/modes.ts';
import * as param from '../core/orders/params.ts';
import { quoted, Refusal } from '../core/state/refusal.ts';
import { importedSite, startingRect } from '../core/terrain/site.ts';
import { COMFORTABLE_SIDE, resample } from '../formats/elevation.ts';
import { readEsriAscii } from '../formats/esri-ascii.ts';
import { reading } from '../formats/lines.ts';
import { writeObj } from '../formats/obj.ts';
import { writeSvg } from '../formats/svg.ts';
import { type Desk, defineCommand } from './command.ts';
import { opened, openText } from './opening.ts';
import { writeScript } from './script.ts';

const file = param.bare(param.text('FILE'));

// Files of other kinds, in and out.

export const importFile = defineCommand({
  name: 'import',
  summary: 'Starts a game on an ESRI ASCII elevation grid, or opens a level or an exported save.',
  params: { file, scale: param.optional(param.number(0.000001, 1000, 'F')), ...START_PARAMS },
  async run(desk, { file: name, scale, ...options }) {
    const text = await desk.files.read(name);
    if (/\.json$/i.test(name) || text.trimStart().startsWith('{')) return openText(desk, name, text);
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

/** By the ending of a file's name. */
const WRITERS: Record<string, (desk: Desk) => string> = {
  'level.json': ({ mine }) => writeLevel(levelOf(draftOf(mine))),
  json: ({ mine }) => writeSave(mine.world),
  sb: ({ mine }) => writeScript(mine),
  svg: ({ mine, previous }) =>
    writeSvg(mine, previous?.ok ? (previous.overlay as Mark[] | undefined) : undefined),
  obj: ({ mine }) => writeObj(mine),
};

export const exportFile = defineCommand({
  name: 'export',
  summary:
    "Writes a .level.json level, a .json save, an .sb script of the play so far, an .svg plan with the last reply's overlay, or an .obj mesh; in the browser, as a download.",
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
