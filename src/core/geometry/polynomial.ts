/** A small whole coefficient, then the places of up to four values to multiply it by. */
export type Term = readonly [coefficient: number, ...places: number[]];

/** Doubles hold every whole number below this. */
export const EXACT_BELOW = 2 ** 53;

/** Three products of two limbs add up to less than 2^53. */
const BASE = 2 ** 24;
/** Four values of 53 bits take nine limbs; the tenth leaves room to add terms. */
const LIMBS = 10;

const product = new Float64Array(LIMBS);
const sum = new Float64Array(LIMBS);

/** Leaves every limb but the last in [0, BASE), so that the last bears the sign. */
function carry(limbs: Float64Array): void {
  for (let n = 0; n < LIMBS - 1; n++) {
    const over = Math.floor(limbs[n] / BASE);
    limbs[n] -= over * BASE;
    limbs[n + 1] += over;
  }
}

function multiplyByMagnitude(values: Float64Array, place: number): void {
  const magnitude = Math.abs(values[place]);
  const upper = Math.floor(magnitude / BASE);
  const low = magnitude - upper * BASE;
  const high = Math.floor(upper / BASE);
  const middle = upper - high * BASE;
  for (let n = LIMBS - 1; n > 1; n--) {
    product[n] = product[n] * low + product[n - 1] * middle + product[n - 2] * high;
  }
  product[1] = product[1] * low + product[0] * middle;
  product[0] *= low;
  carry(product);
}

/**
 * The exact sign of a sum of products of whole numbers, each below 2^53. The values come in a buffer
 * because the engine boxes a large number that is passed as an argument.
 */
export function signOf(terms: readonly Term[], values: Float64Array): number {
  for (let n = 0; n < LIMBS; n++) sum[n] = 0;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    let coefficient = term[0];
    for (let n = 1; n < term.length; n++) coefficient *= Math.sign(values[term[n]]);
    if (coefficient === 0) continue;
    for (let n = 0; n < LIMBS; n++) product[n] = n === 0 ? 1 : 0;
    for (let n = 1; n < term.length; n++) multiplyByMagnitude(values, term[n]);
    for (let n = 0; n < LIMBS; n++) sum[n] += coefficient * product[n];
  }
  carry(sum);
  for (let n = LIMBS - 1; n >= 0; n--) if (sum[n] !== 0) return sum[n] < 0 ? -1 : 1;
  return 0;
}
