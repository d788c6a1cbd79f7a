// The public library, `switchback/core`. Nothing else in the package is public.

export { Refusal } from './base/refusal.ts';
export { type Game, loadGame, newGame, type Reply } from './game/game.ts';
export type { NewOptions } from './game/new-game.ts';
export { SAVE_VERSION } from './saves/migrations.ts';
