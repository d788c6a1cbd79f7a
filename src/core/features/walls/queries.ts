import { requireGround } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { defineQuery } from '../../commands/query.ts';
import {
  areaOf,
  cellOf,
  clip,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  toMetres,
} from '../../geometry/plane.ts';
import { gradeOf } from '../../geometry/slope.ts';
import type { Mine } from '../../sim/mine.ts';
import { isFullMining } from '../../state/world.ts';
import { groundAround } from './slip.ts';
import { canSlip, Toes, type Wall, widthOf } from './stability.ts';
import { GroundWindow } from './window.ts';

/** Metres from a place within which a crest counts as being there. */
const NEAR = 2;

export interface Lean {
  /** Degrees. Where there is no wall, the angle is 0 and the limit is that of the rock under the place. */
  angle: number;
  limit: number;
  /** Metres; 0 where there is no wall. */
  height: number;
  stable: boolean;
}

/** The most strained wall that a place is part of: as its crest, its toe, or the ground between. */
function wallAt(ground: GroundWindow, [x, y]: Plan): Wall | undefined {
  const near = grow(rectAt([x, y]), NEAR);
  const [all, own] = [new Toes(ground, ground.rect), new Toes(ground, near)];
  let worst: Wall | undefined;
  eachCell(clip(near, ground.rect), (i, j) => {
    worst = all.wallUnder(ground.cellAt(i, j), worst?.strain ?? 0) ?? worst;
  });
  for (let cell = 0; cell < ground.heights.length; cell++)
    worst = own.wallUnder(cell, worst?.strain ?? 0) ?? worst;
  return worst;
}

export function leanAt(mine: Mine, at: Plan): Lean {
  const ground = groundAround(mine, grow(rectAt(at), NEAR)) ?? new GroundWindow(mine, rectAt(at));
  const wall = wallAt(ground, at);
  if (!wall) {
    const cell = ground.cellAt(...at);
    const run = ground.setback(cell, ground.heights[cell] - 2 * ground.bench);
    return {
      angle: 0,
      limit: Math.round(gradeOf(toMetres(ground.bench), run) * 10) / 10,
      height: 0,
      stable: true,
    };
  }
  const { crest, toe, strain } = wall;
  const height = ground.heights[crest] - ground.heights[toe];
  const gap = widthOf(ground, wall);
  const [angle, limit] = [gap, gap * strain].map(
    (run) => Math.round(gradeOf(toMetres(height - ground.bench), run) * 10) / 10,
  );
  const stable = strain <= 1 || !canSlip(ground, wall) || !isFullMining(mine.world);
  return { angle, limit, height: toMetres(height), stable };
}

function leanText(mine: Mine, { angle, limit, height, stable }: Lean): string {
  if (height === 0)
    return `No wall here is over ${mine.content.rules.walls.face} m high. A higher one could lean ${limit}°.`;
  const verdict = stable ? (angle > limit ? ', but nothing here slips' : '') : ': it will slip';
  return `A wall ${height.toFixed(1)} m high leans ${angle}°, and its rock stands at ${limit}°${verdict}.`;
}

/** By cell of a rect, row by row: the strain of the wall that it is the crest of. Over 1 it is too steep; under `least` it is given as 0. */
export function strainsIn(mine: Mine, rect: Rect, least: number): Float32Array {
  const strains = new Float32Array(areaOf(rect));
  const ground = groundAround(mine, rect);
  if (!ground) return strains;
  const toes = new Toes(ground, ground.rect);
  let n = 0;
  eachCell(rect, (x, y) => {
    strains[n++] = toes.wallUnder(ground.cellAt(x, y), least)?.strain ?? 0;
  });
  return strains;
}

export const slope = defineQuery({
  name: 'slope',
  summary: 'Says how steeply the wall at a place leans, and how steeply its rock can stand.',
  params: { at: param.place },
  ask(mine, { at }) {
    requireGround(mine, rectAt(cellOf(at)));
    const lean = leanAt(mine, cellOf(at));
    return { message: leanText(mine, lean), ...lean };
  },
});
