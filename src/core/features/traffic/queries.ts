import { STEPS_PER_TICK } from '../../base/limits.ts';
import { counted } from '../../base/wording.ts';
import { defineQuery } from '../../commands/query.ts';
import type { Mine } from '../../sim/mine.ts';

const CYCLE_PARTS = ['load', 'haul', 'queue', 'dump'] as const;

/** Seconds for each load so far, and the ramps by the seconds that machines have waited at them, worst first. */
export function trafficOf({ world }: Mine): {
  loads: number;
  cycle: Record<(typeof CYCLE_PARTS)[number], number>;
  ramps: { id: number; width: number; queued: number }[];
} {
  const { loads } = world.ledger.cycle;
  const [load, haul, queue, dump] = CYCLE_PARTS.map(
    (part) => Math.round(world.ledger.cycle[part] / Math.max(1, loads)) / STEPS_PER_TICK,
  );
  const ramps = world.ramps.map(({ id, shape, queued }) => ({
    id,
    width: shape.width,
    queued: queued / STEPS_PER_TICK,
  }));
  return { loads, cycle: { load, haul, queue, dump }, ramps: ramps.sort((a, b) => b.queued - a.queued) };
}

export const trafficReport = defineQuery({
  name: 'traffic',
  summary:
    'Splits the mean haul cycle into load, haul, queue and dump time, and lists the waiting at each ramp.',
  params: {},
  ask(mine) {
    const found = trafficOf(mine);
    const parts = CYCLE_PARTS.map((part) => `${part} ${found.cycle[part]} s`).join(', ');
    return { message: `${counted(found.loads, 'load')}: ${parts}.`, ...found };
  },
});
