// The public library, `switchback/core`. Nothing else in the package is public.
export { type Game, loadGame, newGame, type Reply } from './game/game.ts';
export { SAVE_VERSION } from './game/migrations.ts';
export type { NewOptions } from './game/new-game.ts';
export { Refusal } from './state/refusal.ts';
