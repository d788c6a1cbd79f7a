import { Session } from '../../src/console/session.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { bakes, meshOf } from './bake.ts';

// One opening between a west and an east yard, as our check judges it and as Recast bakes its export.

const WEST = 'floor rect:-7,-4;0,4 z:0';
const across = (from, to, more = 'height:3') => `wall from:0,${from} to:0,${to} z:0 ${more}`;
const pillars = (width, height) =>
  [-8, width].map((y) => `terrain rect:-2,${y};2,${y < 0 ? 0 : 8} height:${height}`);
const flight = (order, width, rise, run) => ({
  lines: [
    `${order} at:-1,0 z:0 to:${rise} width:${width}`,
    `floor rect:${run - 1},-3;${run + 4},4 z:${rise}`,
  ],
  to: [run + 2, 0.25, rise],
});

const KINDS = {
  'gap in a wall': [[0.5, 1, 1.5, 2], (width) => ({ lines: [across(-8, 0), across(width, 8)] })],
  corridor: [
    [0.5, 1, 1.5],
    (width) => ({
      lines: [across(-8, 0), across(width, 8), ...[0, width].map((y) => `wall from:0,${y} to:3,${y} z:0`)],
    }),
  ],
  door: [[1], () => ({ lines: [WEST, across(-8, 8), 'door from:0,0 to:0,1 z:0'] })],
  catwalk: [
    [0.5, 1, 1.5, 2],
    (width) => ({ lines: ['terrain rect:-2,-8;2,8 height:-4', `floor rect:-2,0;2,${width} z:0`] }),
  ],
  stairs: [[0.5, 1, 1.5], (width) => flight('stairs', width, 2.5, 2.5)],
  'deck ramp': [[0.5, 1, 1.5], (width) => flight('deck_ramp', width, 1, 4)],
  threshold: [
    [0.1, 0.2, 0.25, 0.3],
    (rise) => ({
      lines: [`terrain rect:-8,-8;8,8 height:${-rise}`, 'floor rect:0,-4;7,4 z:0'],
      from: [-5, 0.25, -rise],
    }),
  ],
  lintel: [[2, 2.5], (z) => ({ lines: [`wall from:0,-8 to:0,8 z:${z}`] })],
  'rock slot': [[2, 3, 4], (width) => ({ lines: pillars(width, 4), as: 't1' })],
  ramp: [
    [3, 5],
    (width) => ({
      lines: ['terrain rect:4,-8;8,8 height:-3', `build_ramp start:-3,0 end:4,0 width:${width}`],
      as: 't2',
      to: [6, 0.25, -3],
    }),
  ],
  causeway: [[3, 4], (width) => ({ lines: pillars(width, -4), as: 't3' })],
};

/** A row for each opening, cell size and shift: what the check said (`error`, `warning` or `pass`), and whether Recast joined the yards. */
export async function bakeOpenings(cells, shifts) {
  const rows = [];
  for (const [kind, [sizes, layOut]] of Object.entries(KINDS)) {
    for (const size of sizes) {
      const { lines, as = 'walker', from = [-5, 0.25, 0], to = [5, 0.25, 0] } = layOut(size);
      const session = new Session({}, SHIPPED_PACK);
      for (const line of [
        'new flat size:16 crew:none build:instant cash:99999',
        'rally at:-5,0',
        ...lines,
        `route from:${from} to:${to} as:${as}`,
        'expect found == true',
      ]) {
        const reply = await session.run(line);
        if (!reply.ok) throw new Error(`${kind} ${size}: ${line}: ${reply.message}`);
      }
      const mesh = meshOf(session.mine);
      const body = session.mine.content.rules.bodies[as];
      for (const cell of cells) {
        const { codes, openings } = await session.run(`check cell:${cell} as:${as}`);
        const said = codes.some((code) => code.startsWith('opening_'))
          ? 'error'
          : codes.includes('recast_stricter')
            ? 'warning'
            : 'pass';
        const verdict =
          ['closed', 'marginal'].find((each) => openings.some((opening) => opening.verdict === each)) ??
          'open';
        for (const shift of shifts) {
          const joined = bakes(
            mesh,
            body,
            { cell, cellHeight: 0.05, shift },
            [
              [-8, -8, -5],
              [8, 8, 7],
            ],
            [from, to],
          );
          rows.push({ kind, size, cell, shift, said, verdict, joined });
        }
      }
    }
  }
  return rows;
}
