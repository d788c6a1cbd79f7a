import { defineFeature } from '../feature.ts';
import { blastZone } from './blast.ts';
import { clearingPattern, stepFiring } from './firing.ts';
import { charging, drilling } from './holes.ts';
import { blastingNotices } from './notices.ts';
import { blast, cancelPattern, drill } from './orders.ts';

/** Drill patterns, from marking them to the shot. */
export const blastingFeature = defineFeature({
  orders: [drill, blast],
  systems: [stepFiring],
  jobs: [drilling, charging],
  turns: { shotfirer: 0, rig: 1 },
  notices: blastingNotices,
  withdrawal: cancelPattern,
  isClearing: (mine) => clearingPattern(mine) !== undefined,
  closedGround(mine) {
    const pattern = clearingPattern(mine);
    return pattern && blastZone(mine, pattern);
  },
});
