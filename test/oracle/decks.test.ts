import { expect, test } from 'vitest';
import { DeckIndex } from '../../src/core/decks/deck-index.ts';
import { validate } from '../../src/core/decks/validate.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { inMetres } from '../../src/core/geometry/plane.ts';
import { hashOf } from '../../src/core/saves/hash.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { brokenRules, firstHit, isFloor, obstaclesOf } from '../support/deck-oracle.ts';
import { play, unaccountedRock } from '../support/play.ts';
import { randomOf } from '../support/random.ts';
import { randomDeckEdit } from '../support/random-mine.ts';

const [RADIUS, HEIGHT] = [0.225, 1.8];

/** One seed runs in `npm test`, and three more with the long tests. */
function seeded(name, body) {
  for (const seed of [1, 2, 3, 4])
    test(`${name} (seed ${seed})`, { tags: seed > 1 ? ['long'] : [] }, () => body(seed));
}

async function randomDecks(seed, edits = 150) {
  const random = randomOf(seed);
  const game = await play('new flat size:32 crew:none build:instant cash:9000000');
  for (let n = 0; n < edits; n++) await game.run(randomDeckEdit(random));
  return { game, random };
}

seeded('any placements and undos keep the rules, and return to the same hash', async (seed) => {
  const random = randomOf(seed);
  const build = seed % 2 ? 'crew' : 'instant';
  const game = await play(
    `new ${seed % 3 ? 'flat' : 'generated'} seed:${seed} size:48 build:${build} cash:9000000\nrally at:0,0\ntick 8`,
  );
  game.mine.history.clear();
  const hashes = [hashOf(game.world)];
  let at = 0;
  let made = 0;
  for (let n = 0; n < 200; n++) {
    const line = random.pick([
      'undo',
      'redo',
      ...Array(6).fill(
        n % 40 ? randomDeckEdit(random) : `place hut at:${random.int(-9, 5)},${random.int(-9, 5)}`,
      ),
    ]);
    const { ok, code } = await game.run(line);
    if (line === 'undo' || line === 'redo') expect(ok || code === `nothing_to_${line}`, line).toBe(true);
    if (ok && line === 'undo') at--;
    else if (ok && line === 'redo') at++;
    else if (ok) hashes.splice(++at, Infinity, hashOf(game.world));
    expect(hashOf(game.world), `${n}: ${line}`).toBe(hashes[at]);
    if (ok && ++made % 5 === 0) expect(brokenRules(game.world.pieces), line).toEqual([]);
  }
  expect(at).toBeGreaterThan(15);
  expect(unaccountedRock(game.world)).toBe(0);
  while (at > 0) {
    await game.must('undo');
    expect(hashOf(game.world)).toBe(hashes[--at]);
  }
});

seeded('what was valid in one order is valid in any, and a misfit fails in all', async (seed) => {
  const { game, random } = await randomDecks(seed, 80);
  const shuffled = (pieces) =>
    pieces
      .map((piece) => [random.int(0, 1e6), piece])
      .sort(([a], [b]) => a - b)
      .map(([, piece]) => piece);
  const isValid = (pieces) => {
    try {
      validate(new DeckIndex(SHIPPED_CONTENT, game.world, []), [], pieces);
      return true;
    } catch (error) {
      return !error.code;
    }
  };
  const { pieces } = game.world;
  expect(isValid(shuffled(pieces))).toBe(true);
  const verdicts = new Set();
  for (let n = 0; n < 25; n++) {
    const { rect, ...piece } = random.pick(pieces);
    const [dx, dy] = [random.int(-4, 4) / 2, random.int(-4, 4) / 2];
    const all = [
      ...pieces,
      { ...piece, rect: { x0: rect.x0 + dx, y0: rect.y0 + dy, x1: rect.x1 + dx, y1: rect.y1 + dy } },
    ];
    const verdict = isValid(all);
    expect([isValid(shuffled(all)), isValid(all.toReversed())]).toEqual([verdict, verdict]);
    if (verdict) expect(brokenRules(all)).toEqual([]);
    verdicts.add(verdict);
  }
  expect(verdicts).toContain(false);
});

seeded('every route indoors, and its smoothed line, passes the swept check', async (seed) => {
  const { game, random } = await randomDecks(seed);
  const { pieces } = game.world;
  const { graph, moves, regions } = game.mine.nav.network('walker');
  const obstacles = obstaclesOf(pieces);
  const nodes = Array.from(
    { length: graph.nodeCount - graph.cellCount },
    (_, n) => n + graph.cellCount,
  ).filter((node) => moves.canStand(node));
  const lengthOf = (points) =>
    points.slice(1).reduce((sum, [x, y], n) => sum + Math.hypot(x - points[n][0], y - points[n][1]), 0);
  const seen = { climbs: 0, shortened: 0 };
  for (let n = 0; n < 40; n++) {
    const start = random.pick(nodes);
    const ends = [start, random.pick(nodes.filter((node) => regions.reaches(start, node)))].map((node) =>
      inMetres(graph.pointOf(node)),
    );
    const { waypoints, line } = await game.must(`route from:${ends[0]} to:${ends[1]} smooth`);
    expect([line[0], line.at(-1)]).toEqual(ends);
    expect(lengthOf(line)).toBeLessThan(lengthOf(waypoints) + 1e-9);
    seen.shortened += lengthOf(line) < lengthOf(waypoints) - 0.01;
    for (const points of [waypoints, line]) {
      for (const [leg, to] of points.slice(1).entries()) {
        const from = points[leg];
        const isRide = from[0] === to[0] && from[1] === to[1];
        seen.climbs += from[2] !== to[2];
        expect(firstHit(obstacles, from, to, RADIUS, HEIGHT), `${from} to ${to}`).toBeUndefined();
        const verdict = await game.run(`fit from:${from} to:${to} radius:${RADIUS} height:${HEIGHT}`);
        expect(verdict, `${from} to ${to}`).toMatchObject({
          fits: true,
          supported: from[2] === to[2] ? true : null,
        });
        const middle = [0, 1].map((axis) => (from[axis] + to[axis]) / 2 + 0.001);
        const isOnConnector = pieces.some(
          ({ rise, rect }) =>
            rise &&
            middle[0] > rect.x0 - 0.6 &&
            middle[0] < rect.x1 + 0.6 &&
            middle[1] > rect.y0 - 0.6 &&
            middle[1] < rect.y1 + 0.6,
        );
        if (!isRide && !isOnConnector && from[2] > 0)
          expect(isFloor(pieces, ...middle, from[2] * 1000)).toBe(true);
      }
    }
  }
  expect(Math.min(seen.climbs, seen.shortened)).toBeGreaterThan(0);
});

seeded('fit agrees with a body moved along in small steps', async (seed) => {
  const { game, random } = await randomDecks(seed, 60);
  for (const { building } of game.world.pieces.filter(({ rise }) => rise))
    await game.run(`demolish id:${building}`);
  expect(game.world.pieces.filter(({ rise }) => rise)).toEqual([]);
  const obstacles = obstaclesOf(game.world.pieces);
  const verdicts = new Set();
  for (let n = 0; n < 300; n++) {
    const z = random.int(0, 60) / 10;
    const from = [random.int(-700, 700) / 100, random.int(-700, 700) / 100, z];
    const to = [from[0] + random.int(-200, 200) / 100, from[1] + random.int(-200, 200) / 100, z].map(
      (value) => Number(value.toFixed(2)),
    );
    const [radius, height] = [random.int(5, 60) / 100, random.int(3, 25) / 10];
    const { fits } = await game.run(`fit from:${from} to:${to} radius:${radius} height:${height}`);
    // Small steps can miss a graze, so a refusal is held against a slightly wider body.
    expect(
      firstHit(obstacles, from, to, radius + (fits ? 0 : 0.003), height) === undefined,
      `${from} ${to} ${radius} ${height}`,
    ).toBe(fits);
    verdicts.add(fits);
  }
  expect(verdicts.size).toBe(2);
});

seeded('a change warns of a person just when it leaves them no way out', async (seed) => {
  const random = randomOf(seed);
  const game = await play(
    'new flat size:32 crew:none build:instant cash:9000000\nrally at:0,0\nhire builder\nhire builder\nhire builder\nrally at:-14,-14',
  );
  const canLeave = (mine, { at }) =>
    mine.nav.route({ body: 'walker', from: at, to: [-14000, -14000, 0] }).found;
  let warned = 0;
  for (let n = 0; n < 120; n++) {
    const [x, y] = [random.int(-8, 2) / 2, random.int(-8, 2) / 2];
    const line =
      n % 6
        ? randomDeckEdit(random, 3)
        : `room rect:${x},${y};${x + 4},${y + 4} z:0 door:${random.pick(['none', 'east'])}`;
    const before = game.world.agents
      .filter((agent) => canLeave(game.mine, agent))
      .map((agent) => [agent, `${agent.at}`]);
    const { ok, warnings = [] } = await game.run(line);
    if (!ok) continue;
    const rebuilt = new Mine(game.world, SHIPPED_PACK);
    const lost = before
      .filter(([agent, at]) => `${agent.at}` === at && !canLeave(rebuilt, agent))
      .map(([{ id }]) => `Builder ${id}`);
    const unmoved = before.filter(([agent, at]) => `${agent.at}` === at).map(([{ id }]) => `Builder ${id}`);
    expect(
      (warnings.join().match(/Builder \d+/g) ?? []).filter((name) => unmoved.includes(name)),
      line,
    ).toEqual(lost);
    if (lost.length === 0) continue;
    warned++;
    await game.must('undo');
  }
  expect(warned).toBeGreaterThan(0);
});
