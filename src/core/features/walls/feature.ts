import { defineFeature } from '../feature.ts';
import { bolt } from './bolting.ts';
import { clearingCrack, stepWalls } from './cracks.ts';
import { wallNotices } from './notices.ts';
import { slip } from './orders.ts';
import { slope } from './queries.ts';

/** Under the full mining rules: walls that are too steep, which crack and slip, and bolting them. */
export const wallsFeature = defineFeature({
  orders: [bolt, slip],
  queries: [slope],
  systems: [stepWalls],
  notices: wallNotices,
  isClearing: (mine) => clearingCrack(mine) !== undefined,
  closedGround: (mine) => clearingCrack(mine)?.zone ?? undefined,
});
