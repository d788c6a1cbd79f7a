import Papa from 'papaparse';
import { decimal } from '../../core/base/decimal.ts';
import { quoted } from '../../core/base/wording.ts';
import { linesOf } from '../lines.ts';
import { badRow } from '../survey.ts';

/** Lines from the top by which the delimiter is chosen. */
const SAMPLE_LINES = 60;
const MISSING = /^(|-|[+-]?nan|[+-]?inf(inity)?|#?n\/?a|null|none|nodata)$/i;
const GROUPED = {
  byCommas: /^[+-]?[1-9]\d{0,2}((,\d{3})+\.\d*|(,\d{3}){2,})$/,
  byPoints: /^[+-]?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})$/,
  bySpaces: /^[+-]?\d{1,3}([\s'’]\d{3})+([.,]\d*)?$/,
  perhaps: /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/,
};

/** What a spreadsheet writes for a formula that failed. It begins as a comment does. */
const FORMULA_ERROR = /^#[A-Z/0]+[!?]$/;
export const COMMENT = /^(#+|\/\/|%)/;

export interface Row {
  line: number;
  fields: string[];
}

/** A number in any of the ways that a spreadsheet writes one; NaN for a missing one, and undefined for other text. */
export function numberIn(field: string): number | undefined {
  let value = decimal(field);
  if (Number.isNaN(value)) {
    if (MISSING.test(field)) return value;
    let text = field.replace('−', '-');
    if (GROUPED.byCommas.test(text)) text = text.replaceAll(',', '');
    else if (GROUPED.byPoints.test(text)) text = text.replaceAll('.', '');
    else if (GROUPED.bySpaces.test(text)) text = text.replace(/[\s'’]/g, '');
    value = decimal(text.replace(',', '.'));
  }
  return Number.isFinite(value) ? value : undefined;
}

export function isBlank({ fields }: Row): boolean {
  return fields.every((field) => field === '');
}

export function isComment({ fields: [first] }: Row): boolean {
  return COMMENT.test(first) && numberIn(first) === undefined && !FORMULA_ERROR.test(first);
}

/** Guessed here, since Papa Parse's own guess takes decimal commas for delimiters. */
function delimiterOf(text: string): string {
  const sample: string[] = [];
  for (const line of linesOf(text)) {
    if (!COMMENT.test(line.text) && /\d/.test(line.text)) sample.push(line.text.replace(/"[^"]*"/g, '0'));
    if (sample.length === SAMPLE_LINES) break;
  }
  const isUsual = (test: (line: string) => boolean): boolean =>
    sample.filter(test).length * 2 >= sample.length;
  const isSpaced = (line: string): boolean =>
    line.includes(' ') &&
    (!line.includes(',') ||
      line.split(/ +/).every((word) => numberIn(word) !== undefined && !word.endsWith(',')));
  return (
    [';', '\t', '|'].find((mark) => isUsual((line) => line.includes(mark))) ?? (isUsual(isSpaced) ? ' ' : ',')
  );
}

/** A CSV file, read a row at a time. It watches which marks the numbers use, since `1,050` alone could be either of two. */
export class Table {
  private readonly text: string;
  private readonly delimiter: string;
  private readonly sure = new Set<string>();
  private readonly doubtful = new Map<string, [line: number, field: string]>();

  constructor(text: string) {
    this.delimiter = delimiterOf(text);
    const plain = text.replace(/\r\n?/g, '\n');
    this.text = this.delimiter === ' ' ? plain.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '') : plain;
  }

  /** Whether spaces part the values, and so also the words of a heading. */
  get isSpaced(): boolean {
    return this.delimiter === ' ';
  }

  first(count: number): Row[] {
    const rows: Row[] = [];
    this.each(
      (row) => rows.push(row),
      () => rows.length === count,
    );
    return rows;
  }

  /** Visits each row but for empty lines. */
  each(visit: (row: Row) => void, isDone?: () => boolean): void {
    let next = 1;
    Papa.parse<string[]>(this.text, {
      delimiter: this.delimiter,
      newline: '\n',
      step: ({ data, errors }, parser) => {
        const line = next++;
        if (errors.length > 0) throw badRow(line, 'a quote is not closed');
        for (const field of data) if (field.includes('\n')) next += field.split('\n').length - 1;
        const fields = data.map((field) => field.trim().replace(/^"(.*)"$/, '$1'));
        // Delimiters alone are a spreadsheet's blank row, or in a grid a row of void.
        if (fields.length > 1 || fields[0] !== '') visit({ line, fields });
        if (isDone?.()) parser.abort();
      },
    });
  }

  number(line: number, field: string, what: string): number {
    const value = numberIn(field);
    if (value === undefined) throw badRow(line, `${quoted(field)} is not ${what}`);
    const mark = field[Math.max(field.lastIndexOf(','), field.lastIndexOf('.'))];
    if (mark === undefined) return value;
    if (!GROUPED.perhaps.test(field)) {
      if (field.indexOf(mark) === field.lastIndexOf(mark)) this.sure.add(mark);
    } else if (!this.doubtful.has(mark)) this.doubtful.set(mark, [line, field]);
    return value;
  }

  /** Refuses if a mark that was read as a decimal one may part thousands. */
  checkMarks(): void {
    const { sure, doubtful } = this;
    const hasPoints = sure.has('.') || doubtful.has('.');
    const commasAreDecimal = sure.has(',') || (this.delimiter === ';' && !hasPoints);
    const [line, field] = (commasAreDecimal ? !sure.has('.') && doubtful.get('.') : doubtful.get(',')) || [];
    if (line && field)
      throw badRow(
        line,
        `the ${field.includes(',') ? 'comma' : 'point'} in ${quoted(field)} could mark decimals or thousands. Use a point for decimals, and nothing for thousands`,
      );
  }
}
