import firstRamp from '../../../assets/levels/first-ramp.json';

export const SHIPPED_LEVELS: readonly [id: string, text: string][] = [
  ['first-ramp', JSON.stringify(firstRamp)],
];

/** The texts of the levels that `new` can start, by id. A designer's folder adds to them. */
export const LEVELS = new Map(SHIPPED_LEVELS);
