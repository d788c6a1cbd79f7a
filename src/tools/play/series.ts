/** A, B and so on to Z, and then AA, AB and so on. */
export function letterAt(n: number): string {
  return (n < 26 ? '' : letterAt(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));
}

/** 1, 2 and so on. */
export function numberAt(n: number): string {
  return `${n + 1}`;
}

/** A letter or a number for each thing of one kind. A new one takes the first that is free, and keeps it while it lasts. */
export class Series {
  private readonly labelAt: (n: number) => string;
  /** By id. Those that have gone stay, since news of that names them. */
  private readonly given = new Map<number, string>();
  private present = new Set<number>();

  constructor(labelAt: (n: number) => string) {
    this.labelAt = labelAt;
  }

  /** Takes in the ids of the things that there are now. */
  refresh(ids: readonly number[]): void {
    const { given, present, labelAt } = this;
    if (ids.length === present.size && ids.every((id) => present.has(id))) return;
    const taken = new Set(ids.filter((id) => present.has(id)).map((id) => given.get(id)));
    let n = 0;
    for (const id of ids.filter((each) => !present.has(each))) {
      while (taken.has(labelAt(n))) n++;
      given.set(id, labelAt(n++));
    }
    this.present = new Set(ids);
  }

  of(id: number): string | undefined {
    return this.given.get(id);
  }
}
