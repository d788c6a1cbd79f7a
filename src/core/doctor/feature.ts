import { defineFeature } from '../features/feature.ts';
import { flow } from './flow.ts';
import { LATTICE_SUMS } from './lattice-sums.ts';
import { DOCTOR_QUERIES } from './queries.ts';

/** Why a way breaks, what limits the flow, and the checks on a level. */
export const doctorFeature = defineFeature({
  queries: [...DOCTOR_QUERIES, flow],
  sums: LATTICE_SUMS,
});
