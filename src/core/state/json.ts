import {
  findNodeAtLocation,
  type JSONPath,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import type { z } from 'zod';
import { Refusal } from './refusal.ts';

/** Far deeper than any of our files goes. */
const MAX_NESTING = 32;
/** People type comments and trailing commas. */
const LENIENT = { allowTrailingComma: true };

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

  parse(): unknown {
    try {
      return JSON.parse(this.text);
    } catch {
      this.checkSyntax();
      return parse(this.text, [], LENIENT);
    }
  }

  faultAt(path: readonly PropertyKey[], problem: string): Refusal {
    this.checkSyntax();
    const tree = parseTree(this.text, [], LENIENT);
    // A missing field has no place of its own, so its nearest parent stands for it.
    const places = path.map((_, n) => tree && findNodeAtLocation(tree, path.slice(0, n + 1) as JSONPath));
    const offset = places.findLast((node) => node)?.offset ?? 0;
    const field = path.join('.').slice(0, 200) || 'the file';
    return this.faultOn(
      this.text.slice(0, offset).split(/\r\n?|\n/).length,
      `${field}: ${problem.slice(0, 200)}`,
    );
  }

  faultIn({ issues: [issue] }: z.ZodError): Refusal {
    return this.faultAt(issue.path, issue.message);
  }

  private faultOn(line: number, problem: string): Refusal {
    return new Refusal(this.code, `${this.heading} at line ${line}: ${problem.replace(/\.$/, '')}.`);
  }

  /** Throws at the first place where the text is not JSON of a sane depth. */
  private checkSyntax(): void {
    const { text } = this;
    let depth = 0;
    const enter = (_offset: number, _length: number, line: number): void => {
      if (++depth > MAX_NESTING) throw this.faultOn(line + 1, 'it is nested too deeply');
    };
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
      { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
      LENIENT,
    );
  }
}

/** JSON with a line for each record and each row of text, so that it diffs well and an error can name its place. */
export function layOut(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const isList = Array.isArray(value);
  const isRows = isList && typeof value[0] === 'string';
  const isNest = isList ? typeof value[0] === 'object' && !Array.isArray(value[0]) : 'pieces' in value;
  if (
    entries.length === 0 ||
    (typeof entries[0][1] === 'number' && isList) ||
    (depth > 1 && !isRows && !isNest)
  )
    return JSON.stringify(value);
  const indent = '  '.repeat(depth);
  const lines = entries.map(
    ([key, each]) => `${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}${layOut(each, depth + 1)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
