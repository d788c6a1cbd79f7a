import { init, NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { writeObj } from '../../src/formats/obj.ts';

await init();

/** The exported mesh, read back from its text. */
export function meshOf(mine) {
  const rows = writeObj(mine)
    .split('\n')
    .map((line) => line.split(' '));
  const numbers = (tag) => rows.filter(([first]) => first === tag).flatMap((row) => row.slice(1).map(Number));
  return { positions: numbers('v'), indices: numbers('f').map((index) => index - 1) };
}

/** Whether the real Recast, with its defaults but for the body and a lattice shifted by shares of a cell, joins two places. */
export function bakes({ positions, indices }, body, { cell, cellHeight, shift }, area, ends) {
  const [x0, y0, z0] = [
    area[0][0] - shift[0] * cell,
    area[0][2] - shift[2] * cellHeight,
    area[0][1] - shift[1] * cell,
  ];
  const voxels = (metres, size, round) => round(Math.round((1e6 * metres) / size) / 1e6);
  const { success, navMesh } = generateSoloNavMesh(positions, indices, {
    cs: cell,
    ch: cellHeight,
    walkableRadius: voxels(body.width / 2, cell, Math.ceil),
    walkableHeight: voxels(body.height, cellHeight, Math.ceil),
    walkableClimb: voxels(body.deckStep ?? 0.6, cellHeight, Math.floor),
    walkableSlopeAngle: 35,
    bounds: [
      [x0, y0, z0],
      [area[1][0], area[1][2], area[1][1]],
    ],
  });
  if (!success) return false;
  const query = new NavMeshQuery(navMesh);
  const [from, to] = ends.map(([x, y, z]) => ({ x, y: z, z: y }));
  const { path = [] } = query.computePath(from, to, { halfExtents: { x: 0.5, y: 0.5, z: 0.5 } });
  query.destroy();
  navMesh.destroy();
  const last = path.at(-1);
  return Boolean(last) && Math.hypot(last.x - to.x, last.y - to.y, last.z - to.z) < 0.7;
}
