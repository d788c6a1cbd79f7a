import { describe, expect, test } from 'vitest';
import { anchorFits, sweepFits } from '../../src/core/geometry/clearance.ts';
import { emptyContact, findContact } from '../../src/core/geometry/contact.ts';
import { admits, anchorsOf, compilePortal, emptyPortal } from '../../src/core/geometry/portal.ts';
import { emptyPrism } from '../../src/core/geometry/prism.ts';
import { emptySpan } from '../../src/core/geometry/span.ts';
import { emptySweep, sweepHitsBox } from '../../src/core/geometry/sweep.ts';
import { traverse } from '../../src/core/geometry/traversal.ts';
import { hexagon, square, sweepOf } from '../support/geometry-oracle.ts';

const cube = (x, y, bottom = 0, top = bottom + 3000) => square(x, y, 1000, bottom, top);
const [cell, east, south, above] = [cube(0, 0), cube(1000, 0), cube(0, 1000), cube(0, 0, 3000)];
/** Points are written "x,y,z". */
const walk = (from, to, radius = 200, height = 1800) =>
  sweepOf(from.split(',').map(Number), to.split(',').map(Number), radius, height);

function portalOf(from, to) {
  const portal = emptyPortal();
  return compilePortal(from, to, portal) ? portal : null;
}

describe('prisms and contacts', () => {
  test('a hexagon has whole corners in order, and room for a circle of half its width', () => {
    const prism = hexagon(0, 0, 1000, 0, 3000);
    expect([...prism.xs]).toEqual([500, 1000, 1000, 500, 0, 0, 500]);
    expect([...prism.ys]).toEqual([0, 290, 870, 1160, 870, 290, 0]);
    expect([500, 501].map((radius) => anchorFits(prism, 500, 580, 0, radius, 1, null))).toEqual([
      true,
      false,
    ]);
    expect(prism.inradius).toBe(500);
  });

  test('a cell that cannot be halved, or has no volume, is refused', () => {
    for (const side of [999, 0, -2, 2.5, NaN]) expect(() => square(0, 0, side, 0, 2)).toThrow(/even number/);
    for (const width of [1002, 0, NaN]) expect(() => hexagon(0, 0, width, 0, 2)).toThrow(/multiple of 4/);
    expect(() => cube(0, 0, 5, 5)).toThrow(/above its bottom/);
  });

  test.each([
    ['square', square],
    ['hexagon', hexagon],
  ])('a %s between millimetres is refused, not rounded', (_, make) => {
    for (const flaw of [0.5, NaN, Infinity, 2 ** 32]) {
      expect(() => make(flaw, 0, 1000, 0, 2)).toThrow(/whole millimetres/);
      expect(() => make(0, flaw, 1000, 0, 2)).toThrow(/whole millimetres/);
      expect(() => make(0, 0, 1000, -flaw, 2)).toThrow(/whole millimetres/);
      expect(() => make(0, 0, 1000, 0, flaw)).toThrow(/whole millimetres/);
    }
  });

  test.each([
    ['separated', '1 mm apart', cube(1001, 0)],
    ['point', 'corner to corner', cube(1000, 1000, 3000)],
    ['edge', 'diagonally adjacent', cube(1000, 1000)],
    ['edge', 'a step up and across', cube(1000, 0, 3000)],
    ['edge', 'touching at the tip of a hexagon', hexagon(0, 1000, 1000, 0, 3000)],
    ['separated', "meeting only in the corner of a hexagon's box", hexagon(900, 900, 1000, 0, 3000)],
    ['face', 'side by side for 1 mm', cube(1000, 999)],
    ['face', 'stacked', above],
    ['overlap', '1 mm into each other', cube(999, 0)],
  ])('the contact is "%s" for cells %s, and only a face is a portal', (kind, _, other) => {
    expect(findContact(cell, other, emptyContact())).toBe(kind);
    expect(portalOf(cell, other) !== null).toBe(kind === 'face');
  });
});

describe('portals', () => {
  test('capacity is rounded down to what the shared face holds', () => {
    const portal = portalOf(cell, cube(1000, 399, 500));
    expect(portal).toMatchObject({ y0: 399, y1: 1000, maxRadius: 300, maxHeight: 2500 });
    expect([admits(portal, 300, 2500), admits(portal, 301, 2500), admits(portal, 300, 2501)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('a sliver of a face admits nobody', () => {
    for (const other of [cube(1000, 999), cube(999, 0, 3000), hexagon(0, 999, 1000, 3000, 6000)])
      expect(admits(portalOf(cell, other), 1, 1)).toBe(false);
  });

  test('the anchors of an upright portal are one point, on the higher floor', () => {
    const move = emptySweep();
    anchorsOf(portalOf(cell, cube(1000, 0, 200)), 200, 1800, move);
    expect(move).toEqual(walk('1000,500,200', '1000,500,200'));
  });

  test('the anchors of a level portal put the body wholly on either side, in the order of travel', () => {
    const [up, down] = [emptySweep(), emptySweep()];
    anchorsOf(portalOf(cell, above), 200, 1800, up);
    anchorsOf(portalOf(above, cell), 200, 1800, down);
    expect([up, down]).toEqual([walk('500,500,1200', '500,500,3000'), walk('500,500,3000', '500,500,1200')]);
    expect(anchorsOf(portalOf(cell, above), 501, 1800, up)).toBe(false);
  });
});

describe('clearance', () => {
  const fits = (sweep, entry = null, exit = null) => sweepFits(cell, sweep, entry, exit, 'none');
  const enters = (sweep) => sweepFits(cell, sweep, null, null, 'enter');
  const leaves = (sweep) => sweepFits(cell, sweep, null, null, 'leave');

  test('a body may touch wall, floor and ceiling, but not pass them by 1 mm', () => {
    expect(fits(walk('200,200,0', '800,800,1200'))).toBe(true);
    for (const to of ['801,800,0', '800,199,0', '800,800,-1', '800,800,1201'])
      expect(fits(walk('200,200,0', to))).toBe(false);
  });

  test('the whole aperture is open, up to its jambs', () => {
    const door = portalOf(cell, cube(1000, 400));
    const stands = (y) => anchorFits(cell, 1000, y, 0, 200, 1800, door);
    expect([599, 600, 800, 801].map(stands)).toEqual([false, true, true, false]);
    expect(anchorFits(cell, 1000, 700, 0, 200, 1800, null)).toBe(false);
  });

  test('a corner is solid even between two openings', () => {
    const doors = [portalOf(east, cell), portalOf(cell, south)];
    // The line passes 240 mm from the corner; its ends are 300 mm and 400 mm away.
    const cuts = (radius) => fits(walk('1000,700,0', '600,1000,0', radius), ...doors);
    expect([240, 241].map(cuts)).toEqual([true, false]);
  });

  test("a portal's height counts only while the body is in its aperture", () => {
    const door = portalOf(cell, cube(1000, 0, 600));
    expect(fits(walk('200,500,0', '1000,500,800'), door)).toBe(true);
    expect(fits(walk('200,500,0', '1000,500,799'), door)).toBe(false);
  });

  test('two openings one above the other keep their own heights', () => {
    const doors = [portalOf(cube(1000, 0, 0, 1500), cell), portalOf(cell, cube(1000, 0, 1500, 3000))];
    const moves = (from, to) => fits(walk(from, to, 200, 1000), ...doors);
    expect([moves('1000,500,0', '1000,500,500'), moves('1000,500,1500', '1000,500,2000')]).toEqual([
      true,
      true,
    ]);
    expect(moves('1000,500,501', '1000,500,501')).toBe(false);
    expect(moves('1000,500,0', '1000,500,1500')).toBe(false);
    // By way of a point clear of the wall, it can change from one to the other.
    expect([
      moves('1000,500,0', '800,500,0'),
      moves('800,500,0', '800,500,1500'),
      moves('800,500,1500', '1000,500,1500'),
    ]).toEqual([true, true, true]);
  });

  test('two openings side by side keep their own heights', () => {
    const doors = [square(1000, 0, 500, 0, 2000), square(1000, 500, 500, 1000, 3000)].map((other) =>
      portalOf(cell, other),
    );
    const stands = (at) => fits(walk(at, at), ...doors);
    expect(['1000,250,0', '1000,750,1000'].map(stands)).toEqual([true, true]);
    expect(['1000,250,1000', '1000,750,0', '1000,301,0'].map(stands)).toEqual([false, false, false]);
  });

  test('a body passes a ceiling only within the hatch', () => {
    const hatch = portalOf(cell, square(0, 0, 600, 3000, 6000));
    const climbs = (x, z) => fits(walk(`${x},300,0`, `${x},300,${z}`), null, hatch);
    expect([climbs(400, 3000), climbs(401, 1200)]).toEqual([true, true]);
    expect([climbs(401, 1201), climbs(400, 3001)]).toEqual([false, false]);
    expect(fits(walk('400,300,0', '400,300,3000'))).toBe(false);
  });

  test('a hatch in the ceiling does not open the floor', () => {
    const sinks = (hatch) => fits(walk('500,500,0', '500,500,-1'), null, hatch);
    expect([cube(0, 0, -3000), above].map((other) => sinks(portalOf(cell, other)))).toEqual([true, false]);
  });

  test.each([
    ['a storey up', above, cube(1000, 0, 3000)],
    ['between the next two storeys', above, cube(0, 0, 6000)],
    ['across its middle', square(0, 0, 500, 0, 3000), square(500, 0, 500, 0, 3000)],
  ])("a portal %s is not one of a cell's own, and fails the check", (_, from, to) => {
    const portal = portalOf(from, to);
    expect([admits(portal, 200, 1800), fits(walk('500,500,0', '500,500,0'), portal)]).toEqual([true, false]);
  });

  test('an allowance lets a body through one side, in one direction', () => {
    const [inward, outward] = [walk('-700,200,0', '500,200,0'), walk('500,200,0', '-700,200,0')];
    expect([enters(inward), leaves(inward), fits(inward)]).toEqual([true, false, false]);
    expect([enters(outward), leaves(outward), fits(outward)]).toEqual([false, true, false]);
    expect(enters(walk('-700,199,0', '500,199,0'))).toBe(false);
  });

  test.each([
    ['through a corner', '-500,-500,0', '500,500,0'],
    ['along a side', '0,300,0', '0,700,0'],
    ['through the ceiling', '500,500,3500', '500,500,0'],
    ['through the floor', '500,500,-500', '500,500,0'],
    ['right across the cell', '-500,500,0', '1500,500,0'],
    ['that only reaches the side', '-500,500,0', '0,500,0'],
    ['of no length', '0,500,0', '0,500,0'],
  ])('an allowance does not cover a move %s', (_, from, to) => {
    expect([enters(walk(from, to, 1)), leaves(walk(to, from, 1))]).toEqual([false, false]);
  });

  test('a body without size, a fraction of a millimetre, an unset cell or a foreign portal fails', () => {
    const sound = walk('500,500,0', '500,500,0');
    expect(fits(sound)).toBe(true);
    for (const flaw of [{ radius: 0 }, { height: 0 }, { radius: 1.5 }, { x0: 500.5 }, { z1: NaN }])
      expect(fits({ ...sound, ...flaw })).toBe(false);
    expect(enters({ ...sound, x0: -1_024_001 })).toBe(false);
    expect(sweepFits(emptyPrism(), sound, null, null, 'none')).toBe(false);
    expect(fits(sound, portalOf(east, cube(2000, 0)))).toBe(false);
    expect(fits(sound, portalOf(cell, cube(1000, 900)))).toBe(false);
  });

  test('a body without size, or at no place, hits every box', () => {
    const hits = (flaw) => sweepHitsBox({ ...walk('0,0,0', '0,0,0'), ...flaw }, 9000, 9000, 9001, 9001, 0, 1);
    expect([{}, { radius: 0 }, { height: 0 }].map(hits)).toEqual([false, true, true]);
    for (const field of ['x0', 'y0', 'z0', 'x1', 'y1', 'z1'])
      expect([NaN, Infinity].map((value) => hits({ [field]: value }))).toEqual([true, true]);
  });
});

describe('traversal', () => {
  function when(from, to, sweep, portal = portalOf(from, to)) {
    const span = emptySpan();
    return traverse(portal, from, to, sweep, span) ? [span.first, span.last].map(({ n, d }) => n / d) : null;
  }

  test('an upright portal is crossed at one moment, and only forwards', () => {
    const sweep = walk('500,500,0', '1250,500,0');
    expect(when(cell, east, sweep)).toEqual([2 / 3, 2 / 3]);
    expect(when(east, cell, sweep)).toBe(null);
  });

  test('a move short of an aperture, beside it, along it or too high does not cross it', () => {
    expect(when(cell, east, walk('500,500,0', '1000,500,1200'))).toEqual([1, 1]);
    for (const to of ['999,500,0', '1000,1001,0', '1000,-1,0', '1000,500,1201'])
      expect(when(cell, east, walk('500,500,0', to))).toBe(null);
    expect(when(cell, east, walk('1000,300,0', '1000,700,0'))).toBe(null);
  });

  test('a level portal is crossed from when the body reaches it until it has passed', () => {
    expect(when(cell, above, walk('500,500,0', '500,500,4000'))).toEqual([0.3, 0.75]);
    expect(when(above, cell, walk('500,500,4000', '500,500,0'))).toEqual([0.25, 0.7]);
    expect(when(cell, above, walk('500,500,0', '500,500,2999'))).toBe(null);
  });

  test('a body too wide for a portal, without size or between millimetres does not cross it', () => {
    const crosses = (flaw) => when(cell, east, { ...walk('500,500,0', '1500,500,0', 500), ...flaw });
    expect(crosses({})).toEqual([0.5, 0.5]);
    expect([{ radius: 501 }, { height: 0 }, { y1: 500.5 }].map(crosses)).toEqual([null, null, null]);
  });

  test('a portal made before a cell changed is refused', () => {
    const lowered = cube(1000, 0, 0, 2999);
    expect(when(cell, lowered, walk('500,500,0', '1500,500,0'), portalOf(cell, east))).toBe(null);
  });
});
