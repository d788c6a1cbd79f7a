import { machineKind } from '../../decks/machines.ts';
import { centreOf, gapBetween, type Plan, type Rect, ringOf } from '../../geometry/plane.ts';
import { distanceOutside } from '../../geometry/polygon.ts';
import type { Mine } from '../../sim/mine.ts';
import { boundsOfCorners } from '../../terrain/outline.ts';

// What can be heard from a room.

interface NoisyPlace {
  /** To follow "noise from". */
  name: string;
  /** Says how far it carries. */
  kind: 'plant' | 'blasting';
  rect: Rect;
  /** Its outline, if that is not the rect. */
  corners?: readonly Plan[];
}

export interface Noise {
  name: string;
  /** Metres to it, and the metres that it carries. */
  distance: number;
  reach: number;
  /** The share of a room's rating that it takes. */
  loss: number;
}

/** Everything that makes a noise. A pit counts while it has rock to break, so that a room does not change with each shot. */
function noisyPlaces({ world, content, structures }: Mine): NoisyPlace[] {
  return [
    ...structures.machines.flatMap((machine): NoisyPlace[] => {
      const { name, noisy } = machineKind(content, machine);
      return noisy ? [{ name: `the ${name.toLowerCase()}`, kind: 'plant', rect: machine.rect }] : [];
    }),
    ...world.buildings
      .filter(({ blueprint }) => content.blueprints[blueprint].takes === 'ore')
      .map(({ blueprint, rect }): NoisyPlace => {
        return { name: `the ${content.blueprints[blueprint].name.toLowerCase()}`, kind: 'plant', rect };
      }),
    ...world.pits
      .filter(({ state }) => state === 'mining' || state === 'paused')
      .map(({ crest }): NoisyPlace => {
        return { name: 'the pit', kind: 'blasting', rect: boundsOfCorners(crest), corners: crest };
      }),
    ...world.patterns.map(({ rect }): NoisyPlace => ({ name: 'blasting', kind: 'blasting', rect })),
  ];
}

/** The loudest noise at the middle of some furniture. It falls off evenly with distance in plan. */
export function noiseAt(mine: Mine, furniture: Rect): Noise | undefined {
  const rules = mine.content.rules.life.rooms.noise;
  let loudest: Noise | undefined;
  for (const { name, kind, rect, corners } of noisyPlaces(mine)) {
    const reach = rules[kind];
    if (gapBetween(rect, furniture) >= reach) continue;
    const distance = distanceOutside(corners ?? ringOf(rect), centreOf(furniture));
    const loss = (rules.loss / 100) * (1 - distance / reach);
    if (loss > (loudest?.loss ?? 0)) loudest = { name, distance, reach, loss };
  }
  return loudest;
}
