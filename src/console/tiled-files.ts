import { counted, quoted } from '../core/base/wording.ts';
import type { Result } from '../core/commands/order.ts';
import * as param from '../core/commands/params.ts';
import { draftOf } from '../core/features/editor/modes.ts';
import { beginLevel, type StartOptions } from '../core/game/new-game.ts';
import { opened } from '../core/game/opening.ts';
import { sizeOf } from '../core/geometry/plane.ts';
import { levelOf } from '../core/levels/capture.ts';
import type { Level } from '../core/levels/schema.ts';
import { writeLevel } from '../core/levels/text.ts';
import type { Pack } from '../core/sim/mine.ts';
import type { Source } from '../formats/file-kinds.ts';
import { reading, textOf } from '../formats/lines.ts';
import type { Host, Writers } from './command.ts';

export const TILED_PARAMS = { assign: param.optional(param.text('LAYER=USE;...')) };

const NAMES_LISTED = 6;

const loadTiled = () => import('../formats/tiled/index.ts');
type Tiled = Awaited<ReturnType<typeof loadTiled>>;

function writer(write: (tiled: Tiled, level: Level, pack: Pack) => string | Uint8Array): Writers[string] {
  return async ({ mine }) => {
    const level = levelOf(draftOf(mine), mine.content);
    return write(await loadTiled(), level, mine.pack);
  };
}

export const TILED_WRITERS: Writers = {
  tmx: writer((tiled, level, { content }) => tiled.writeTmx(tiled.mapOfLevel(level, content), content)),
  tmj: writer((tiled, level, { content }) => `${tiled.writeTmj(tiled.mapOfLevel(level, content))}\n`),
  'tiled.zip': writer((tiled, level, pack) => tiled.writeProject(level, pack)),
};

export async function importTiled(
  host: Host,
  { name, bytes, read }: Source,
  args: param.Args<typeof TILED_PARAMS> & StartOptions & { scale?: number },
): Promise<Result> {
  const { readMap, loadTiles, levelOfMap, prepareZstd, readRecord } = await loadTiled();
  await prepareZstd();
  const map = reading(name, () => readMap(textOf(bytes)));
  const record = reading(name, () => readRecord(map, host.pack));
  const pack = host.pack.carrying(record?.content ?? {});
  const tiles = await loadTiles(map.tilesets, name, read, pack.content);
  const { level, world, frame, unassigned, warnings } = reading(name, () =>
    levelOfMap(map, tiles, args, pack, record),
  );
  const [width, height] = sizeOf(frame.site);
  const names = unassigned.slice(0, NAMES_LISTED).map((layer) => quoted(layer.name));
  const note = `${names.join(', ')}${unassigned.length > NAMES_LISTED ? ' and more' : ''}`;
  const advice = names.length > 0 ? ` It has ${counted(unassigned.length, 'layer')} to assign: ${note}.` : '';
  const message = `Imported ${name} as ${width} by ${height} m.${advice}`;
  return {
    ...opened(host, beginLevel(world, host.pack), message, { text: () => writeLevel(level) }),
    width,
    height,
    origin: [frame.site.x0, frame.site.y0],
    scale: frame.scale,
    layers: map.layers.map((layer) => ({ name: layer.name, tiles: layer.count })),
    unassigned: unassigned.map((layer) => map.layers.indexOf(layer) + 1),
    ...(unassigned.length > 0 && { given: args }),
    ...(tiles.missing.length > 0 && { missing: tiles.missing }),
    ...(warnings.length > 0 && { warnings }),
  };
}
