/** As a measure: not at all. */
export const NEVER = Number.POSITIVE_INFINITY;

/** Picked one by one before the rest are sorted, since the first nearly always does. */
const PICKED = 4;

/** The items in order, worked out only as far as it is read. Of equals, the earlier comes first; any that measure `NEVER` are left out. */
export function* leastFirst<T>(items: readonly T[], measure: (item: T) => number): Generator<T> {
  const values = new Float64Array(items.length);
  for (let n = 0; n < items.length; n++) values[n] = measure(items[n]);
  for (let picked = 0; picked < PICKED; picked++) {
    let best = 0;
    for (let n = 1; n < values.length; n++) if (values[n] < values[best]) best = n;
    if (!(values[best] < NEVER)) return;
    values[best] = NEVER;
    yield items[best];
  }
  const rest = [...items.keys()].filter((n) => values[n] < NEVER);
  for (const n of rest.sort((a, b) => values[a] - values[b])) yield items[n];
}

/** Tries the items in that order, until one does. */
export function tryEach<T>(
  items: readonly T[],
  measure: (item: T) => number,
  attempt: (item: T) => boolean,
): boolean {
  for (const item of leastFirst(items, measure)) if (attempt(item)) return true;
  return false;
}
