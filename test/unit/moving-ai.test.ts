import { expect, test } from 'vitest';
import { readMap, readScenarios } from '../../src/formats/moving-ai.ts';

const MAP = 'type octile\nheight 3\nwidth 4\nmap\n..@.\n.T..\nG...\n';
const SCEN = 'version 1\n0\tmy map.map\t4\t3\t0\t0\t3\t0\t6.41421356\n';
const read = (map, scenarios) => [readMap(map), readScenarios(scenarios, readMap(map))];

test('obstacles are void, and a scenario is two cells and a length', () => {
  const [map, scenarios] = read(MAP, SCEN);
  expect([...map.heights].map((height) => (Number.isNaN(height) ? '@' : height)).join('')).toBe(
    '00@00@000000',
  );
  expect(scenarios).toEqual([{ from: [0, 0], to: [3, 0], length: 6.41421356 }]);
});

test.each([
  ['CRLF and blank lines', (text) => text.replaceAll('\n', '\r\n\r\n')],
  ['upper case', (text) => text.toUpperCase()],
  ['lower case', (text) => text.toLowerCase()],
  ['a title', (text) => `Test arena\n${text}`],
  ['spaces', (text) => text.replaceAll('\t', '  ').replaceAll('\n', ' \n')],
  ['commas', (text) => text.replaceAll('\t', ',')],
  ['semicolons and decimal commas', (text) => text.replaceAll('\t', ';').replace('6.4', '6,4')],
  ['width before height', (text) => text.replace('height 3\nwidth 4', 'width 4\nheight 3')],
])('files with %s read like clean ones', (_name, change) => {
  expect(read(change(MAP), change(SCEN))).toEqual(read(MAP, SCEN));
});

test.each([
  [MAP.replace('.T..', '.T.'), SCEN, /Line 6: this row has 3 cells/],
  [MAP.replace('.T..', '.?..'), SCEN, /Line 6: "\?" in column 2/],
  [MAP.replace('G...\n', ''), SCEN, /Line 6: the file ends after 2 rows/],
  [`${MAP}....`, SCEN, /Line 8: there are more rows/],
  [MAP.replace('width 4', 'width four'), SCEN, /Line 3: width must be/],
  [MAP.replace('width 4', 'width 99999'), SCEN, /Line 3: .*1024/],
  [MAP.replace('width 4\n', ''), SCEN, /Line 2: the header ends without width/],
  [SCEN, SCEN, /Line 1: this is not a Moving AI map/],
  [MAP, MAP, /Line 1: this is not a Moving AI scenario/],
  [MAP, `${SCEN}0 a.map 4 3 0 0 4 0 1`, /Line 3: the goal 4,0 is outside the map/],
  [MAP, `${SCEN}0 a.map 4 3 0 0 1`, /Line 3: a scenario has 9 fields/],
  [MAP, `${SCEN}0 a.map 4 3 0 x 1 1 2`, /Line 3: "x" is not a whole number/],
  [MAP, 'version 1\nx\ta.map\t4\t3\t0\tx\t1\t1\t2', /Line 2/],
  [MAP, `${SCEN}0 a.map 8 8 0 0 1 0 1`, /Line 3: it is for a map of 8 by 8/],
])('a malformed file names its line (%#)', (map, scenarios, message) => {
  expect(() => read(map, scenarios)).toThrow(message);
});
