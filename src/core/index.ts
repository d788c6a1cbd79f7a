// The public library, `switchback/core`.

export { Refusal } from './base/refusal.ts';
export type { Reply } from './game/host.ts';
export { loadGame, type NewOptions, newGame, openLevel } from './game/library.ts';
export type {
  ArgsOf,
  CommandName,
  EventKind,
  EventOf,
  Game,
  Heights,
  OpenOptions,
  OrderName,
  OwnContent,
  Preview,
  Refused,
  ReplyOf,
} from './game/library-types.ts';
export { SAVE_VERSION } from './saves/migrations.ts';
