// Writes the Tiled project, tileset and template map, to assets/tiled or to the folder given.
import { mkdirSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';

register('./load-typescript.mjs', import.meta.url);
const { newMine } = await import('../src/core/game/new-game.ts');
const { eachCell, rectAt } = await import('../src/core/geometry/plane.ts');
const { columnIndex } = await import('../src/core/state/terrain.ts');
const { mapOf, terrainLayers } = await import('../src/formats/tiled/export.ts');
const { projectFiles } = await import('../src/formats/tiled/project.ts');

const FOLDER = process.argv[2] ?? 'assets/tiled';

const { world, content } = newMine({ site: 'flat', size: 64, crew: 'none' });
const { terrain } = world;
const level = (rect, metres) =>
  eachCell(rect, (x, y) => {
    terrain.heights[columnIndex(terrain, x, y)] = 1000 * metres;
  });
level(rectAt([-10, 14], 20, 14), -5);
level(rectAt([16, -32], 16, 12), 5);
terrain.paint = [
  { rock: 'gold', bench: 2, rect: rectAt([-6, 19], 12, 7) },
  { rock: 'copper', bench: 1, rect: rectAt([10, 14], 12, 14) },
];

const thing = (layer, type, shape, points, values = {}) => ({ layer, type, shape, points, values });
const box = (x, y, width, depth) => [
  [x, y],
  [x + width, y],
  [x + width, y + depth],
  [x, y + depth],
];
const crew = ['shotfirer', 'rig-t1', 'digger-t1', 'hauler-t1', 'hauler-t1'];
const things = [
  thing(
    'Ramps',
    'ramp',
    'polyline',
    [
      [0.5, 0.5],
      [0.5, 14.5],
    ],
    { width: 5 },
  ),
  thing('Ramps', 'rubble', 'rect', box(-8, 22, 6, 4), { copper: 4000 }),
  thing('Camp', 'building', 'rect', box(-22, -6, 7, 5), { kind: 'crusher' }),
  thing('Camp', 'building', 'rect', box(14, -8, 6, 6), { kind: 'dump' }),
  thing('Camp', 'room', 'rect', box(-20, -22, 6, 4), { finish: 'planks' }),
  thing('Camp', 'object', 'rect', box(-19, -21, 1, 1), { kind: 'table' }),
  ...crew.map((kind, n) => thing('Crew', 'crew', 'point', [[4 * n - 7.5, -11.5]], { kind })),
  thing('Level', 'flag', 'point', [[0.5, -6.5]]),
  thing('Level', 'goal', 'point', [[-29.5, -29.5]], { ore: 150 }),
];
const properties = {
  name: 'Template',
  budget: 10000,
  ore: 'painted',
  hints: 'The crew will haul the rubble up the ramp.\nThere is gold under the floor of the pit.',
};

mkdirSync(FOLDER, { recursive: true });
const map = mapOf(terrain.box, properties, terrainLayers(terrain, terrain.box, content), things, content);
for (const [name, bytes] of Object.entries(projectFiles('template.tmx', map, content)))
  writeFileSync(`${FOLDER}/${name}`, bytes);
