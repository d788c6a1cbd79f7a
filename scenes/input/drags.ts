import { centreOf, contains, grow, type Plan } from '../../src/core/geometry/plane.ts';
import { sidesOf } from '../../src/core/geometry/polygon.ts';
import type { Play } from '../../src/tools/play/play.ts';
import { type Handle, isDrawing } from '../../src/tools/tool.ts';

export interface Drag {
  /** What it does to the ghost, given the place on the map that it has reached. */
  reach(to: Plan): void;
  /** Set if it carries a whole ghost, which a finger would hide. What is drawn or pulled stays under the finger. */
  isCarrying?: boolean;
}

/** Whether a place is within `slack` metres of a ghost that has been put down. */
function isOnGhost({ hand: { ghost, staged } }: Play, at: Plan, slack: number): boolean {
  if (!ghost || !staged || ghost.shape.kind === 'outline' || ghost.handles) return false;
  const rects = ghost.shape.kind === 'ramp' ? ghost.shape.rects : [ghost.rect];
  return rects.some((rect) => contains(grow(rect, slack), ...at));
}

/** Moves the ghost as it is, so that the part which was taken hold of follows the drag. */
function carrying(play: Play, from: Plan, centre: Plan): Drag['reach'] {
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

/** The handle that a press takes hold of. The inside of an outline is as good as the handle in its middle. */
export function handleAt({ hand }: Play, at: Plan, reach: number): Handle | undefined {
  const { ghost, staged } = hand;
  const isInside = staged && ghost?.shape.kind === 'plan' && encloses(ghost.shape.corners, at);
  return (
    hand.handleNear(at, reach) ?? (isInside ? ghost.handles?.find(({ kind }) => kind === 'whole') : undefined)
  );
}

function encloses(corners: readonly Plan[], [x, y]: Plan): boolean {
  const crossed = sidesOf(corners).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]),
  );
  return crossed.length % 2 === 1;
}

function pulling(play: Play, handle: Handle, from: Plan): Drag {
  let done: Plan = [0, 0];
  return {
    reach([x, y]) {
      const due: Plan = [Math.round(x - from[0]), Math.round(y - from[1])];
      if (due[0] !== done[0] || due[1] !== done[1]) play.update(() => handle.drag(due));
      done = due;
    },
  };
}

/** The drag that begins at a place, or nothing if it should move the map. It may miss a ghost by `slack` metres, and a handle by `reach`. */
export function dragFrom(play: Play, from: Plan, slack: number, reach: number): Drag | undefined {
  const { tool, ghost } = play.hand;
  const { touch } = play.pointer;
  const handle = handleAt(play, from, reach);
  if (handle) return pulling(play, handle, from);
  if (touch && ghost && isOnGhost(play, from, slack))
    return { reach: carrying(play, from, centreOf(ghost.rect)), isCarrying: true };
  const isDrawn = tool?.stretch && (!touch || (tool.drawsFrom?.(play.mine, from) ?? isDrawing(tool)));
  return isDrawn ? { reach: (to) => play.hand.stretch(from, to) } : undefined;
}
