/** Names something that is derived from its owner, and says how to make it. It holds no value itself. */
export type Cache<Owner, T> = (owner: Owner) => T;

/** What an owner has derived so far. None of it is saved, and none of it may show in an answer. */
export class Caches<Owner> {
  private readonly owner: Owner;
  private readonly values = new Map<Cache<Owner, unknown>, unknown>();

  constructor(owner: Owner) {
    this.owner = owner;
  }

  get<T>(cache: Cache<Owner, T>): T {
    const known = this.values.get(cache);
    if (known !== undefined) return known as T;
    const made = cache(this.owner);
    this.values.set(cache, made);
    return made;
  }

  clear(kept: readonly Cache<Owner, unknown>[] = []): void {
    for (const cache of this.values.keys()) if (!kept.includes(cache)) this.values.delete(cache);
  }
}
