import { Refusal } from '../core/base/refusal.ts';
import { readEsriAscii } from './esri-ascii.ts';
import { startsWith } from './file-kinds.ts';
import { textOf } from './lines.ts';
import { readMap } from './moving-ai.ts';
import { badElevation, type Hints, type Survey } from './survey.ts';

/** Characters from the top by which a text is known. */
const HEAD = 65_536;
const TABLE_ENDINGS = ['csv', 'tsv', 'xyz'];
/** These are tables only if they hold `NUMBERS`: a line of nothing else, or three in a row. */
const LOOSE_ENDINGS = ['txt', 'dat', 'pts', 'asc', ''];
const NUMBERS = /^[-+\d.,;\t "]{3,}$|\d([,;|\t "]{1,20}-?[\d.]{1,30}){2}/m;
const IMPORTS =
  'heights (ESRI ASCII .asc, .png, GeoTIFF .tif, .csv or .xyz), a Moving AI .map, a Tiled map (.tmj, .tmx or .tiled.zip), and a level or a save (.json)';

function surveyOfMap(text: string): Survey {
  const { width, height, heights } = readMap(text);
  if (heights.every(Number.isNaN)) throw new Refusal('bad_map', 'Every cell of the map is an obstacle.');
  return { columns: width, rows: height, values: heights, cell: [1, 1], isToScale: true };
}

/** Knows a file by what is in it, and failing that by its name. The larger readers load when they are first needed. */
export async function readSurvey(name: string, bytes: Uint8Array, hints: Hints): Promise<Survey> {
  if (startsWith(bytes, '\x89PNG')) return (await import('./png-heights.ts')).readPng(bytes, hints);
  if (startsWith(bytes, 'II*\0', 'MM\0*', 'II+\0', 'MM\0+'))
    return (await import('./tiff/index.ts')).readGeoTiff(bytes, hints);
  const ending = /\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? '';
  const text = textOf(bytes);
  const head = text.slice(0, HEAD);
  if (/^("|[^\S\r\n])*n(cols|rows)/im.test(head)) return readEsriAscii(text, hints);
  if (ending === 'map' || /^type[ \t]+octile/im.test(head)) return surveyOfMap(text);
  const isText = !head.includes('\0');
  const isTable = hints.columns || hints.layout || (LOOSE_ENDINGS.includes(ending) && NUMBERS.test(head));
  if (TABLE_ENDINGS.includes(ending) || (isText && isTable)) {
    const layout = hints.layout ?? (ending === 'xyz' ? 'points' : undefined);
    return (await import('./csv/index.ts')).readCsv(text, { ...hints, layout });
  }
  if (ending === 'asc') return readEsriAscii(text, hints);
  if (['png', 'tif', 'tiff'].includes(ending))
    throw badElevation(
      `It is named as a ${ending === 'png' ? 'PNG' : 'TIFF'}, but does not begin as one. Save it again in that format.`,
    );
  throw new Refusal('unknown_format', `This kind of file cannot be imported. These can: ${IMPORTS}.`);
}
