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
    if (!this.values.has(cache)) this.values.set(cache, cache(this.owner));
    return this.values.get(cache) as T;
  }

  clear(): void {
    this.values.clear();
  }
}
