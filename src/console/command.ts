import type { Refusal } from '../core/base/refusal.ts';
import type { Result } from '../core/commands/order.ts';
import type { Args, Params } from '../core/commands/params.ts';
import type { Mark } from '../core/doctor/overlay.ts';
import type { GameHost } from '../core/game/host.ts';
import type { Mine } from '../core/sim/mine.ts';

/** File access, handed in by whoever runs the console. Each method throws a `Refusal` that names the cause. */
export interface Files {
  /** A file on disk, or one that the player picked or dropped. */
  read(name: string): Promise<Uint8Array>;
  /** A file on disk, or a download. */
  write(name: string, content: string | Uint8Array): Promise<void>;
  /** The same as `read`, as text, for `load`. */
  readSave(name: string): Promise<string>;
  /** Resolves only once the save is safely stored. */
  writeSave(name: string, text: string): Promise<void>;
}

/** Where `save` and `load` keep games in the browser, in place of files. */
export interface Slots {
  /** Resolves only once the save is safely stored. */
  save(name: string, mine: Mine): Promise<Result>;
  /** Undefined if nothing has that name. */
  load(name: string): Promise<Mine | undefined>;
}

/** Answers a long query about the open game somewhere else, such as in a worker. */
export type AskAside = (name: string, args: Args<Params>) => Promise<Result | Refusal>;

/** What a command can see and change. */
export interface Host extends GameHost {
  readonly files: Files;
  readonly slots?: Slots;
  readonly askAside?: AskAside;
}

export interface Command<P extends Params = Params> {
  name: string;
  summary: string;
  params: P;
  run(host: Host, args: Args<P>, given: Record<string, unknown>): Result | Promise<Result>;
}

export function defineCommand<P extends Params>(command: Command<P>): Command<P> {
  return command;
}

/** By the ending of a file's name: what goes in it. */
export type Writers = Record<string, (host: Host) => string | Uint8Array | Promise<string | Uint8Array>>;

/** What the last reply has to draw on a plan. */
export function overlayOf({ previous }: Host): Mark[] | undefined {
  return previous?.ok ? (previous.overlay as Mark[] | undefined) : undefined;
}
