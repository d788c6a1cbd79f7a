import type { z } from 'zod';

/** A small record in the browser's local storage. Where that is full or forbidden, it lasts as long as the page. */
export class LocalRecord<T extends object> {
  private readonly key: string;
  private readonly schema: z.ZodType<T>;
  private held: T;

  /** The schema must accept an empty record. */
  constructor(name: string, schema: z.ZodType<T>) {
    this.key = `switchback-${name}`;
    this.schema = schema;
    this.held = this.stored() ?? schema.parse({});
  }

  get value(): Readonly<T> {
    return this.held;
  }

  /** With what other tabs have changed since. */
  latest(): T {
    return this.stored() ?? this.held;
  }

  /** It starts from what is stored now, so that another tab's changes stay. */
  change(changes: (old: T) => Partial<T>): void {
    const old = this.latest();
    this.held = { ...old, ...changes(old) };
    try {
      localStorage.setItem(this.key, JSON.stringify(this.held));
    } catch {
      // The autosave already tells the player when storage fails.
    }
  }

  private stored(): T | undefined {
    try {
      return this.schema.safeParse(JSON.parse(localStorage.getItem(this.key) ?? 'null')).data;
    } catch {
      return undefined;
    }
  }
}
