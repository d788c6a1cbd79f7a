import type { z } from 'zod';
import type { Param } from '../commands/params.ts';
import type { Plan, Rect } from '../geometry/plane.ts';
import type { GameEvent } from '../sim/events.ts';
import type { contentSchema } from '../state/content.ts';
import type { Until } from './attention.ts';
import type * as commands from './commands.ts';
import type { expect } from './expect.ts';
import type { Defined } from './features.ts';
import type { helpFor } from './help.ts';
import type { Reply } from './host.ts';

// The library's types. Names, arguments and replies are read from the commands' own definitions.

type Definition =
  Defined | (typeof commands)[keyof typeof commands] | typeof expect | ReturnType<typeof helpFor>;

export type CommandName = Definition['name'];
export type OrderName = Extract<Definition, { apply: unknown }>['name'];

type Named<N> = Extract<Definition, { name: N }>;
type Flat<T> = { [K in keyof T]: T[K] } & {};

/** A value as it is given. A rect is two opposite corners. */
type Given<T> = T extends Rect
  ? readonly [Plan, Plan]
  : T extends Rect[]
    ? readonly Plan[]
    : T extends (infer Item)[]
      ? readonly Item[]
      : T;
type ValueOf<P> = P extends Param<infer T> ? Given<T> : never;
type Values<P> = Flat<
  { [K in keyof P as undefined extends ValueOf<P[K]> ? never : K]: ValueOf<P[K]> } & {
    [K in keyof P as undefined extends ValueOf<P[K]> ? K : never]?: ValueOf<P[K]>;
  }
>;

/** The arguments of a command. */
export type ArgsOf<N extends CommandName> = Values<Named<N>['params']>;

type KeysOf<U> = U extends unknown ? keyof U : never;
type FieldOf<U, K> = U extends unknown ? U[K & keyof U] : never;
/** One record for all the ways in which a command can answer. A field that only some have is optional. */
type Merged<U> = { [K in keyof U & PropertyKey & KeysOf<U> as K]: U[K] } & {
  [K in Exclude<KeysOf<U>, keyof U>]?: FieldOf<U, K>;
};
type Returned<F> = F extends (...args: never) => infer R ? Merged<R> : never;
type FieldsOf<D> = D extends { apply: infer F }
  ? Omit<Returned<F>, 'reversal'> & { cost: number; warnings?: string[]; wouldSlip?: number }
  : Returned<D[keyof D & ('ask' | 'work' | 'run')]>;

export interface Refused {
  ok: false;
  /** A stable name, such as `insufficient_funds`. */
  code: string;
  message: string;
}

/** Whatever listeners threw while they were told of what a command did. */
interface Heard {
  listenerErrors?: unknown[];
}

/** The reply to a command. Test `ok` to get at its fields. */
export type ReplyOf<N extends CommandName> = (Flat<{ ok: true } & FieldsOf<Named<N>>> | Refused) & Heard;

export type Preview = { ok: true; message: string; cost: number; warnings: string[] } | Refused;

/** The reply to a line goes by its first word, if that is known when the program is compiled. */
type ReplyTo<L extends string> = L extends CommandName
  ? ReplyOf<L>
  : L extends `${infer N extends CommandName} ${string}`
    ? ReplyOf<N>
    : Reply & Heard;

/** What follows the first argument: a name's arguments, nothing after a line, and anything after a text that is not known yet. */
type Following<L extends string> = string extends L
  ? [args?: Record<string, unknown>]
  : L extends CommandName
    ? Record<never, never> extends ArgsOf<L>
      ? [args?: ArgsOf<L>]
      : [args: ArgsOf<L>]
    : [];

export type EventKind = GameEvent['kind'];
/** `tick` and `step` say when it happened. */
export type EventOf<K extends EventKind = EventKind> = GameEvent & { kind: K; tick: number; step: number };

/** The ground of a site, a cell for each metre. */
export interface Heights {
  /** The x and y of its north-west cell. */
  west: number;
  north: number;
  width: number;
  height: number;
  /** Metres, row by row from the north. NaN where the site has no ground. */
  heights: Float64Array;
}

type Partly<T> = T extends readonly unknown[] ? T : T extends object ? { [K in keyof T]?: Partly<T[K]> } : T;

/** Tables as a content folder's files have them, by the files' names. They are laid over the shipped ones. */
export type OwnContent = Partly<z.input<typeof contentSchema>>;

export interface OpenOptions {
  content?: OwnContent;
}

/** A running game, as a program sees it. */
export interface Game {
  /** Carries out a command: a console line, or a name and its arguments. */
  run<const L extends string>(command: L, ...args: Following<L>): ReplyTo<L>;
  /** The price of an order, or why it would be refused. Nothing changes. */
  preview<const L extends string>(order: L, ...args: Following<L>): Preview;
  /** Runs whole seconds of game time, and reports the status. With `until`, it stops early at the outcome, or also when something needs the player. */
  tick(ticks: number, until?: Until): ReplyOf<'tick'>;
  /** Listens for one kind of event, or with `*` for all. Returns a function that stops it. An unknown kind throws a `Refusal`. */
  on<K extends EventKind | '*'>(
    kind: K,
    listener: (event: EventOf<K extends EventKind ? K : EventKind>) => void,
  ): () => void;
  /** A copy of all the heights. */
  heights(): Heights;
  /** The text of a level file: the level as it begins, or for a game that came from none, as it stands. */
  level(): string;
  /** The text of a save file. */
  save(): string;
}
