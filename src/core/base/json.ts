import { type JSONPath, type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import type { z } from 'zod';
import { Refusal } from './refusal.ts';

/** Far deeper than any of our files goes. */
const MAX_NESTING = 32;
/** More than the fullest level has. A link of a few kilobytes can unpack to thirty million. */
const MAX_VALUES = 2_000_000;
/** People type comments and trailing commas. */
const LENIENT = { allowTrailingComma: true };

/** For a schema's `parse`. Only the first fault is shown, and a list of a million wrong records would fill the memory with the rest. */
export const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** The text of a JSON file, which can name the line of anything that is wrong in it. */
export class JsonText {
  private readonly text: string;
  private readonly code: string;
  private readonly heading: string;

  /** `heading` is followed by " at line N". */
  constructor(text: string, code: string, heading: string) {
    this.text = text;
    this.code = code;
    this.heading = heading;
  }

  parse(mostValues = MAX_VALUES): unknown {
    const marks = /[,[{]/g;
    for (let values = 0; marks.test(this.text); )
      if (++values > mostValues)
        throw new Refusal('too_large', `${this.heading}: it has over ${mostValues / 1e6} million values.`);
    try {
      return JSON.parse(this.text);
    } catch {
      this.checkSyntax();
      return parse(this.text, [], LENIENT);
    }
  }

  faultAt(path: readonly PropertyKey[], problem: string): Refusal {
    // A missing field has no place of its own, so its nearest parent stands for it.
    let [found, depth] = [0, 0];
    const onValue = (line: number, pathHere: () => JSONPath): void => {
      const here = pathHere();
      if (here.length > 0 && here.length >= depth && here.every((key, n) => key === path[n]))
        [found, depth] = [line, here.length];
    };
    this.checkSyntax(onValue);
    const field = path.join('.').slice(0, 200) || 'the file';
    return this.faultOn(found + 1, `${field}: ${problem.slice(0, 200)}`);
  }

  faultIn({ issues: [issue] }: z.ZodError): Refusal {
    return this.faultAt(issue.path, (issue.code === 'invalid_key' ? issue.issues[0] : issue).message);
  }

  private faultOn(line: number, problem: string): Refusal {
    return new Refusal(this.code, `${this.heading} at line ${line}: ${problem.replace(/\.$/, '')}.`);
  }

  /** Throws at the first place where the text is not JSON of a sane depth. */
  private checkSyntax(onValue?: (line: number, path: () => JSONPath) => void): void {
    const { text } = this;
    let depth = 0;
    const enter: JSONVisitor['onArrayBegin'] = (_offset, _length, line, _column, path) => {
      onValue?.(line, path);
      if (++depth > MAX_NESTING) throw this.faultOn(line + 1, 'it is nested too deeply');
    };
    const onLiteralValue: JSONVisitor['onLiteralValue'] = (_value, _offset, _length, line, _column, path) =>
      onValue?.(line, path);
    const leave = (): void => void depth--;
    const onError = (code: number, offset: number, length: number, line: number): void => {
      const words = printParseErrorCode(code)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      const isCut = offset + length >= text.length && !text.trimEnd().endsWith('}');
      throw this.faultOn(line + 1, isCut ? 'the file ends too early' : `it is not JSON (${words})`);
    };
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onLiteralValue,
        onError,
      },
      LENIENT,
    );
  }
}

/** JSON with a line for each record and each row of text, so that it diffs well and an error can name its place. */
export function layOut(value: unknown, depth = 0, deepest = 1): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const isList = Array.isArray(value);
  const isRows = isList && typeof value[0] === 'string';
  const isNest = isList ? typeof value[0] === 'object' && !Array.isArray(value[0]) : 'pieces' in value;
  if (
    entries.length === 0 ||
    (typeof entries[0][1] === 'number' && isList) ||
    (depth > deepest && !isRows && !isNest)
  )
    return JSON.stringify(value);
  const indent = '  '.repeat(depth);
  const lines = entries.map(
    ([key, each]) =>
      `${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}${layOut(each, depth + 1, key === 'content' ? 2 : deepest)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
