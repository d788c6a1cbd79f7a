import { readFileSync } from 'node:fs';
import { convertIndexedToRgb, decode, encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { chance } from '../../src/core/base/chance.ts';
import { packOf } from '../../src/core/game/packs.ts';
import { areaOf, eachCell, grow, rectAt } from '../../src/core/geometry/plane.ts';
import { levelOf } from '../../src/core/levels/capture.ts';
import { columnIndex, Ground, heightAt } from '../../src/core/state/terrain.ts';
import { writeProject } from '../../src/formats/tiled/project.ts';
import { Changes } from '../../src/look/changes.ts';
import { bakeFaces } from '../../src/look/faces.ts';
import { lightOn } from '../../src/look/light.ts';
import { Patch } from '../../src/look/patch.ts';
import { Shadows } from '../../src/look/shadows.ts';
import { Row, readSheet, sheetOf } from '../../src/look/sheet.ts';
import { Surface } from '../../src/look/surface.ts';
import { LAYERS, layTiles } from '../../src/look/tiles.ts';
import { EMPTY as NO_TILE, Tileset } from '../../src/look/tileset.ts';
import { play, playFixed } from '../support/play.ts';

const FLAT = 'new flat size:64 crew:none';
const DENSITY = 8;
const SHIPPED_SHEET = readFileSync('assets/tiles/ground.png');

/** A flat site, cut to the height that a function gives for the middle of each cell. */
async function shaped(heightOf) {
  const { mine } = await play(FLAT);
  const { terrain } = mine.world;
  eachCell(terrain.box, (x, y) => {
    const index = columnIndex(terrain, x, y);
    terrain.heights[index] = Math.round(1000 * heightOf(x + 0.5, y + 0.5));
    if (terrain.heights[index] !== 0) terrain.ground[index] = Ground.Cut;
  });
  return mine;
}

/** Says whether a place is drawn as a face. */
function facesOf(mine) {
  const { box } = mine.world.terrain;
  const texels = bakeFaces(new Surface(mine), box, DENSITY);
  const [across, texelOf] = [DENSITY * (box.x1 - box.x0), (metres) => Math.floor(DENSITY * metres)];
  return (x, y) => texels?.[4 * (texelOf(y - box.y0) * across + texelOf(x - box.x0)) + 3] > 128;
}

/** The distances from the origin, along a bearing, that are drawn as a face. */
function crossing(isFace, angle) {
  const radii = Array.from({ length: 600 }, (_, n) => n / 20);
  return radii.filter((radius) => isFace(radius * Math.cos(angle), radius * Math.sin(angle)));
}

test('a round wall is drawn round, where its cells step in and out by most of a metre', async () => {
  const mine = await shaped((x, y) => (Math.hypot(x, y) < 18 ? -5 : 0));
  const isFace = facesOf(mine);
  const isHigh = (x, y) => heightAt(mine.world.terrain, Math.floor(x), Math.floor(y)) === 0;
  const angles = Array.from({ length: 360 }, (_, n) => (n * Math.PI) / 180);
  const spread = (test) => {
    const radii = angles.map((angle) => crossing(test, angle)[0]);
    return Math.max(...radii) - Math.min(...radii);
  };
  expect(spread(isHigh)).toBeGreaterThan(0.9);
  expect(spread(isFace)).toBeLessThan(0.5);
});

test('a higher face is drawn wider, and a slope as no face', async () => {
  const widths = [];
  for (const height of [1, 5, 10, 25])
    widths.push(crossing(facesOf(await shaped((x) => (x < 10 ? -height : 0))), 0).length / 20);
  expect(widths[0]).toBeGreaterThan(0.3);
  for (const n of [1, 2, 3]) expect(widths[n]).toBeGreaterThan(widths[n - 1] + 0.4);
  expect(crossing(facesOf(await shaped((x) => Math.max(0, 0.8 * (x - 5)))), 0)).toEqual([]);
});

test('each bench has a face of its own, even between berms of 2 m', async () => {
  const isFace = facesOf(
    await shaped((x, y) => -5 * Math.max(0, Math.min(6, Math.ceil((24 - Math.hypot(x, y)) / 2.4)))),
  );
  for (let angle = 0; angle < 6.28; angle += 0.1) {
    const radii = crossing(isFace, angle);
    expect(radii.filter((radius, n) => !(radius - radii[n - 1] < 0.07))).toHaveLength(6);
  }
});

test('smoothing hides no pillar and no slot', async () => {
  const isFace = facesOf(await shaped((x, y) => (x === 5.5 && y === 5.5 ? 2 : x === -9.5 ? -2 : 0)));
  expect([isFace(5.5, 5.5), isFace(-9.5, 3), isFace(0, 0)]).toEqual([true, true, false]);
});

test('the walls of a deep and narrow road leave the middle of it in sight', { tags: 'long' }, async () => {
  const { mine } = await playFixed(`new level:deep-spiral
    ramp spiral from:-10,-9 grade:23 width:3
    tick 600`);
  const { terrain } = mine.world;
  const isFace = facesOf(mine);
  const isRoad = (x, y) => terrain.ground[columnIndex(terrain, x, y)] === Ground.Road;
  const middles = [];
  eachCell(
    terrain.box,
    (x, y) => [-1, 0, 1].every((i) => [-1, 0, 1].every((j) => isRoad(x + i, y + j))) && middles.push([x, y]),
  );
  expect(middles.length).toBeGreaterThan(40);
  expect(middles.filter(([x, y]) => isFace(x + 0.5, y + 0.5))).toEqual([]);
});

test('a wall shades the ground to its south-east, for as far as it is high', async () => {
  for (const height of [5, 20]) {
    const shadows = new Shadows(
      (await shaped((x, y) => (x > -10 && y > -10 && x < 25 && y < 25 ? -height : 0))).world.terrain,
    );
    // The ray falls 1.15 m across each cell.
    const end = -10 + Math.round(height / 1.15);
    expect([-9, end - 3, end + 2, 23, -13].map((n) => Math.round(shadows.at(n, n)))).toEqual([1, 1, 0, 0, 0]);
  }
});

test('each bench down is darker, and a heap is lighter than the plain', async () => {
  const lights = [];
  for (const height of [10, 0, -5, -10, -20, -40]) {
    const surface = new Surface(await shaped((x, y) => (Math.hypot(x, y) < 20 ? height : 0)));
    lights.push(lightOn(surface, surface.at(0, 0), 0, 0, 0));
  }
  for (let n = 1; n < lights.length; n++) expect(lights[n]).toBeLessThan(lights[n - 1] - 0.04);
  expect(lights.at(-1)).toBeGreaterThan(0.55);
});

/** Keeps a picture up to date from the changes alone. `redraw` gives the cells that it drew, and `faults` where it differs from a new picture. */
function follower(mine) {
  const { terrain } = mine.world;
  const tileset = new Tileset(sheetOf(mine.pack));
  const draw = (picture, surface, shadows, tiled, faced) => {
    for (const rect of tiled) {
      const patch = new Patch(surface, rect);
      const layers = Object.keys(LAYERS).map((name) => layTiles(patch, tileset, name));
      let n = 0;
      eachCell(rect, (x, y) => {
        const shadow = shadows.at(x, y);
        picture.set(
          `${x},${y}`,
          `${layers.map((tiles) => tiles[n])} ${shadow} ${lightOn(surface, patch.at(x, y), x, y, shadow)}`,
        );
        n++;
      });
    }
    for (const rect of faced) {
      const texels = bakeFaces(surface, rect, 2);
      let at = 0;
      eachCell({ x0: 2 * rect.x0, y0: 2 * rect.y0, x1: 2 * rect.x1, y1: 2 * rect.y1 }, (i, j) => {
        picture.set(`face ${i},${j}`, `${texels?.subarray(at, at + 4) ?? [0, 0, 0, 0]}`);
        at += 4;
      });
    }
    return picture;
  };
  const whole = () => draw(new Map(), new Surface(mine), new Shadows(terrain), [terrain.box], [terrain.box]);
  const live = new Surface(mine);
  const [kept, changes] = [whole(), new Changes(live, terrain.box)];
  mine.listeners.add((event) => event.kind === 'changed' && changes.heard.add(event.rect));
  return {
    redraw() {
      changes.takeIn();
      const [tiled, faced] = [changes.tiles, changes.faces].map((due) => [...due.within(terrain.box)]);
      draw(kept, live, changes.shadows, tiled, faced);
      return tiled.reduce((sum, rect) => sum + areaOf(rect), 0);
    },
    faults: () => [...whole()].filter(([key, value]) => kept.get(key) !== value),
  };
}

test('drawing only what changes gives the picture that drawing it all would', async () => {
  const game = await play('new generated seed:3 size:64 crew:none\nedit');
  const picture = follower(game.mine);
  let redrawn = 0;
  for (let edit = 0; edit < 24; edit++) {
    const [x, y, width, depth] = [50, 50, 9, 9].map((most, n) => Math.floor(most * chance(7, edit, n)));
    const rect = `rect:${x - 30},${y - 30};${x - 29 + width},${y - 29 + depth}`;
    const height = Math.floor(24 * chance(8, edit)) - 14;
    await game.must(
      edit % 4 < 3
        ? `terrain ${rect} height:${height}`
        : `paint gold rect:-30,${y - 30};30,${y - 22} bench:1`,
    );
    redrawn += picture.redraw();
  }
  expect(picture.faults()).toEqual([]);
  expect(redrawn / 24).toBeLessThan(64 ** 2 / 6);
  expect(redrawn).toBeGreaterThan(24 * 25);
});

test('the picture keeps up with a crew that blasts, digs, cuts a road and tips', {
  tags: 'long',
}, async () => {
  const game = await play(`new flat seed:7 size:96 mining:full cash:900000
    edit
    level ore:painted
    play
    tip rect:-44,-44;-8,-8
    pit rect:-17,7;17,41 round depth:10`);
  const picture = follower(game.mine);
  for (let round = 0; round < 20; round++) {
    await game.must('tick 30');
    picture.redraw();
  }
  expect(picture.faults()).toEqual([]);
  const { pits, tips } = await game.must('plans');
  expect([pits[0].done > 0.05, tips[0].room < tips[0].capacity]).toEqual([true, true]);
});

test('a mask meets every mask that it can lie beside without a seam', () => {
  const pixels = readSheet(SHIPPED_SHEET).pixelsAt(16);
  const edge = (row, column, x) =>
    Array.from({ length: 16 }, (_, y) => pixels[4 * ((16 * row + y) * 256 + 16 * column + x) + 3]);
  const ragged = [Row.ragged, Row.ragged + 1, Row.ragged + 2];
  for (const rows of [ragged, [Row.soft], [Row.kerb]])
    for (let west = 0; west < 16; west++)
      for (let east = 0; east < 16; east++) {
        if ((west & 10) >> 1 !== (east & 5)) continue;
        const [a, b] = [edge(rows[0], west, 15), edge(rows.at(-1), east, 0)];
        expect(a.reduce((sum, value, y) => sum + Math.abs(value - b[y]), 0) / 16).toBeLessThan(40);
      }
});

test('a crowded tileset goes without new transitions, and never shows the wrong ground', async () => {
  const { mine } = await play(`${FLAT}\nterrain rect:0,0;9,9 height:-5`);
  const tileset = new Tileset(sheetOf(mine.pack));
  for (let n = 1; n <= 1500; n++) tileset.tile(-n, () => []);
  const tiles = layTiles(new Patch(new Surface(mine), grow(rectAt([0, 0]), 20)), tileset, 'ground');
  expect(Math.min(...tiles)).toBeGreaterThanOrEqual(1500);
  expect(tiles).not.toContain(NO_TILE);
  expect(tileset.count).toBeLessThan(1500 + 16 * 10);
});

test('a sheet reads the same however it was saved, and a wrong one says why', () => {
  const png = decode(SHIPPED_SHEET);
  const { width, height } = png;
  const data = convertIndexedToRgb(png);
  const same = (a, b) => Buffer.from(readSheet(a).pixelsAt(64)).equals(readSheet(b).pixelsAt(64));
  expect(same(encode({ width, height, data }, { zlib: { level: 1 } }), SHIPPED_SHEET)).toBe(true);
  const small = (channels, depth, sample) => {
    const samples = new (depth === 8 ? Uint8Array : Uint16Array)(256 * 400 * channels).map(
      (_, n) => sample[n % channels],
    );
    return encode({ width: 256, height: 400, channels, depth, data: samples });
  };
  const firstOf = (file) => [...readSheet(file).pixelsAt(16).subarray(0, 4)];
  expect(firstOf(small(3, 8, [10, 20, 30]))).toEqual([10, 20, 30, 255]);
  expect(firstOf(small(4, 16, [0xc8c8, 0x6464, 0, 0x8080]))).toEqual([100, 50, 0, 128]);
  expect(firstOf(small(1, 8, [77]))).toEqual([77, 77, 77, 255]);
  expect(firstOf(small(2, 8, [200, 51]))).toEqual([40, 40, 40, 51]);
  expect(() => readSheet(encode({ width: 8, height: 8, data: new Uint8Array(256) }))).toThrow(
    /8 by 8 pixels, and must be 16 by 25 tiles/,
  );
  expect(() => readSheet(SHIPPED_SHEET.subarray(0, 9000))).toThrow('cut short');
  expect(() => readSheet(Buffer.from('GIF89a, and some more of that picture'))).toThrow('not a PNG');
});

test("a folder's own sheet is what a Tiled project shows", async () => {
  const { mine } = await play('new flat size:16 crew:none\nedit\nlevel ore:painted');
  const data = new Uint8Array(256 * 400 * 4).map((_, n) => [250, 0, 200, 255][n % 4]);
  const pack = packOf({
    'ground.png': Buffer.from(encode({ width: 256, height: 400, data })).toString('base64'),
  });
  const firstPixel = (own) => [
    ...decode(
      unzipSync(writeProject(levelOf(mine.world, mine.content), own))['look-tiles.png'],
    ).data.subarray(0, 4),
  ];
  expect(firstPixel(pack)).toEqual([250, 0, 200, 255]);
  expect(firstPixel(mine.pack)).not.toEqual([250, 0, 200, 255]);
});
