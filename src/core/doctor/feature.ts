import type { Feature } from '../features/feature.ts';
import { LATTICE_SUMS } from './lattice-sums.ts';
import { DOCTOR_QUERIES } from './queries.ts';

/** Why a way breaks, and the checks on a level. */
export const doctorFeature: Feature = {
  queries: DOCTOR_QUERIES,
  sums: LATTICE_SUMS,
};
