/** A, B and so on to Z, and then AA, AB and so on. */
function letterAt(n: number): string {
  return (n < 26 ? '' : letterAt(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));
}

/** A letter for each thing of one kind. A new one takes the first that is free, and keeps it while it lasts. */
export class Letters {
  /** By id. Those that have gone stay, since news of that names them. */
  private readonly given = new Map<number, string>();
  private present = new Set<number>();

  /** Takes in the things that there are now. */
  refresh(things: readonly { id: number }[]): void {
    const { given, present } = this;
    if (things.length === present.size && things.every(({ id }) => present.has(id))) return;
    const taken = new Set(things.filter(({ id }) => present.has(id)).map(({ id }) => given.get(id)));
    let n = 0;
    for (const { id } of things.filter((each) => !present.has(each.id))) {
      while (taken.has(letterAt(n))) n++;
      given.set(id, letterAt(n++));
    }
    this.present = new Set(things.map(({ id }) => id));
  }

  of(id: number): string | undefined {
    return this.given.get(id);
  }
}
