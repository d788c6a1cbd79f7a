import { toMm } from '../../../src/core/geometry/plane.ts';
import type { Mine } from '../../../src/core/sim/mine.ts';
import { heightAt, isSolid } from '../../../src/core/state/terrain.ts';
import type { RockLook } from '../../../src/look/rock-looks.ts';

/** A skin thinner than this share of a bench is left out, whether of ground or of ore. */
const THINNEST = 0.08;
export const WASTE = 1;

/** The chief ore of a cell in one bench, or with none its chief rock, and the share of the bench's height that is ore. */
export interface Sample {
  rock: string;
  share: number;
}

/** Undefined where the bench is air. */
export function sampleBench(
  { world: { terrain }, content, strata }: Mine,
  looks: Record<string, RockLook>,
  bench: number,
  x: number,
  y: number,
): Sample | undefined {
  const thickness = toMm(content.rules.bench);
  const bottom = -bench * thickness;
  const top = Math.min(bottom + thickness, heightAt(terrain, x, y));
  if (!isSolid(terrain, x, y) || top - bottom < THINNEST * thickness) return undefined;
  const amounts = strata.rockBetween(x, y, top, bottom);
  const rocks = Object.keys(amounts).sort((a, b) => amounts[b] - amounts[a]);
  const ores = rocks.filter((rock) => looks[rock].ore);
  const share = ores.reduce((sum, rock) => sum + amounts[rock], 0) / thickness;
  return share < THINNEST ? { rock: rocks[0], share: 0 } : { rock: ores[0], share };
}

/** The byte that slice.frag reads: 0 for air, 1 for waste, and for ore its share (4 bits), family (2) and grade (2). */
export function sliceCode({ ore }: RockLook, share: number): number {
  return ore && share > 0 ? (Math.ceil(15 * share) << 4) | (ore.family << 2) | ore.grade : WASTE;
}
