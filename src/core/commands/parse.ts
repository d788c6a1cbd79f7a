import { decimal } from '../base/decimal.ts';
import { quoted, Refusal, suggestion } from '../base/refusal.ts';
import { LINK_MARK } from '../levels/schema.ts';
import type { Param, Params } from './params.ts';

const MAX_LINE = 100_000;
/** More than any command takes of one key. */
const MOST_REPEATS = 100;

/** A space and then a word or a part of one. The line after `do:` may have `\"` in it, which would end a Windows path anywhere else. */
const PIECES = /(\s*)((?<=\bdo[:=]\s{0,9})"(?:\\"|[^"])*"?|"[^"]*"?|[^\s"]+|$)/gi;

/**
 * The words of a line, up to any comment. Quotes keep a word whole, and in them `\u0022` is a quote. Spaces beside `,` `;` and `:`
 * do not part one, but for in the sentence that `say` is given.
 */
export function wordsOf(line: string): string[] {
  if (line.length > MAX_LINE && !/^open [\w-]+$/.test(line))
    throw new Refusal('too_large', `A command is ${MAX_LINE} characters at most.`);
  const words: string[] = [];
  let joined = false;
  for (const [piece, space, text] of line.matchAll(PIECES)) {
    const isComment =
      text.startsWith('#') && !text.startsWith(LINK_MARK) && (space !== '' || words.length === 0);
    if (text === '' || isComment) break;
    const isQuoted = text.startsWith('"');
    if (isQuoted && (text.length === 1 || !piece.endsWith('"')))
      throw new Refusal('bad_argument', 'A quote is not closed.');
    const word = isQuoted
      ? text
          .slice(1, -1)
          .replace(/\\u00(22|5c|0a|0d)|\\"/g, (_, hex = '22') =>
            String.fromCharCode(Number.parseInt(hex, 16)),
          )
      : text;
    const isSpoken = /^say$/i.test(words[0]) && !/^at[:=][\d.,+-]*$/i.test(words[words.length - 1]);
    const isJoined = space === '' || (!isSpoken && (joined || /^[,;:]/.test(text)));
    if (words.length > 0 && isJoined) words[words.length - 1] += word;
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
    sentence: () => text,
    lines: () => text,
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
    const sentence = keys.find((each) => params[each].form === 'sentence');
    // A file name may hold a colon; any other word with one is a mistyped key.
    const open = keys.find(
      (each) => params[each].bare && !(each in given) && (name === '' || params[each].form === 'text'),
    );
    const key = flag ?? named ?? sentence ?? open;
    if (key === undefined) {
      const typed = name || word;
      throw new Refusal(
        'bad_argument',
        `${command} takes no ${quoted(typed)}.${suggestion(typed.toLowerCase(), keys)}`,
      );
    }
    const text = named ? value : word;
    if (key === sentence) given[key] = key in given ? `${given[key]} ${text}` : text;
    else if (params[key].form === 'lines')
      given[key] = [...((given[key] ?? []) as string[]).slice(0, MOST_REPEATS), text];
    else if (key in given) throw new Refusal('bad_argument', `${key} is given twice.`);
    else given[key] = flag ? true : read(params[key], text);
  }
  return given;
}
