import type { Plan, Rect } from '../geometry/plane.ts';
import type { Entry, Message } from '../state/story.ts';

/** Things that happen, for whoever draws or sounds them. They are not state, and nothing in the game reads them. */
export type GameEvent =
  /** Ground, rubble or buildings changed here. With `keepsShape`, rubble was only dug or a piece only finished. */
  | { kind: 'changed'; rect: Rect; keepsShape?: true }
  /** Hidden rock here has become known. */
  | { kind: 'revealed'; rect: Rect }
  /** The site grew, and its box may have moved. */
  | { kind: 'claimed'; rect: Rect }
  /** Anything may differ: the mode or the rules have changed, or an edit has been undone. With `keepsSite`, only tuned values do. */
  | { kind: 'remade'; keepsSite?: true }
  /** The game is about to give way to its level: in the editor, or to be begun again. */
  | { kind: 'leaving'; to: 'edit' | 'play' }
  /** An order or a step failed through a fault of the game's own, and has been taken back. */
  | { kind: 'failed' }
  | { kind: 'won' | 'lost' }
  | { kind: 'drilled' | 'charged' | 'dug' | 'tipped' | 'built'; at: Plan }
  | { kind: 'sold'; at: Plan; amount: number }
  | { kind: 'warning' | 'blast' | 'slip'; rect: Rect }
  | {
      kind:
        | 'ramp_finished'
        | 'pit_finished'
        | 'cracked'
        | 'slipped'
        | 'blast_held'
        | 'agent_stuck'
        | 'no_ramp_available'
        | 'foreman'
        | 'towed'
        | 'contract'
        | 'offer'
        | 'rank'
        | 'setback'
        | 'news';
      at: Plan;
      message: string;
    }
  /** The level has a message for the player. */
  | { kind: 'said'; said: Message }
  /** One of its rules has fired, failed or been stopped. */
  | { kind: 'rule'; entry: Entry }
  /** A diagnostic: a search needed more than one slice. It goes on, and its answer is the same. */
  | { kind: 'pathfinding_budget_exceeded'; from: Plan; to: Plan };
