import type { Verdict } from '../../core/doctor/verdicts.ts';
import type { Plan } from '../../core/geometry/plane.ts';

/** The one thing most worth telling the player. */
export interface Advice {
  text: string;
  /** Where to look. */
  at?: Plan;
  /** What holds the work up, if that is what it is about. */
  verdict?: Verdict;
  /** The build-bar button that deals with it. */
  action?: string;
  /** Whether something is wrong, and it is not just the next thing to do. */
  isAlert?: boolean;
}
