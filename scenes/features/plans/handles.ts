import type { Plan } from '../../../src/core/geometry/plane.ts';
import type { Handle } from '../../../src/tools/tool.ts';
import type { Pen } from '../../drawing/pen.ts';
import { AMBER, INK, UNIT, WHITE } from '../../drawing/units.ts';

/** CSS pixels, for a mouse. */
const RADII: Record<Handle['kind'], number> = { corner: 6, side: 5, whole: 11, mouth: 11, stop: 7, add: 6 };
const FOR_A_FINGER = 1.3;
const COMPASS: readonly Plan[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** An arrowhead whose tip is `reach` from a place, in Phaser's units. */
function arrowhead(
  pen: Pen,
  [x, y]: Plan,
  [dx, dy]: Plan,
  reach: number,
  length: number,
  half: number,
): void {
  const [baseX, baseY] = [x + dx * (reach - length), y + dy * (reach - length)];
  pen.fillTriangle(
    x + dx * reach,
    y + dy * reach,
    baseX - dy * half,
    baseY + dx * half,
    baseX + dy * half,
    baseY - dx * half,
  );
}

/** The handles of a ghost, the same size at any zoom. That of the road's mouth points `inward`. */
export function drawHandles(
  pen: Pen,
  handles: readonly Handle[],
  inward: Plan,
  scale: number,
  isTouch: boolean,
): void {
  const pixel = UNIT / scale;
  for (const { kind, at, isChosen } of handles) {
    const centre: Plan = [at[0] * UNIT, at[1] * UNIT];
    const radius = RADII[kind] * (isTouch ? FOR_A_FINGER : 1) * pixel;
    pen.fillStyle(INK, 0.9).fillCircle(...centre, radius + 1.5 * pixel);
    pen.fillStyle(kind === 'mouth' || isChosen ? AMBER : WHITE, 1).fillCircle(...centre, radius);
    pen.fillStyle(INK, 1);
    if (kind === 'whole')
      for (const way of COMPASS) arrowhead(pen, centre, way, 0.82 * radius, 0.42 * radius, 0.3 * radius);
    if (kind === 'add')
      for (const [x, y] of [
        [0.65 * radius, 0.15 * radius],
        [0.15 * radius, 0.65 * radius],
      ])
        pen.fillRect(centre[0] - x, centre[1] - y, 2 * x, 2 * y);
    if (kind !== 'mouth') continue;
    const length = Math.hypot(inward[0] - at[0], inward[1] - at[1]) || 1;
    const way: Plan = [(inward[0] - at[0]) / length, (inward[1] - at[1]) / length];
    arrowhead(pen, centre, way, 0.7 * radius, 1.1 * radius, 0.52 * radius);
  }
}
