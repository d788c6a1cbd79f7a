import { chance } from '../../src/core/base/chance.ts';
import { contains, eachCell, grow, overlaps, type Plan } from '../../src/core/geometry/plane.ts';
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
/** As dim as the shader draws land beyond the claim. */
const UNCLAIMED_TINT = 0x8c8f99;

/** Bushes, tussocks and stones on ground that nobody has touched. */
export function scrubLayer({ scene, play }: Stage): Layer {
  const { world } = play.mine;
  const { seed, box } = world.terrain;
  const around = grow(box, FRINGE);
  const odds = Math.min(1 / SPACING, MOST / ((around.x1 - around.x0) * (around.y1 - around.y0)));
  const plants: { at: Plan; image: Sprite }[] = [];
  let weededFor = '';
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
    plants.push({ at: [x, y], image });
  });
  const isWild = ([x, y]: Plan): boolean => {
    const ground = groundAt(world.terrain, x, y);
    return ground === Ground.Unclaimed || ground === Ground.Natural;
  };
  return {
    hear(event) {
      if (event.kind === 'changed' && overlaps(event.rect, play.decks.drawn)) weededFor = '';
    },
    draw() {
      const { drawn } = play.decks;
      if (weededFor === Object.values(drawn).join()) return;
      weededFor = Object.values(drawn).join();
      for (const { at, image } of plants)
        image.setVisible(contains(drawn, at[0], at[1]) && isWild(at) && !play.mine.piles.at(at));
    },
  };
}
