type Numbers = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** The same array if it is long enough; otherwise a longer copy, filled out with `filler`. */
export function enlarged<T extends Numbers>(array: T, length: number, filler = 0): T {
  if (array.length >= length) return array;
  const longer = new (array.constructor as new (size: number) => T)(length);
  longer.set(array);
  if (filler !== 0) longer.fill(filler, array.length);
  return longer;
}
