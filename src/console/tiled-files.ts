import type { StartOptions } from '../core/game/new-game.ts';
import type { Result } from '../core/orders/order.ts';
import type * as param from '../core/orders/params.ts';
import type { Desk, Writers } from './command.ts';

export const TILED_PARAMS = {};

export const TILED_WRITERS: Writers = {};

/** Undefined if the file is not a Tiled map. */
export async function importTiled(
  _desk: Desk,
  _name: string,
  _bytes: Uint8Array,
  _args: param.Args<typeof TILED_PARAMS> & StartOptions & { scale?: number },
): Promise<Result | undefined> {
  return undefined;
}
