/** All that has been done to a game since it was opened, as console lines. It is not saved. */
export class Journal {
  /** How it began: a console line, or the text of a level or a save. */
  origin?: { line: string } | { text(): string };
  private readonly entries: (string | number)[] = [];

  restart(lines: readonly string[], origin: Journal['origin']): void {
    this.entries.splice(0, this.entries.length, ...lines);
    this.origin = origin;
  }

  record(line: string): void {
    this.entries.push(line);
  }

  recordSteps(steps: number): void {
    const last = this.entries.at(-1);
    if (typeof last === 'number') this.entries[this.entries.length - 1] = last + steps;
    else if (steps > 0) this.entries.push(steps);
  }

  /** Lines, and between them the steps that passed. */
  get all(): readonly (string | number)[] {
    return this.entries;
  }
}
