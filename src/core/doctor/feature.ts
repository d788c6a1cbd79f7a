import { defineFeature } from '../features/feature.ts';
import { contractNotices } from './contracts.ts';
import { flow } from './flow.ts';
import { LATTICE_SUMS } from './lattice-sums.ts';
import { DOCTOR_QUERIES } from './queries.ts';
import { quotaNotices } from './quota.ts';

/** Why a way breaks, what limits the flow and a quota's ore, and the checks on a level. */
export const doctorFeature = defineFeature({
  queries: [...DOCTOR_QUERIES, flow],
  notices: (mine) => [...contractNotices(mine), ...quotaNotices(mine)],
  sums: LATTICE_SUMS,
});
