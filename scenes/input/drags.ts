import { centreOf, contains, grow, type Plan } from '../../src/core/geometry/plane.ts';
import type { Play } from '../../src/tools/play/play.ts';
import { isDrawing } from '../../src/tools/tool.ts';

/** What a drag does to the ghost, given the place on the map that it has reached. */
export type Drag = (to: Plan) => void;

/** Whether a place is within `slack` metres of a ghost that has been put down. */
function isOnGhost({ hand: { ghost, staged } }: Play, at: Plan, slack: number): boolean {
  if (!ghost || !staged || ghost.shape.kind === 'outline') return false;
  const rects = ghost.shape.kind === 'ramp' ? ghost.shape.rects : [ghost.rect];
  return rects.some((rect) => contains(grow(rect, slack), ...at));
}

/** Moves the ghost as it is, so that the part which was taken hold of follows the drag. */
function carrying(play: Play, from: Plan, centre: Plan): Drag {
  const { tool } = play.hand;
  if (!tool?.stretch)
    return ([x, y]) =>
      play.update(() => tool?.point(play.mine, [centre[0] + x - from[0], centre[1] + y - from[1]]));
  // Pointing would lose the shape that was drawn, so it is nudged along its own grid.
  const grid = tool.onDecks ? 0.5 : 1;
  let done: Plan = [0, 0];
  return ([x, y]) => {
    const due: Plan = [Math.round((x - from[0]) / grid), Math.round((y - from[1]) / grid)];
    if (due[0] !== done[0] || due[1] !== done[1]) play.hand.nudge([due[0] - done[0], due[1] - done[1]]);
    done = due;
  };
}

/** The drag that begins at a place, or nothing if it should move the map. */
export function dragFrom(play: Play, from: Plan, slack: number): Drag | undefined {
  const { tool, ghost } = play.hand;
  const { touch } = play.pointer;
  if (touch && ghost && isOnGhost(play, from, slack)) return carrying(play, from, centreOf(ghost.rect));
  if (tool?.stretch && (!touch || isDrawing(tool))) return (to) => play.hand.stretch(from, to);
  return undefined;
}
