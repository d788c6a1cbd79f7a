import { newMine } from '../../src/core/game/new-game.ts';
import { give, square } from './orders.ts';
import { randomOf } from './random.ts';

const DISTRICT = 64;
/** Who works one district. Each machine comes with its driver. */
const GANG = [
  ...['digger-t1', 'hauler-t1', 'hauler-t1', 'hauler-t2', 'digger-t2', 'hauler-t2', 'hauler-t3', 'rig-t1'],
  ...['digger-t1', 'hauler-t1', 'hauler-t1', 'shotfirer', 'digger-t2', 'hauler-t2', 'hauler-t1', 'builder'],
  ...['digger-t1', 'hauler-t1', 'hauler-t2', 'rig-t1', 'digger-t3', 'hauler-t3', 'hauler-t1', 'shotfirer'],
  ...['digger-t1', 'hauler-t1', 'hauler-t2', 'hauler-t1', 'hauler-t1', 'hauler-t1', 'hauler-t1', 'builder'],
];

const SITE = { site: 'generated', seed: 1, size: 512, crew: 'none', build: 'instant', cash: 1e12 };

/** `order` says whether an order was accepted. After `endInstant`, the crew has to build what is ordered. */
function layOut(agents, order, endInstant) {
  const { int } = randomOf(agents);
  const middles = Array.from({ length: 64 }, (_, n) =>
    [(n % 8) - 3.5, (n >> 3) - 3.5].map((place) => place * DISTRICT),
  )
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .slice(0, Math.ceil(agents / GANG.length));
  const place = (kind, x, y) => {
    for (
      let tries = 0;
      tries < 30 && !order('place', { kind, at: [x + int(-tries, tries) / 2, y + int(-tries, tries) / 2] });
      tries++
    );
  };
  for (const [x, y] of middles) {
    order('drill', { rect: square(x - 9, y + 10, 18), depth: 4 });
    order('blast', {});
    for (const lane of [-21, 3])
      order('build_ramp', { start: [x + lane, y - 24], end: [x + lane, y - 8], width: 7 });
    place('crusher', x - 13, y - 30);
    place('dump', x - 12, y - 20);
  }
  endInstant();
  for (const [n, [x, y]] of middles.entries()) {
    order('drill', {
      rect: [
        [x + 14, y - 6],
        [x + 29, y + 27],
      ],
      depth: 12,
    });
    place('canteen', x + 15, y - 28);
    order('rally', { at: [x + 11, y - 13] });
    for (const kind of GANG.slice(0, agents - n * GANG.length)) order('hire', { kind });
  }
  order('rally', { at: [0, -4] });
}

/** Hills of 512 m with a district for each 32 agents, from the middle out: a blasted pit, two ramps, plant, a pattern to drill and a canteen to build. */
export function busyMine(agents) {
  const mine = newMine(SITE);
  layOut(
    agents,
    (name, args) => give(mine, name, args),
    () => Object.assign(mine.world.options, { build: 'crew' }),
  );
  return mine;
}

/** The same after a minute's work, as a save that is made by some build's `switchback/core`. */
export function busySave({ newGame, loadGame }, agents) {
  let game = newGame(SITE);
  layOut(
    agents,
    (name, args) => game.run(name, args).ok,
    () => {
      const save = JSON.parse(game.save());
      game = loadGame(JSON.stringify({ ...save, options: { ...save.options, build: 'crew' } }));
    },
  );
  game.tick(60);
  return game.save();
}
