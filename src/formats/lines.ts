import { attempt, Refusal } from '../core/base/refusal.ts';
import { Question } from './question.ts';

export interface Line {
  /** From 1, as an editor shows it. */
  number: number;
  text: string;
}

/** UTF-8, or UTF-16 after its byte-order mark. */
export function decoderFor(start: Uint8Array): TextDecoder {
  return new TextDecoder({ 65534: 'utf-16le', 65279: 'utf-16be' }[start[0] * 256 + start[1]]);
}

export function textOf(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}

/** The lines of a text that are not blank, trimmed, whatever their line ends. */
export function* linesOf(text: string): Generator<Line> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (line.trim() !== '') yield { number, text: line.trim() };
  }
}

export function badLine(code: string, line: number, problem: string): Refusal {
  return new Refusal(code, `Line ${line}: ${problem}.`);
}

/** A refusal with the name of its file in front. Any other error stays as it is. */
export function naming(name: string, error: unknown): unknown {
  if (error instanceof Question) return error.with({ problem: `${name}: ${error.asked.problem}` });
  return error instanceof Refusal ? new Refusal(error.code, `${name}: ${error.message}`) : error;
}

/** Names the file in any refusal. */
export function reading<T>(name: string, action: () => T): T {
  const result = attempt(action);
  if (result instanceof Refusal) throw naming(name, result);
  return result;
}
