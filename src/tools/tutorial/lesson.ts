import { Refusal } from '../../core/base/refusal.ts';
import { centreOf, contains, grow, type Rect } from '../../core/geometry/plane.ts';
import type { Cache } from '../../core/sim/caches.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { THROTTLE_MS, ThrottledMemo } from '../play/memo.ts';
import type { Play } from '../play/play.ts';
import { patternPrice, reserveOf, warningOf } from './cash.ts';
import { type Step, stepOf, TUTORIAL } from './steps.ts';

/** A step of the tutorial, and the very next press towards it. */
export interface Lesson extends Step {
  prompt: string;
  /** The button to point at: one of the build bar's by its id, or `confirm`, `cancel`, `straight`, `resume`, `faster` or `restart`. */
  cue?: string;
  /** The place to point at. */
  place?: Rect;
  /** Set while the cash is running out. */
  warning?: string;
}

type Press = Pick<Lesson, 'prompt' | 'cue' | 'place'>;

const LABELS: Record<string, string> = { build: 'Camp' };
/** Metres by which a pattern may miss the marked ground before the player is told. */
const TOLERANCE = 3;

/** Looking for a place plans many orders, so the answer is kept. */
const places: Cache<Mine, ThrottledMemo<Rect | undefined>> = () =>
  new ThrottledMemo(THROTTLE_MS.tutorialPlace);

function placeOf(play: Play, step: Step): Rect | undefined {
  return play.mine.caches.get(places).get(play, [step.id, step.action], () => step.target?.find());
}

function withTool(play: Play, step: Step, verb: string): Press {
  const { mine } = play;
  const { ghost, staged, tool } = play.hand;
  const place = placeOf(play, step);
  const point = { prompt: `${verb} ${place ? step.target?.name : 'the map'}.`, place };
  if (!ghost) return point;
  const refusal = ghost.outcome instanceof Refusal ? ghost.outcome : undefined;
  if (!staged) return point;
  if (refusal?.code === 'unfinished')
    return tool?.choices?.(mine).some(({ label }) => label === 'Straight')
      ? { prompt: `${verb} Straight, for a ramp through this wall.`, cue: 'straight' }
      : point;
  if (refusal && tool?.collects)
    return { prompt: `That will not do. ${verb} the cross, and try again.`, cue: 'cancel' };
  const cost = ghost.outcome instanceof Refusal ? 0 : ghost.outcome.cost;
  const spare = mine.world.cash - reserveOf(mine);
  if (step.action === 'drill' && cost > Math.max(spare, patternPrice(mine)))
    return {
      prompt: `That leaves too little cash for a ramp. ${verb} the cross, and mark less.`,
      cue: 'cancel',
    };
  const misses =
    step.action === 'drill' && place && !contains(grow(place, TOLERANCE), ...centreOf(ghost.rect));
  return refusal || misses ? point : { prompt: `${verb} Confirm.`, cue: 'confirm' };
}

function nextPress(play: Play, step: Step): Press {
  const { clock, mine } = play;
  const { tool, ghost } = play.hand;
  const verb = play.pointer.touch ? 'Tap' : 'Click';
  const { action } = step;
  const isDear =
    tool?.id === action && ghost?.outcome instanceof Refusal && ghost.outcome.code === 'insufficient_funds';
  if (isDear || mine.world.cash < (step.price ?? Number.NEGATIVE_INFINITY))
    return { prompt: 'There is too little cash left for it.', cue: 'restart' };
  if (tool && tool.id === action) return withTool(play, step, verb);
  if (tool) return { prompt: `${verb} the cross to put this tool down.`, cue: 'cancel' };
  if (action) {
    const label = LABELS[action] ?? action[0].toUpperCase() + action.slice(1);
    return { prompt: `${verb} ${label}.`, cue: action };
  }
  if (clock.paused) return { prompt: `Time is stopped. ${verb} 1x to run it.`, cue: 'resume' };
  if (clock.speed < 4) return { prompt: `${verb} 4x if you are in a hurry.`, cue: 'faster' };
  return {
    prompt: play.pointer.touch
      ? 'Drag to look around, and pinch to zoom.'
      : 'Drag to look around, and scroll to zoom.',
  };
}

export function lessonOf(play: Play): Lesson | undefined {
  const { campaign, outcome } = play.mine.world;
  if (campaign !== TUTORIAL || outcome !== 'playing' || play.isEditing) return undefined;
  const step = stepOf(play.mine, play.verdicts);
  return { ...step, ...nextPress(play, step), warning: warningOf(play.mine) };
}
