import type { Mine } from '../sim/mine.ts';
import type { Result } from './order.ts';
import type * as param from './params.ts';

/** A question about the world. Asking changes nothing. */
export interface Query<
  P extends param.Params = param.Params,
  N extends string = string,
  R extends Result = Result,
> {
  name: N;
  summary: string;
  params: P;
  /** Set if it can take longer than a frame on a large site. A page then asks it of a copy of the game, in its worker. */
  isLong?: boolean;
  ask(mine: Mine, args: param.Args<P>): R;
}

/** A question that needs no world, and so no game. */
export interface Sum<
  P extends param.Params = param.Params,
  N extends string = string,
  R extends Result = Result,
> extends Omit<Query<P, N>, 'ask'> {
  work(args: param.Args<P>): R;
}

export function defineSum<P extends param.Params, const N extends string, R extends Result>(
  sum: Sum<P, N, R>,
): Sum<P, N, R> {
  return sum;
}

export function defineQuery<P extends param.Params, const N extends string, R extends Result>(
  query: Query<P, N, R>,
): Query<P, N, R> {
  return query;
}
