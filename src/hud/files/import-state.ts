import type { Asked, ImportOption, Preview } from '../../formats/question.ts';

/** The arguments of `import`. */
export type Answers = { file: string } & Partial<Record<ImportOption, string | number | number[]>>;

/** What the reply to an import of heights says of how they were read. */
export interface Reading {
  notes: string[];
  options: ImportOption[];
  layout?: string;
  columns?: number[];
  preview?: Preview;
}

export interface Prompt extends Asked {
  answers: Answers;
  /** Whether `problem` is why the file was refused, and not just how it was read. */
  isRefusal: boolean;
  /** Hears the new answers, or nothing if the player gave up. */
  settle(answers?: Answers): void;
}

/** The import that is under way, and the last one. */
export interface Importing {
  /** What the dialog shows. */
  prompt?: Prompt;
  /** The last import that worked. */
  last?: { answers: Answers; reading?: Reading; missing: string[] };
}
