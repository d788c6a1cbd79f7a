import { inMetres, type Point, toMetres, toMm } from '../geometry/plane.ts';
import { litresOff, unpackDesign } from '../saves/surface.ts';
import type { Pit, Tip } from '../state/mining.ts';
import type { RampShape, World } from '../state/world.ts';
import { shapeAlong } from '../terrain/curves.ts';
import { boxOf, rectOf } from './ground.ts';
import type { Level } from './schema.ts';

// Pit plans, tips and bolts, between a world and a level. What was paid for them is no part of a level.

type LevelPit = NonNullable<Level['pits']>[number];
type Plan = Pick<LevelPit, 'levels' | 'box' | 'surface' | 'ramp'>;

export function curveOf(points: readonly Point[]): Point[] {
  return points.map(([x, y, z]) => [toMm(x), toMm(y), toMm(z)]);
}

function roadOf({ width, curve = [] }: RampShape): LevelPit['road'] {
  return { width, curve: curve.map(inMetres) };
}

/** `ramps` are the ids of the level's ramps, in order. */
export function plansOf(
  { pits, tips, walls }: World,
  ramps: readonly number[],
): Pick<Level, 'pits' | 'tips' | 'bolts'> {
  const planOf = ({ levels, surface, ramp }: Pit | Tip): Plan => ({
    levels: levels.map(toMetres),
    ...(ramps.includes(ramp) && { ramp: ramps.indexOf(ramp) }),
    box: boxOf(surface.rect),
    surface: surface.rows,
  });
  const pitOf = (pit: Pit): LevelPit => {
    const { crest, tier, datum, state, stopped, urgent, road } = pit;
    return {
      crest,
      tier,
      datum: toMetres(datum),
      state,
      ...(stopped && { stopped }),
      ...(urgent && { urgent }),
      road: roadOf(road),
      ...planOf(pit),
    };
  };
  return {
    ...(pits.length > 0 && { pits: pits.map(pitOf) }),
    ...(tips.length > 0 && {
      tips: tips.map((tip) => ({
        entry: tip.entry,
        ...(tip.road && { road: roadOf(tip.road) }),
        ...planOf(tip),
      })),
    }),
    ...(walls.bolts.length > 0 && { bolts: walls.bolts.map(boxOf) }),
  };
}

/** The world must have its ramps already. */
export function addPlans(world: World, { pits = [], tips = [], bolts = [] }: Level): void {
  const planOf = ({
    levels,
    box,
    surface,
    ramp = -1,
  }: Plan): Pick<Pit, 'id' | 'levels' | 'surface' | 'ramp' | 'paid'> => ({
    id: world.nextId++,
    levels: levels.map(toMm),
    surface: { rect: rectOf(box), rows: surface },
    ramp: world.ramps[ramp]?.id ?? world.nextId++,
    paid: 0,
  });
  const shapeOf = ({ width, curve }: LevelPit['road']): RampShape => shapeAlong(curveOf(curve), width);
  for (const pit of pits) {
    const { crest, tier, datum, state, stopped, urgent = false, road } = pit;
    const plan = planOf(pit);
    const design = unpackDesign(plan.surface);
    const litres = design ? litresOff(world.terrain, design, 1) || 0 : 0;
    world.pits.push({
      ...plan,
      ...(stopped && { stopped }),
      crest,
      tier,
      state,
      urgent,
      litres,
      datum: toMm(datum),
      road: shapeOf(road),
    });
  }
  for (const tip of tips)
    world.tips.push({
      ...planOf(tip),
      entry: tip.entry,
      road: tip.road ? shapeOf(tip.road) : null,
      received: 0,
      clearingTo: 0,
    });
  world.walls.bolts = bolts.map(rectOf);
}
