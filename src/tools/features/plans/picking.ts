import { CARDINALS, cellOf, contains, DX, DY, type Plan, toMm } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Pit, Tip } from '../../../core/state/mining.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';
import { Outline } from '../../../core/terrain/outline.ts';

/** The tip or the pit at a place. A tip may lie in a dead pit, and a new pit may take in an old one. */
export function planAt({ world }: Mine, at: Plan): Pit | Tip | undefined {
  return (
    world.tips.find(({ surface }) => contains(surface.rect, ...at)) ??
    world.pits.findLast(({ crest }) => new Outline(crest).holds(...cellOf(at)))
  );
}

/** Whether a place is at the top or the foot of a step of half a bench. */
export function isOnFace({ world: { terrain }, content }: Mine, at: Plan): boolean {
  const [x, y] = cellOf(at);
  return CARDINALS.some(
    (dir) =>
      isSolid(terrain, x + DX[dir], y + DY[dir]) &&
      Math.abs(heightAt(terrain, x + DX[dir], y + DY[dir]) - heightAt(terrain, x, y)) >=
        toMm(content.rules.bench) / 2,
  );
}
