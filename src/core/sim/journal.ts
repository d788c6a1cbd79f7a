/** Lines that go between editing, playing and trials, and leave no work behind. */
const CHANGE_OF_MODE = /^(edit|play|drop|send)\b/;

/** All that has been done to a game since it was opened, as console lines. It is not saved. */
export class Journal {
  /** How it began: a console line, or the text of a level or a save. */
  origin?: { line: string } | { text(): string };
  /** How many orders have been given, changes of mode apart, and how many steps have run. Neither goes back. */
  orders = 0;
  steps = 0;
  private restarts = 0;
  private readonly entries: (string | number)[] = [];

  restart(lines: readonly string[], origin: Journal['origin']): void {
    this.entries.splice(0, this.entries.length, ...lines);
    this.origin = origin;
    this.restarts++;
  }

  record(line: string): void {
    this.entries.push(line);
    if (!CHANGE_OF_MODE.test(line)) this.orders++;
  }

  /** Takes back the last line, whose order failed. */
  retract(): void {
    this.entries.pop();
  }

  recordSteps(steps: number): void {
    this.steps += steps;
    const last = this.entries.at(-1);
    if (typeof last === 'number') this.entries[this.entries.length - 1] = last + steps;
    else if (steps > 0) this.entries.push(steps);
  }

  /** Returns a function that gives the entries made from now on, or none once the journal has been restarted. */
  mark(): () => (string | number)[] {
    const { entries, restarts } = this;
    const [count, last] = [entries.length, entries.at(-1)];
    return () => {
      if (this.restarts !== restarts) return [];
      const steps = typeof last === 'number' ? Number(entries[count - 1]) - last : 0;
      return [...(steps > 0 ? [steps] : []), ...entries.slice(count)];
    };
  }

  /** Lines, and between them the steps that passed. */
  get all(): readonly (string | number)[] {
    return this.entries;
  }
}
