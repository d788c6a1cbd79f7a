import { START_PARAMS } from '../core/game/new-game.ts';
import { writeSave } from '../core/game/save.ts';
import { levelOf } from '../core/levels/capture.ts';
import { writeLevel } from '../core/levels/text.ts';
import { draftOf } from '../core/orders/modes.ts';
import * as param from '../core/orders/params.ts';
import { quoted, Refusal } from '../core/state/refusal.ts';
import { textOf } from '../formats/lines.ts';
import { writeObj } from '../formats/obj.ts';
import { writeSvg } from '../formats/svg.ts';
import { defineCommand, overlayOf, type Writers } from './command.ts';
import { openText } from './opening.ts';
import { writeScript } from './script.ts';
import { importTerrain, TERRAIN_PARAMS, TERRAIN_WRITERS } from './terrain-files.ts';
import { importTiled, TILED_PARAMS, TILED_WRITERS } from './tiled-files.ts';

const file = param.bare(param.text('FILE'));

export const importFile = defineCommand({
  name: 'import',
  summary: 'Opens a level, a save or a Tiled map, or starts a game on a file of heights or a Moving AI map.',
  params: { file, ...TERRAIN_PARAMS, ...TILED_PARAMS, ...START_PARAMS },
  async run(desk, args) {
    const { file: name } = args;
    const bytes = await desk.files.read(name);
    const isJson = /\.json$/i.test(name) || textOf(bytes.subarray(0, 256)).trimStart().startsWith('{');
    return (
      (await importTiled(desk, name, bytes, args)) ??
      (isJson ? openText(desk, name, textOf(bytes)) : importTerrain(desk, name, bytes, args))
    );
  },
});

/** The first whose ending fits. */
const WRITERS: Writers = {
  'level.json': ({ mine }) => writeLevel(levelOf(draftOf(mine))),
  json: ({ mine }) => writeSave(mine.world),
  sb: ({ mine }) => writeScript(mine),
  svg: (desk) => writeSvg(desk.mine, overlayOf(desk)),
  obj: ({ mine }) => writeObj(mine),
  ...TERRAIN_WRITERS,
  ...TILED_WRITERS,
};

export const exportFile = defineCommand({
  name: 'export',
  summary: `Writes a file of the kind that its name ends in: .${Object.keys(WRITERS).join(', .')}. In the browser it is a download.`,
  params: { file },
  async run(desk, { file: name }) {
    const endings = Object.keys(WRITERS);
    const ending = endings.find((each) => name.toLowerCase().endsWith(`.${each}`));
    if (!ending)
      throw new Refusal(
        'unknown_format',
        `An export ends in .${endings.join(', .')}, which ${quoted(name)} does not.`,
      );
    await desk.files.write(name, await WRITERS[ending](desk));
    return { message: `Exported ${name}.` };
  },
});
