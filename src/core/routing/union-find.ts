/** Sets of numbers from 0, each alone. A set is joined to another by giving its root a parent. */
export function separateSets(count: number): Int32Array<ArrayBuffer> {
  const parents = new Int32Array(count);
  for (let n = 0; n < count; n++) parents[n] = n;
  return parents;
}

/** The member that stands for a set. It halves the path to it on the way. */
export function rootIn(parents: Int32Array, member: number): number {
  let at = member;
  while (parents[at] !== at) {
    parents[at] = parents[parents[at]];
    at = parents[at];
  }
  return at;
}
