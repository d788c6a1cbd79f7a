import { chance } from '../../src/core/base/chance.ts';
import { contains, eachCell, grow, type Plan, type Rect } from '../../src/core/geometry/plane.ts';
import { Ground, groundAt } from '../../src/core/state/terrain.ts';
import { picture } from '../drawing/images.ts';
import type { Sprite } from '../drawing/sprite.ts';
import { Depth } from '../drawing/units.ts';
import type { Layer, Stage } from '../layer.ts';

const MOST = 900;
/** Square metres to a plant, on a small site. */
const SPACING = 70;
/** Metres beyond the site's box over which scrub thins out to nothing. */
const FRINGE = 32;
const FRAMES = ['bush-0', 'bush-1', 'bush-1', 'spinifex', 'spinifex', 'spinifex', 'boulders'];
/** As dim as the land beyond the claim. */
const UNCLAIMED_TINT = 0x8c8f99;

/** Bushes, tussocks and stones on ground that nobody has touched. */
export function scrubLayer({ scene, play }: Stage): Layer {
  const { world } = play.mine;
  const { seed, box } = world.terrain;
  const around = grow(box, FRINGE);
  const odds = Math.min(1 / SPACING, MOST / ((around.x1 - around.x0) * (around.y1 - around.y0)));
  /** By 16 m square. */
  const plants = new Map<number, { at: Plan; image: Sprite }[]>();
  const squareAt = (x: number, y: number): number => y * 1024 + x;
  eachCell(around, (x, y) => {
    const luck = chance(seed, x, y, 101);
    if (luck > 3 * odds) return;
    const beyond = Math.max(0, box.x0 - x, x - box.x1, box.y0 - y, y - box.y1) / FRINGE;
    // Thicker in some 16 m squares than in others, so that scrub grows in clumps.
    if (luck > 3 * odds * (1 - beyond) * chance(seed, x >> 4, y >> 4, 102) ** 2) return;
    const frame = FRAMES[Math.floor(chance(seed, x, y, 103) * FRAMES.length)];
    const image = picture(scene, frame, [x + 0.5, y + 0.5], Depth.scrub).setScale(
      0.65 + 0.6 * chance(seed, x, y, 104),
    );
    if (groundAt(world.terrain, x, y) === Ground.Unclaimed) image.setTint(UNCLAIMED_TINT);
    const square = squareAt(x >> 4, y >> 4);
    plants.set(square, [...(plants.get(square) ?? []), { at: [x, y], image }]);
  });
  const due = new Set<number>();
  let shown: Rect | undefined;
  const isWild = ([x, y]: Plan): boolean => {
    const ground = groundAt(world.terrain, x, y);
    return ground === Ground.Unclaimed || ground === Ground.Natural;
  };
  return {
    hear(event) {
      if (event.kind !== 'changed') return;
      for (let y = event.rect.y0 >> 4; y <= event.rect.y1 >> 4; y++)
        for (let x = event.rect.x0 >> 4; x <= event.rect.x1 >> 4; x++) due.add(squareAt(x, y));
    },
    draw() {
      const { drawn } = play.decks;
      if (shown !== drawn) for (const square of plants.keys()) due.add(square);
      shown = drawn;
      for (const square of due)
        for (const { at, image } of plants.get(square) ?? [])
          image.setVisible(contains(drawn, ...at) && isWild(at) && !play.mine.piles.at(at));
      due.clear();
    },
  };
}
