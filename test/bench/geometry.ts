import { GCProfiler, getHeapStatistics } from 'node:v8';
import { anchorFits, sweepFits } from '../../src/core/geometry/clearance.ts';
import { emptyContact, findContact } from '../../src/core/geometry/contact.ts';
import { ContactCursor } from '../../src/core/geometry/contact-cursor.ts';
import { CorridorCursor } from '../../src/core/geometry/corridor.ts';
import { GridSet } from '../../src/core/geometry/grid-set.ts';
import { anchorsOf, compilePortal, emptyPortal } from '../../src/core/geometry/portal.ts';
import { hexagonTip } from '../../src/core/geometry/prism.ts';
import { emptySpan } from '../../src/core/geometry/span.ts';
import { emptySweep, sweepHitsBox } from '../../src/core/geometry/sweep.ts';
import { Tracer } from '../../src/core/geometry/tracer.ts';
import { traverse } from '../../src/core/geometry/traversal.ts';
import {
  contactOf,
  fitsIn,
  hexagon,
  meets,
  ONE,
  outlineOf,
  square,
  sweepOf,
  ZERO,
} from '../support/geometry-oracle.ts';
import { randomOf } from '../support/random.ts';
import { quantile, table, time, times } from './measure.ts';

const CASES = 256;
const QUERIES = 80 * CASES;
const NO_LIMITS = { grids: 1e6, addresses: 1e6, work: 1e6, intervals: 1e6 };

/** Two neighbours, squares or hexagons, of 1 m or of 400 m, and a body that moves within and between them. */
function randomCase(random, n) {
  const [shape, make] = n & 1 ? ['hexagon', hexagon] : ['square', square];
  const width = n & 2 ? 400_000 : 1000;
  const [x, y, top] = [random.int(-9e5, 0), random.int(-9e5, 0), 4 * width];
  const [dx, dy] = n & 1 ? [width / 2, 3 * hexagonTip(width)] : [width, 0];
  const [cell, next] = [make(x, y, width, 0, top), make(x + dx, y + dy, width, 0, top)];
  const within = (prism) => [prism.x0, prism.y0, 0].map((low) => low + random.int(width / 4, 0.75 * width));
  const [radius, height] = [random.int(width / 10, width / 3), width];
  const waypoints = [within(cell), within(next)];
  const portal = emptyPortal();
  compilePortal(cell, next, portal);
  const set = new GridSet();
  const spec = { shape, x, y, z: 0, cellWidth: width / 5, cellHeight: top, columns: 5, rows: 5, layers: 1 };
  set.add('a', spec);
  set.add('b', { ...spec, shape: 'square', x: x + width, isPresent: (column, row) => column !== row });
  const flanks = [make(x + dx - width, y + (dy || width), width, 0, top)];
  return {
    cell,
    next,
    above: make(x + width / 4, y + width / 5, width, top, 2 * top),
    post: square(x + 0.8 * width, y + (n & 1 ? 0.4 : 0.1) * width, width / 10, 0, top),
    portal,
    set,
    inside: sweepOf(within(cell), [portal.x, portal.y, 0], radius, height),
    across: sweepOf(...waypoints, radius, height),
    climb: sweepOf(within(cell), [...within(cell).slice(0, 2), top], radius >> 1, height),
    corridor: { cells: [cell, next], waypoints, radius, height, flanks },
  };
}

const [contact, made, span, move] = [emptyContact(), emptyPortal(), emptySpan(), emptySweep()];
const [corridors, contacts, tracer] = [new CorridorCursor(), new ContactCursor(), new Tracer()];
const kept = [null];

/** A name, a query, and the same question put to the tests' BigInt oracle, if it has one. */
const ROWS = [
  ['Contact', (c) => findContact(c.cell, c.next, contact), (c) => contactOf(c.cell, c.next)],
  ['Upright portal and anchors', (c) => compilePortal(c.cell, c.next, made) && anchorsOf(made, 9, 9, move)],
  ['Upright traversal', (c) => traverse(c.portal, c.cell, c.next, c.across, span)],
  [
    'Level portal and traversal',
    (c) => compilePortal(c.cell, c.above, made) && traverse(made, c.cell, c.above, c.climb, span),
  ],
  [
    'Sweep against a box',
    ({ across, post }) => sweepHitsBox(across, post.x0, post.y0, post.x1, post.y1, 0, post.top),
    ({ across, post }) => meets(across, outlineOf(post), 0, post.top),
  ],
  [
    'Sweep in a cell',
    (c) => sweepFits(c.cell, c.inside, null, c.portal, 'none'),
    ({ cell, inside, portal: { x0, y0, x1, y1, bottom, top } }) =>
      fitsIn(
        cell,
        inside,
        [ZERO, ONE],
        [
          {
            ends: [
              [x0, y0],
              [x1, y1],
            ],
            bottom,
            top,
          },
        ],
      ),
  ],
  ['Sweep with an allowance', (c) => sweepFits(c.cell, c.across, null, null, 'leave')],
  ['Anchor', ({ cell, portal, inside }) => anchorFits(cell, portal.x, portal.y, 0, inside.radius, 9, portal)],
  [
    'Corridor with flanks',
    (c) => {
      corridors.begin(c.corridor);
      return corridors.advance(99);
    },
  ],
  ['Contacts of two grids', (c) => contacts.begin(c.set) && contacts.advance(999, 999)],
  ['Trace', (c) => tracer.trace(c.set, c.across, NO_LIMITS)],
  [
    'Control: a new contact each time',
    (c) => {
      kept[0] = emptyContact();
      return findContact(c.cell, c.next, kept[0]);
    },
  ],
];

function run(query, cases, count) {
  for (let n = 0; n < count; n++) query(cases[n % CASES]);
}

/**
 * Bytes: the growth of the heap, plus whatever was collected meanwhile. No collection is forced first, since
 * the heap's size goes on changing for a while after one.
 */
function allocated(action) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  action();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) =>
    beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((all, collection) => all + freed(collection), grown);
}

function medianBytes(action) {
  const passes = Array.from({ length: 5 }, () => allocated(action));
  return quantile(passes, 0.5);
}

/** Microseconds a query, ours and the oracle's. The rows take turns, so that a busy spell slows them alike. */
function bestTimes(cases) {
  const best = ROWS.map(() => ({ ours: Infinity, slow: Infinity }));
  const each = (query, count) => time(() => run(query, cases, count)) / count;
  for (let round = 0; round < 40; round++) {
    ROWS.forEach(([, query, oracle], n) => {
      best[n].ours = Math.min(best[n].ours, each(query, 4 * CASES));
      if (oracle) best[n].slow = Math.min(best[n].slow, each(oracle, CASES));
    });
  }
  return best;
}

export function geometry() {
  const random = randomOf(1);
  const cases = Array.from({ length: CASES }, (_, n) => randomCase(random, n));
  // All are warmed before any is measured, so that shared code has seen every kind of input.
  for (let round = 0; round < 3; round++) for (const [, query] of ROWS) run(query, cases, QUERIES);
  const idle = medianBytes(() => {});
  const bytes = ROWS.map(([, query]) => medianBytes(() => run(query, cases, QUERIES)) - idle);
  const best = bestTimes(cases);
  table(
    `Warm geometry queries, ${QUERIES} of each (a contact takes ${(best[0].ours * 1000).toFixed(0)} ns)`,
    ['Query', 'Bytes a query', 'Time over a contact', 'BigInt over ours'],
    ROWS.map(([name, , oracle], n) => [
      name,
      (bytes[n] / QUERIES).toFixed(2),
      times(best[n].ours / best[0].ours),
      oracle ? times(best[n].slow / best[n].ours) : '',
    ]),
  );
}
