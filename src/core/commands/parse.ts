import { decimal } from '../base/decimal.ts';
import { quoted, Refusal, suggestion } from '../base/refusal.ts';
import { LINK_MARK } from '../levels/schema.ts';
import type { Param, Params } from './params.ts';

const MAX_LINE = 100_000;

/** The words of a line, up to any comment. Quotes keep a word whole, and in them `\u0022` is a quote; spaces beside `,` `;` and `:` do not part one. */
export function wordsOf(line: string): string[] {
  if (line.length > MAX_LINE && !/^open [\w-]+$/.test(line))
    throw new Refusal('too_large', `A command is ${MAX_LINE} characters at most.`);
  const words: string[] = [];
  let joined = false;
  for (const [piece, space, text] of line.matchAll(/(\s*)("[^"]*"?|[^\s"]+|$)/g)) {
    const isComment =
      text.startsWith('#') && !text.startsWith(LINK_MARK) && (space !== '' || words.length === 0);
    if (text === '' || isComment) break;
    const isQuoted = text.startsWith('"');
    if (isQuoted && (text.length === 1 || !piece.endsWith('"')))
      throw new Refusal('bad_argument', 'A quote is not closed.');
    const word = isQuoted
      ? text
          .slice(1, -1)
          .replace(/\\u00(22|5c|0a|0d)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
      : text;
    if (words.length > 0 && (joined || space === '' || /^[,;:]/.test(text))) words[words.length - 1] += word;
    else words.push(word);
    joined = /[,;:]$/.test(text);
  }
  return words;
}

/** Text that does not read as its form stays text, so that the check of the argument can show it. */
function read(param: Param<unknown>, text: string): unknown {
  const numberIn = (part: string): number => decimal(part.replace(/^\$|(?<=\d)(m|deg|°)$/gi, ''));
  const pointIn = (part: string): number[] => part.split(',').map(numberIn);
  const readers: Record<Param<unknown>['form'], () => unknown> = {
    number: () => numberIn(text),
    point: () => pointIn(text),
    points: () => text.split(';').map(pointIn),
    word: () => text.toLowerCase(),
    text: () => text,
    flag: () => text,
  };
  const value = readers[param.form]();
  return param.schema.safeParse(value).success ? value : text;
}

/** Pairs the words after a command's name with its parameters. */
export function argsOf(command: string, params: Params, words: readonly string[]): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  const keys = Object.keys(params);
  for (const word of words) {
    const [, name = '', value = ''] = /^(\w+)[:=](.*)$/s.exec(word) ?? [];
    const flag = keys.find((each) => params[each].form === 'flag' && each === word.toLowerCase());
    const named = keys.find((each) => each === name.toLowerCase());
    // A file name may hold a colon; any other word with one is a mistyped key.
    const open = keys.find(
      (each) => params[each].bare && !(each in given) && (name === '' || params[each].form === 'text'),
    );
    const key = flag ?? named ?? open;
    if (key === undefined) {
      const typed = name || word;
      throw new Refusal(
        'bad_argument',
        `${command} takes no ${quoted(typed)}.${suggestion(typed.toLowerCase(), keys)}`,
      );
    }
    if (key in given) throw new Refusal('bad_argument', `${key} is given twice.`);
    given[key] = flag ? true : read(params[key], named ? value : word);
  }
  return given;
}
