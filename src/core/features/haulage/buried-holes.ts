import type { Mine } from '../../sim/mine.ts';
import type { Hole, Pile } from '../../state/world.ts';

const BURIED = (): { added: number; patterns: Hole[][]; holes: Hole[] } => ({
  added: -1,
  patterns: [],
  holes: [],
});

/** The piles that lie on holes which are still to be drilled. */
export function pilesOnHoles(mine: Mine): Pile[] {
  const known = mine.caches.get(BURIED);
  const { patterns } = mine.world;
  const pileOn = ({ at, state }: Hole): Pile | undefined =>
    state === 'planned' ? mine.piles.at(at) : undefined;
  if (
    known.added !== mine.piles.added ||
    known.patterns.length !== patterns.length ||
    patterns.some(({ holes }, n) => holes !== known.patterns[n])
  ) {
    known.added = mine.piles.added;
    known.patterns = patterns.map(({ holes }) => holes);
    known.holes = known.patterns.flat().filter(pileOn);
  }
  return known.holes.flatMap((hole) => pileOn(hole) ?? []);
}
