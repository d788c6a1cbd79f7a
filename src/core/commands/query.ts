import type { Mine } from '../sim/mine.ts';
import type { Result } from './order.ts';
import type * as param from './params.ts';

/** A question about the world. Asking changes nothing. */
export interface Query<P extends param.Params = param.Params> {
  name: string;
  summary: string;
  params: P;
  /** Set if it can take longer than a frame on a large site. A page then asks it of a copy of the game, in its worker. */
  isLong?: boolean;
  ask(mine: Mine, args: param.Args<P>): Result;
}

/** A question that needs no world, and so no game. */
export interface Sum<P extends param.Params = param.Params> extends Omit<Query<P>, 'ask'> {
  work(args: param.Args<P>): Result;
}

export function defineSum<P extends param.Params>(sum: Sum<P>): Sum<P> {
  return sum;
}

export function defineQuery<P extends param.Params>(query: Query<P>): Query<P> {
  return query;
}
