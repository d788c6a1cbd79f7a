import { decimal } from '../core/base/decimal.ts';
import { MAX_SITE } from '../core/base/limits.ts';
import { counted, quoted } from '../core/base/wording.ts';
import type { Plan } from '../core/geometry/plane.ts';
import type { HeightGrid } from '../core/terrain/site.ts';
import { badLine, linesOf } from './lines.ts';

const PASSABLE = '.GS';
const IMPASSABLE = '@OTW';

/** One query of a scenario file. Cells count from the map's top-left corner. */
export interface Scenario {
  from: Plan;
  to: Plan;
  /** The published length of the shortest route. */
  length: number;
}

/** A Moving AI map as level ground, with void for its obstacles. */
export function readMap(text: string): HeightGrid {
  const bad = (line: number, problem: string): Error => badLine('bad_map', line, problem);
  const lines = linesOf(text);
  const size = { width: 0, height: 0 };
  let last = 1;
  for (let line = lines.next().value; !/^map$/i.test(line?.text); line = lines.next().value) {
    if (!line)
      throw bad(
        last,
        'this is not a Moving AI map, which has lines for height, width and "map" before its rows',
      );
    const [, key, value] = /^(width|height)\b[\s:=]*(.*)/i.exec(line.text) ?? [];
    if (key === undefined) continue;
    last = line.number;
    const cells = decimal(value);
    if (!Number.isInteger(cells) || cells < 1)
      throw bad(last, `${key} must be a whole number above 0, not ${quoted(value)}`);
    if (cells > MAX_SITE)
      throw badLine('too_large', last, `${key} is ${cells}, and a site is ${MAX_SITE} m a side at most`);
    size[key.toLowerCase() as keyof typeof size] = cells;
  }
  const { width, height } = size;
  if (width === 0 || height === 0)
    throw bad(last, `the header ends without ${width === 0 ? 'width' : 'height'}`);
  const heights = new Float64Array(width * height);
  let y = 0;
  for (const { number, text: row } of lines) {
    last = number;
    if (y === height) throw bad(last, `there are more rows than the height, which is ${height}`);
    if (row.length !== width)
      throw bad(last, `this row has ${counted(row.length, 'cell')}, but the width is ${width}`);
    for (let x = 0; x < width; x++) {
      const sign = row[x].toUpperCase();
      if (IMPASSABLE.includes(sign)) heights[y * width + x] = Number.NaN;
      else if (!PASSABLE.includes(sign))
        throw bad(last, `${quoted(row[x])} in column ${x + 1} is none of ${PASSABLE}${IMPASSABLE}`);
    }
    y++;
  }
  if (y < height) throw bad(last, `the file ends after ${counted(y, 'row')}, but the height is ${height}`);
  return { width, height, heights };
}

function isHeading(line: string): boolean {
  return !/^"?[\d-]/.test(line) && line.split(/[\s,;]+/).filter((field) => decimal(field) >= 0).length < 4;
}

/** The queries of a scenario file, each checked against the map that it is for. */
export function readScenarios(text: string, map: HeightGrid): Scenario[] {
  const bad = (line: number, problem: string): Error => badLine('bad_scenario', line, problem);
  const scenarios: Scenario[] = [];
  for (const { number, text: line } of linesOf(text)) {
    // A version line, a title or a row of column names may come first.
    if (line.startsWith('#') || /^[\s,;]*$/.test(line) || (scenarios.length === 0 && isHeading(line)))
      continue;
    const plain = line.replaceAll('"', '');
    const fields = /[;\t]|\d \d/.test(plain)
      ? plain.replace(/(\d),(\d)/g, '$1.$2').split(/[\s;]+/)
      : plain.split(/[\s,]+/);
    if (fields.at(-1) === '') fields.pop();
    if (fields.length < 9) {
      throw bad(
        number,
        `a scenario has 9 fields (bucket, map, width, height, start x and y, goal x and y, length), and this has ${fields.length}`,
      );
    }
    // Counted from the end, since the map's name may hold spaces.
    const values = fields.slice(-7).map((field, n) => {
      const value = decimal(field);
      if (n < 6 ? Number.isInteger(value) : Number.isFinite(value)) return value;
      throw bad(number, `${quoted(field)} is not a ${n < 6 ? 'whole ' : ''}number`);
    });
    const [width, height, startX, startY, goalX, goalY, length] = values;
    for (const [end, x, y] of [
      ['start', startX, startY],
      ['goal', goalX, goalY],
    ] as const) {
      if (x >= 0 && x < map.width && y >= 0 && y < map.height) continue;
      throw badLine(
        'outside_area',
        number,
        `the ${end} ${x},${y} is outside the map, which is ${map.width} by ${map.height}`,
      );
    }
    if (width !== map.width || height !== map.height) {
      throw bad(
        number,
        `it is for a map of ${width} by ${height}, and this one is ${map.width} by ${map.height}`,
      );
    }
    scenarios.push({ from: [startX, startY], to: [goalX, goalY], length });
  }
  if (scenarios.length === 0 && !/^\s*version\b.*\s*$/i.test(text))
    throw bad(1, 'this is not a Moving AI scenario file');
  return scenarios;
}
