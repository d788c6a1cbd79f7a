/** The measure of an item that must not be chosen. */
export const NEVER = Number.POSITIVE_INFINITY;

/** Items that are picked one by one before the rest are sorted, since the first is nearly always accepted. */
const PICKED = 4;
/** Items that are measured one by one before all the rest are. */
const MEASURED = 24;

export function measured<T>(items: readonly T[], measure: (item: T) => number): number[] {
  // Begun with a fraction, so that engines store every such list alike, and code that reads them is compiled once.
  const values = [0.5];
  values.pop();
  for (let n = 0; n < items.length; n++) values.push(measure(items[n]));
  return values;
}

/** Of equal values, it gives the first. */
export function indexOfLeast(values: readonly number[]): number {
  let best = 0;
  let least = NEVER;
  for (let n = 0; n < values.length; n++) {
    if (!(values[n] < least)) continue;
    best = n;
    least = values[n];
  }
  return best;
}

function sortedRest(values: readonly number[]): number[] {
  const rest: number[] = [];
  for (let n = 0; n < values.length; n++) if (values[n] < NEVER) rest.push(n);
  return rest.sort((a, b) => values[a] - values[b]);
}

/** The items in order, worked out only as far as it is read. Of equals, the earlier comes first; any that measure `NEVER` are left out. */
export function* leastFirst<T>(items: readonly T[], measure: (item: T) => number): Generator<T> {
  const values = measured(items, measure);
  for (let picked = 0; picked < PICKED; picked++) {
    const best = indexOfLeast(values);
    if (!(values[best] < NEVER)) return;
    values[best] = NEVER;
    yield items[best];
  }
  for (const n of sortedRest(values)) yield items[n];
}

/** Tries the items from the least, until `attempt` accepts one. */
export function tryEach<T>(
  items: readonly T[],
  measure: (item: T) => number,
  attempt: (item: T) => boolean,
): boolean {
  return firstThat(measured(items, measure), (n) => attempt(items[n])) >= 0;
}

/** The same for measures that have been taken already, which it overwrites. Returns the index of the one that was accepted, or -1. */
export function firstThat(values: number[], attempt: (place: number) => boolean): number {
  for (let picked = 0; picked < PICKED; picked++) {
    const best = indexOfLeast(values);
    if (!(values[best] < NEVER)) return -1;
    values[best] = NEVER;
    if (attempt(best)) return best;
  }
  return sortedRest(values).find(attempt) ?? -1;
}

/**
 * As `firstThat`, for measures that are costly to take. It is given a lower bound of each, which it overwrites,
 * and takes the measure only of those that might be the next least.
 */
export function firstByBound(
  values: number[],
  measure: (place: number) => number,
  attempt: (place: number) => boolean,
): number {
  const isMeasured = new Set<number>();
  const measureAt = (place: number): void => {
    values[place] = measure(place);
    isMeasured.add(place);
  };
  while (isMeasured.size < MEASURED) {
    const best = indexOfLeast(values);
    if (!(values[best] < NEVER)) return -1;
    if (!isMeasured.has(best)) measureAt(best);
    else if (attempt(best)) return best;
    else values[best] = NEVER;
  }
  for (let n = 0; n < values.length; n++) if (values[n] < NEVER && !isMeasured.has(n)) measureAt(n);
  return firstThat(values, attempt);
}

/** The item for which `after` is 0. It is quick if the items are in the order of `after`, and right even if they are not. */
export function findSorted<T>(items: readonly T[], after: (item: T) => number): T | undefined {
  for (let low = 0, high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    const order = after(items[middle]);
    if (order === 0) return items[middle];
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return items.find((item) => after(item) === 0);
}

export function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let n = 0; n < a.length; n++) if (a[n] !== b[n]) return false;
  return true;
}
