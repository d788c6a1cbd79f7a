import type { Result } from '../commands/order.ts';
import type { Args, Params } from '../commands/params.ts';
import type { Mine, Pack } from '../sim/mine.ts';
import type { Attention } from './attention.ts';

/** The answer to any command. */
export type Reply = ({ ok: true } & Result) | { ok: false; code: string; message: string };

/** Whoever has a game open: a console, or a program through the library. */
export interface GameHost {
  /** What a game that is opened now is played with. */
  readonly pack: Pack;
  /** The texts of the campaign's levels. They are there by the time that one is asked for. */
  readonly shippedLevels?: ReadonlyMap<string, string>;
  readonly previous: Reply | undefined;
  /** Refuses if no game has been started. */
  readonly mine: Mine;
  /** What `tick` has stopped for. */
  readonly attention: Attention;
  open(mine: Mine): void;
}

/** A command that is neither an order nor a query, and needs no file. */
export interface GameCommand<
  P extends Params = Params,
  N extends string = string,
  R extends Result = Result,
> {
  name: N;
  summary: string;
  params: P;
  run(host: GameHost, args: Args<P>, given: Record<string, unknown>): R;
}

export function defineGameCommand<P extends Params, const N extends string, R extends Result>(
  command: GameCommand<P, N, R>,
): GameCommand<P, N, R> {
  return command;
}
