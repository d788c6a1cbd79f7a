import { expect, test } from 'vitest';
import {
  admits,
  checkCorridor,
  compareMoments,
  contactOf,
  cornersOf,
  crossingOf,
  fitsIn,
  Grids,
  hexagon,
  hitsBox,
  portalBetween,
  square,
} from '../../src/geometry/index.ts';

const spec = { x: 0, y: 0, width: 1000, bottom: 0, top: 2000 };
const grid = {
  shape: 'square',
  x: 0,
  y: 0,
  z: 0,
  cellWidth: 1000,
  cellHeight: 2000,
  columns: 2,
  rows: 1,
  layers: 1,
};
const move = { from: [500, 580, 0], to: [2000, 580, 0], radius: 200, height: 1800 };
const box = { x0: 0, y0: 0, x1: 10, y1: 10, bottom: 0, top: 10 };
const gridsOf = (specs) => {
  const grids = new Grids();
  for (const [key, each] of Object.entries(specs)) grids.add(key, { ...grid, ...each });
  return grids;
};

test('two hexagons side by side share a face, which a body crosses one way at one exact moment', () => {
  const [west, east] = [hexagon(spec), hexagon({ ...spec, x: 1000 })];
  expect(cornersOf(west).join(' ')).toBe('500,0 1000,290 1000,870 500,1160 0,870 0,290');
  expect(contactOf(west, east)).toMatchObject({ kind: 'face', x0: 1000, y0: 290, y1: 870 });
  expect([290, 291].map((radius) => admits(portalBetween(west, east), { radius, height: 2000 }))).toEqual([
    true,
    false,
  ]);
  expect(compareMoments(crossingOf(move, west, east).first, { n: 1, d: 3 })).toBe(0);
  const far = hexagon({ ...spec, x: 1001 });
  expect([crossingOf(move, east, west), contactOf(west, far), portalBetween(west, far)]).toEqual([
    null,
    null,
    null,
  ]);
});

test('grids give their contacts and traces as values that later questions leave alone', () => {
  const grids = gridsOf({ a: {}, b: { x: 2000, isPresent: (column) => column === 0 } });
  const [short, long] = [2500, 3500].map((x) => grids.trace([500, 500, 0], [x, 500, 0]));
  expect(
    [short, long].map(({ cells, isCovered }) => [
      cells.map(({ key, column }) => key + column).join(),
      isCovered,
    ]),
  ).toEqual([
    ['a0,a1,b0', true],
    ['a0,a1,b0,b1', false],
  ]);
  expect(grids.contacts('b')).toMatchObject([
    { first: { key: 'a', column: 1 }, second: { key: 'b', column: 0 }, contact: { kind: 'face' } },
  ]);
  expect([grids.remove('b'), grids.contacts()]).toEqual([true, []]);
});

const FINE = { cellWidth: 2, columns: 200_000 };

test.each([
  [
    () => square({ ...spec, x: 0.5 }),
    'x must be a whole number of millimetres from -1024000 to 1024000, not 0.5.',
  ],
  [() => square({ ...spec, x: 1_023_500 }), "The cell's east side must be"],
  [() => square({ ...spec, width: 999 }), 'even number of millimetres, not 999'],
  [() => hexagon({ ...spec, width: 1002 }), 'multiple of 4 mm, not 1002'],
  [() => hexagon({ ...spec, top: 0 }), 'must be above its bottom'],
  [() => contactOf(spec, square(spec)), 'a must be a cell from square, hexagon or cellAt'],
  [() => admits(null, move), 'portal must be a portal from portalBetween, not null.'],
  [() => hitsBox({ ...move, radius: 0.2 }, box), 'radius must be a whole number of millimetres'],
  [() => hitsBox(move, { ...box, top: NaN }), 'top must be a whole number of millimetres'],
  [() => hitsBox(move, { ...box, x1: -1 }), 'must be no less than'],
  [() => fitsIn({ ...move, to: [0, 0] }, square(spec)), 'to must be [x, y, z].'],
  [() => fitsIn({ ...move, to: [0, 2e6, 0] }, square(spec)), 'The y of to must be'],
  [
    () => checkCorridor({ cells: [square(spec)], waypoints: [move.from, [1.5, 0, 0]], radius: 1, height: 1 }),
    'The x of waypoints[1]',
  ],
  [
    () => checkCorridor({ cells: [], waypoints: [], radius: 1, height: 1 }),
    'at least one cell and two waypoints',
  ],
  [() => gridsOf({ a: { shape: 'hex' } }), 'shape must be one of "square", "hexagon", not "hex".'],
  [() => gridsOf({ a: { columns: 2000 } }), 'within 1024000 of the origin'],
  [
    () => gridsOf({ a: {} }).cellAt({ key: 'a', column: 2, row: 0, layer: 0 }),
    'column must be a whole number from 0 to 1',
  ],
  [() => gridsOf({}).contacts('a'), 'There is no grid "a".'],
  [() => gridsOf({ a: FINE }).trace([0, 1, 1], [400_000, 1, 1]), 'more than the limit of 100000 cells'],
  [() => gridsOf({ a: FINE, b: FINE }).contacts(), 'more than the limit of 100000 contacts'],
])('bad input %# is refused: $1', (act, message) => {
  expect(act).toThrow(message);
});
