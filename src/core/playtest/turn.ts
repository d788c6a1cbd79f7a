import type { Resumable } from '../base/resumable.ts';
import type { Notice } from '../sim/notice.ts';
import type { Demand } from './demands.ts';
import type { Habits } from './habits.ts';
import type { Player } from './player.ts';

/** What a competent bot has before it when it stops to think. */
export interface Turn {
  player: Player;
  habits: Habits;
  /** What is held up. */
  notices: readonly Notice[];
  /** The rock that the brief still asks for, the most pressing first. */
  demands: readonly Demand[];
}

/** Looks at one side of the game, and gives the orders that it calls for. One that may think for long is a generator. */
export type Tactic = (turn: Turn) => Resumable<void> | void;
