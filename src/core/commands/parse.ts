import { decimal } from '../base/decimal.ts';
import { Refusal } from '../base/refusal.ts';
import { quoted, suggestion } from '../base/wording.ts';
import { LINK_MARK } from '../levels/schema.ts';
import type { Param, Params } from './params.ts';

const MAX_LINE = 100_000;
/** More than any command takes of one key. */
const MOST_REPEATS = 100;

/** A space and then a word or a part of one. The line after `do:` may have `\"` in it, which would end a Windows path anywhere else. */
const PIECES = /(\s*)((?<=\bdo[:=]\s{0,9})"(?:\\"|[^"])*"?|"[^"]*"?|[^\s"]+|$)/gi;

const PLACE = String.raw`at[:=] ?[\d.+-]+m? ?, ?[\d.+-]+m?`;
/** What follows `say`: the place, if that comes first; and a text that is all in quotes, with what is left. */
const SPOKEN = {
  lead: new RegExp(`^(${PLACE})\\s`, 'i'),
  quoted: new RegExp(String.raw`^(?:text[:=])?"((?:\\"|[^"])*)"(\s+${PLACE})?(?:\s+#.*)?$`, 'is'),
  tail: new RegExp(`\\s(${PLACE})$`, 'i'),
};

function unescaped(text: string): string {
  return text.replace(/\\u00(22|5c|0a|0d)|\\"/g, (_, hex = '22') =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** A sentence stays as it is typed. Only a `#` that stands alone begins a comment in it. */
function spokenWords(typed: string): string[] {
  const [before = '', first] = SPOKEN.lead.exec(typed) ?? [];
  const rest = typed.slice(before.length).trim();
  const [, inQuotes, after] = SPOKEN.quoted.exec(rest) ?? [];
  const plain = rest.split(/(?:^|\s)#(?:\s|$)/)[0].trim();
  const [end = '', last = after] = (inQuotes === undefined && SPOKEN.tail.exec(plain)) || [];
  const text = inQuotes === undefined ? plain.slice(0, plain.length - end.length) : unescaped(inQuotes);
  const places = [first, last].flatMap((place) => place?.replace(/\s/g, '') ?? []);
  return [...(text ? [`text:${text}`] : []), ...places];
}

/** The words of a line, up to any comment. Quotes keep a word whole, and in them `\u0022` is a quote; spaces beside `,` `;` and `:` do not part one. */
export function wordsOf(line: string): string[] {
  if (line.length > MAX_LINE && !/^open [\w-]+$/.test(line))
    throw new Refusal('too_large', `A command is ${MAX_LINE} characters at most.`);
  if (/^\s*say\s/i.test(line)) return ['say', ...spokenWords(line.trim().slice('say'.length).trim())];
  const words: string[] = [];
  let joined = false;
  for (const [piece, space, text] of line.matchAll(PIECES)) {
    const isComment =
      text.startsWith('#') && !text.startsWith(LINK_MARK) && (space !== '' || words.length === 0);
    if (text === '' || isComment) break;
    const isQuoted = text.startsWith('"');
    if (isQuoted && (text.length === 1 || !piece.endsWith('"')))
      throw new Refusal('bad_argument', 'A quote is not closed.');
    const word = isQuoted ? unescaped(text.slice(1, -1)) : text;
    if (words.length > 0 && (joined || space === '' || /^[,;:]/.test(text))) words[words.length - 1] += word;
    else words.push(word);
    joined = /[,;:]$/.test(text);
  }
  return words;
}

/** Seconds, or minutes as in `5m`, `5min` or `5:00`. */
function secondsIn(text: string): number {
  const [, minutes, seconds = '0'] = /^([\d.]+)(?:m|mins?|:([0-5]\d))$/i.exec(text) ?? [];
  return minutes
    ? Math.round(60 * decimal(minutes)) + Number(seconds)
    : decimal(text.replace(/(?<=\d)s$/i, ''));
}

/** Text that does not read as its form stays text, so that the check of the argument can show it. */
function read(param: Param<unknown>, text: string): unknown {
  const numberIn = (part: string): number => decimal(part.replace(/^\$|(?<=\d)(m|deg|°)$/gi, ''));
  const pointIn = (part: string): number[] => part.split(',').map(numberIn);
  const readers: Record<Param<unknown>['form'], () => unknown> = {
    number: () => (param.isTime ? secondsIn(text) : numberIn(text)),
    point: () => pointIn(text),
    points: () => text.split(';').map(pointIn),
    word: () => text.toLowerCase(),
    text: () => text,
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
    const [, name = '', value = ''] = /^([a-z_]\w*)[:=](.*)$/is.exec(word) ?? [];
    const flag = keys.find((each) => params[each].form === 'flag' && each === word.toLowerCase());
    const named = keys.find((each) => each === name.toLowerCase());
    // A file name may hold a colon; any other word with one is a mistyped key.
    const open = keys.find(
      (each) => params[each].bare && !(each in given) && (name === '' || params[each].form === 'text'),
    );
    const key = flag ?? named ?? open;
    if (key === undefined) {
      const typed = name || word;
      const listed = keys.find((each) => params[each].form === 'lines' && each in given);
      const hint =
        listed && !name
          ? ` Put each order in double quotes, as in ${listed}:"say Hello".`
          : suggestion(typed.toLowerCase(), keys);
      throw new Refusal('bad_argument', `${command} takes no ${quoted(typed)}.${hint}`);
    }
    const text = named ? value : word;
    if (params[key].form === 'lines')
      given[key] = [...((given[key] ?? []) as string[]).slice(0, MOST_REPEATS), text];
    else if (key in given) throw new Refusal('bad_argument', `${key} is given twice.`);
    else given[key] = flag ? true : read(params[key], text);
  }
  return given;
}
