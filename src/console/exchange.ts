import { Refusal } from '../core/base/refusal.ts';
import { quoted } from '../core/base/wording.ts';
import * as param from '../core/commands/params.ts';
import { draftOf, worldToKeep } from '../core/features/editor/modes.ts';
import { START_PARAMS } from '../core/game/new-game.ts';
import { openText } from '../core/game/opening.ts';
import { levelOf } from '../core/levels/capture.ts';
import { writeLevel } from '../core/levels/text.ts';
import { writeSave } from '../core/saves/save.ts';
import { isZip, openableAmong, type Reader, type Source, tiledKindOf } from '../formats/file-kinds.ts';
import { reading, textOf } from '../formats/lines.ts';
import { Question } from '../formats/question.ts';
import { defineCommand, overlayOf, type Writers } from './command.ts';
import { writeScript } from './script.ts';
import { importTerrain, TERRAIN_PARAMS, TERRAIN_WRITERS } from './terrain-files.ts';
import { importTiled, TILED_PARAMS, TILED_WRITERS } from './tiled-files.ts';

const file = param.bare(param.text('FILE'));

const ENTRIES_LISTED = 50;

/** The file in a zip that is meant: the one named, or the only one that can be opened. */
async function unzipped({ name, bytes }: Source, entry: string | undefined): Promise<Source> {
  const { Archive } = await import('../formats/zip.ts');
  if (/\.xlsx$|\.ods$/i.test(name))
    throw new Refusal('unknown_format', `${name} is a spreadsheet. Save it as CSV.`);
  const { names, read } = reading(name, () => new Archive(bytes));
  const found = entry ? [entry] : await openableAmong(names, read);
  if (found.length === 1) return { name: found[0], bytes: await read(found[0]), read };
  if (found.length === 0)
    throw new Refusal('unknown_format', `${name} holds no map, heights, level or save.`);
  const entries = found.slice(0, ENTRIES_LISTED);
  throw new Question(
    'missing_argument',
    { problem: `${name} holds ${found.length} files that could be opened.`, asks: ['entry'], entries },
    `Name one with entry:, such as ${entries.slice(0, 5).map(quoted).join(', ')}.`,
  );
}

export const importFile = defineCommand({
  name: 'import',
  summary: 'Opens a level, a save or a Tiled map, or starts a game on a file of heights or a Moving AI map.',
  params: {
    file,
    entry: param.optional(param.text('NAME')),
    ...TERRAIN_PARAMS,
    ...TILED_PARAMS,
    ...START_PARAMS,
  },
  async run(host, args) {
    const read: Reader = (each) => host.files.read(each);
    const given = { name: args.file, bytes: await read(args.file), read };
    if (args.entry && !isZip(given.bytes))
      throw new Refusal('bad_argument', `entry is for a zip, and ${args.file} is not one.`);
    const source = isZip(given.bytes) ? await unzipped(given, args.entry) : given;
    const { name, bytes } = source;
    if (tiledKindOf(name, bytes)) return importTiled(host, source, args);
    if (args.assign) throw new Refusal('bad_argument', `assign is for Tiled maps, and ${name} is not one.`);
    const isJson = /\.json$/i.test(name) || textOf(bytes.subarray(0, 256)).trimStart().startsWith('{');
    return isJson ? openText(host, name, textOf(bytes)) : importTerrain(host, source, args);
  },
});

/** The first whose ending fits. */
const WRITERS: Writers = {
  'level.json': ({ mine }) => writeLevel(levelOf(draftOf(mine), mine.content)),
  json: ({ mine, slots }) => writeSave(slots ? worldToKeep(mine) : mine.world),
  sb: writeScript,
  async svg(host) {
    const [mine, overlay] = [host.mine, overlayOf(host)];
    return (await import('../formats/svg.ts')).writeSvg(mine, overlay);
  },
  obj: async ({ mine }) => (await import('../formats/obj.ts')).writeObj(mine),
  ...TERRAIN_WRITERS,
  ...TILED_WRITERS,
};

export const exportFile = defineCommand({
  name: 'export',
  summary: `Writes a file of the kind that its name ends in: .${Object.keys(WRITERS).join(', .')}. In the browser it is a download.`,
  params: { file },
  async run(host, { file: name }) {
    const endings = Object.keys(WRITERS);
    const ending = endings.find((each) => name.toLowerCase().endsWith(`.${each}`));
    if (!ending)
      throw new Refusal(
        'unknown_format',
        `An export ends in .${endings.join(', .')}, which ${quoted(name)} does not.`,
      );
    await host.files.write(name, await WRITERS[ending](host));
    return { message: `Exported ${name}.` };
  },
});
