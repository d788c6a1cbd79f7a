import { toMm } from '../../../src/core/geometry/plane.ts';
import type { Mine } from '../../../src/core/sim/mine.ts';
import { heightAt, isSolid } from '../../../src/core/state/terrain.ts';
import { knownRock, UNKNOWN } from '../../../src/core/terrain/known.ts';
import type { RockLook } from '../../../src/look/rock-looks.ts';

/** A skin thinner than this share of a bench is left out, whether of ground or of ore. */
const THINNEST = 0.08;
export const WASTE = 1;
export const UNSEEN = 2;

/** The chief ore of a cell in one bench, or with none its chief rock, and the share of the bench's height that is ore. */
export interface Sample {
  rock: string;
  share: number;
}

/** Undefined where the bench is air. */
export function sampleBench(
  mine: Mine,
  looks: Record<string, RockLook>,
  bench: number,
  x: number,
  y: number,
): Sample | undefined {
  const {
    world: { terrain },
    content,
  } = mine;
  const thickness = toMm(content.rules.bench);
  const bottom = -bench * thickness;
  const top = Math.min(bottom + thickness, heightAt(terrain, x, y));
  if (!isSolid(terrain, x, y) || top - bottom < THINNEST * thickness) return undefined;
  const [amounts, unknown] = knownRock(mine, x, y, top, bottom);
  const rocks = Object.keys(amounts).sort((a, b) => amounts[b] - amounts[a]);
  const ores = rocks.filter((rock) => looks[rock].ore);
  const share = ores.reduce((sum, rock) => sum + amounts[rock], 0) / thickness;
  if (share >= THINNEST) return { rock: ores[0], share };
  return { rock: 2 * unknown > top - bottom ? UNKNOWN : rocks[0], share: 0 };
}

/** The byte that slice.frag reads: 0 for air, 1 for waste, 2 for rock that is not known, and for ore its share (4 bits), family (2) and grade (2). */
export function sliceCode({ ore }: RockLook, share: number): number {
  return ore && share > 0 ? (Math.ceil(15 * share) << 4) | (ore.family << 2) | ore.grade : WASTE;
}
