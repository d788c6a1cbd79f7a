import { capitalised, placeText } from '../base/wording.ts';
import { areaOf, centreOf, grow, type Rect, toMetres } from '../geometry/plane.ts';
import type { Squeeze } from './openings.ts';
import type { Mark } from './overlay.ts';
import type { Question } from './question.ts';

/** Something that a check found. An error fails the level. */
export interface Finding {
  level: 'error' | 'warning';
  code:
    | 'opening_closed'
    | 'opening_marginal'
    | 'recast_stricter'
    | 'island'
    | 'wall_too_steep'
    | 'outside_claim'
    | 'phantom_layer'
    | 'entrance_unreachable'
    | 'spawn_off_main'
    | 'door_avoided'
    | 'no_ore'
    | 'too_little_ore'
    | 'no_crew'
    | 'no_outlet'
    | 'too_little_cash'
    | 'goal_out_of_reach'
    | 'no_goal'
    | 'won_at_start'
    | 'rule_in_doubt';
  message: string;
  /** Metres. */
  at: [x: number, y: number, z: number];
  rect: Rect;
  overlay: Mark[];
  /** What to ask the doctor, if it has a way to mend it. */
  complaint?: Question | Squeeze;
}

/** `problem` is a sentence without its capital, to be followed by the place. `z` is millimetres. */
export function findingAt(
  level: Finding['level'],
  code: Finding['code'],
  problem: string,
  rect: Rect,
  z: number,
  advice = '',
): Finding {
  const at: Finding['at'] = [...centreOf(rect), toMetres(z)];
  return {
    level,
    code,
    message: `${capitalised(problem)} at ${placeText(at)}.${advice && ` ${advice}`}`,
    at,
    rect,
    overlay: [
      {
        shape: 'rect',
        rect: areaOf(rect) > 0 ? rect : grow(rect, 0.2),
        tone: level === 'error' ? 'fault' : 'warning',
        z: at[2],
      },
    ],
  };
}
