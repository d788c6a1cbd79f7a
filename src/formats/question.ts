import { MAX_SITE } from '../core/base/limits.ts';
import { Refusal } from '../core/base/refusal.ts';

/** The options of `import` that say how a file is to be read. */
export type ImportOption =
  | 'entry'
  | 'layout'
  | 'columns'
  | 'units'
  | 'zunits'
  | 'cell'
  | 'range'
  | 'colours'
  | 'nodata'
  | 'strays'
  | 'scale'
  | 'zscale'
  | 'datum';

/** The top of a table, by which someone can tell its columns apart. */
export interface Preview {
  /** One for each column; blank where the file gives none. */
  headings: string[];
  rows: string[][];
}

/** What a question adds to the reply. */
export interface Asked {
  /** The cause alone, with no advice on what to type. */
  problem: string;
  /** The options that can settle it. */
  asks: ImportOption[];
  /** Values that are likely to suit. */
  suggested?: Partial<Record<ImportOption, string | number>>;
  preview?: Preview;
  /** The files to choose from. */
  entries?: string[];
}

/** A refusal that an option can settle. The console shows `advice`, and the page shows a form in its place. */
export class Question extends Refusal {
  readonly advice: string;
  readonly asked: Asked;

  constructor(code: string, asked: Asked, advice: string) {
    super(code, `${asked.problem} ${advice}`);
    this.advice = advice;
    this.asked = asked;
  }

  with(changes: Partial<Asked>): Question {
    return new Question(this.code, { ...this.asked, ...changes }, this.advice);
  }
}

/** `longest` is the site's longer side at a scale of 1. */
export function tooLarge(width: number, height: number, longest: number): Question {
  const most = MAX_SITE / longest;
  const scale = Math.floor(most * 1000) / 1000 || Number((most / 2).toPrecision(1));
  const problem = `That makes a site of ${width} by ${height} m, and ${MAX_SITE} m a side is the most.`;
  return new Question(
    'too_large',
    { problem, asks: ['scale'], suggested: { scale } },
    `Use scale:${scale} or less.`,
  );
}

/** Something that was assumed or left out, and the option that changes it. Neither part has a full stop. */
export type Note = readonly [fact: string, advice?: string];
