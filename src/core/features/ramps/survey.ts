import {
  clip,
  contains,
  DX,
  DY,
  eachCell,
  grow,
  type Plan,
  type Rect,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import type { Body } from '../../routing/body.ts';
import type { Graph } from '../../routing/graph.ts';
import { withHeights } from '../../routing/graph-views.ts';
import { StepRule } from '../../routing/step-rule.ts';
import type { Mine } from '../../sim/mine.ts';
import { machineBodiesIn } from '../../state/bodies.ts';
import type { BodyId } from '../../state/content.ts';
import { heightAt } from '../../state/terrain.ts';
import type { RampShape, Rock } from '../../state/world.ts';
import { knownRock } from '../../terrain/known.ts';
import { centrelineCell, tilesOf } from '../../terrain/ramp-layout.ts';
import { rampLength, rampRects } from '../../terrain/ramp-path.ts';
import { addRock, tonnes } from '../../terrain/rock.ts';
import { gradeOfShape, groundDrop } from './grading.ts';

/** On a longer road than this many tiles, the ore under it is estimated from a sample. */
const ORE_SAMPLES = 240;

/** What a road would be like. Volumes are cubic metres. */
export interface RampSurvey {
  cut: number;
  fill: number;
  /** Tonnes under the road, which cannot be mined while it is in use. */
  oreLocked: number;
  /** Lanes side by side for each tier; 0 if the tier cannot climb it. */
  lanes: Record<string, number>;
  /** Metres by which the foot is above the floor at its end (negative: below); null if it ends in intact ground. */
  footGap: number | null;
}

/** A cell that is done has been entered, or can never be. */
const Seen = { Done: 0, Within: 1, Fits: 2 } as const;

/** Whether the step rule lets a body get from any of some cells to a goal without leaving some rects. */
export function canGet(
  graph: Graph,
  body: Body,
  from: readonly Plan[],
  within: readonly Rect[],
  isGoal: (x: number, y: number) => boolean,
): boolean {
  const rule = new StepRule(graph, body);
  const known = new Uint8Array(graph.cellCount);
  for (const { x0, y0, x1, y1 } of within.map((rect) => clip(rect, graph.box)))
    for (let y = y0; y < y1 && x0 < x1; y++)
      known.fill(Seen.Within, graph.cellAt(x0, y), graph.cellAt(x1 - 1, y) + 1);
  const canStand = (x: number, y: number): boolean => {
    const cell = graph.cellAt(x, y);
    if (cell < 0) return false;
    if (known[cell] === Seen.Within) known[cell] = rule.canStand(cell) ? Seen.Fits : Seen.Done;
    return known[cell] === Seen.Fits;
  };
  const stack = from.filter(([x, y]) => canStand(x, y)).map(([x, y]) => graph.cellAt(x, y));
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    const x = graph.cellX(cell);
    const y = graph.cellY(cell);
    if (isGoal(x, y)) return true;
    for (let dir = 0; dir < 8; dir++) {
      if (!canStand(x + DX[dir], y + DY[dir]) || !rule.canCross(cell, dir)) continue;
      known[graph.cellAt(x + DX[dir], y + DY[dir])] = Seen.Done;
      stack.push(graph.cellAt(x + DX[dir], y + DY[dir]));
    }
  }
  return false;
}

/** The tiers that can take a road's grade head-on, and that the step rule gets between its top and its foot on the planned ground. */
export function tiersOn(mine: Mine, shape: RampShape, rows = rampLength(shape)): BodyId[] {
  const planned = withHeights(mine.nav.graph, tilesOf(shape, rows));
  const within = rampRects(shape, 0, rows).map((rect) => grow(rect, 1));
  const foot = rampRects(shape, Math.max(0, rows - 2), rows);
  const footCells: Plan[] = [];
  for (const rect of foot) eachCell(rect, (x, y) => footCells.push([x, y]));
  const [top] = shape.path;
  const verdicts = new Map<string, boolean>();
  return machineBodiesIn(mine.content).filter((id) => {
    const body = mine.nav.bodyOf(id);
    if (gradeOfShape(shape) > body.degrees) return false;
    // Tiers with the same body share an answer.
    const key = `${body.cells},${body.rise}`;
    if (!verdicts.has(key)) {
      // A ramp that is one-way up can be driven only from its foot.
      verdicts.set(
        key,
        canGet(planned, body, [top], within, (x, y) => foot.some((rect) => contains(rect, x, y))) ||
          canGet(planned, body, footCells, within, (x, y) => x === top[0] && y === top[1]),
      );
    }
    return verdicts.get(key);
  });
}

export function surveyRamp(mine: Mine, shape: RampShape, rows?: number): RampSurvey {
  const { terrain } = mine.world;
  const { rules, geology } = mine.content;
  const tiles = tilesOf(shape, rows);
  const changes = tiles.map(({ x, y, height }) => heightAt(terrain, x, y) - height);
  // Even, and so never a multiple of the width, which would sample one lane only.
  const stride = tiles.length > ORE_SAMPLES ? 2 ** Math.ceil(Math.log2(tiles.length / ORE_SAMPLES)) : 1;
  const deepest = toMm(Math.max(...geology.ores.map(({ to }) => to)));
  const under: Rock = {};
  for (let n = 0; n < tiles.length; n += stride) {
    const { x, y, height } = tiles[n];
    const top = Math.min(height, heightAt(terrain, x, y));
    addRock(under, knownRock(mine, x, y, top, top - deepest)[0]);
  }
  const climbers = tiersOn(mine, shape, rows);
  const drop = groundDrop(terrain, shape);
  return {
    cut: toMetres(changes.reduce((sum, change) => sum + Math.max(0, change), 0)),
    fill: toMetres(changes.reduce((sum, change) => sum + Math.max(0, -change), 0)),
    oreLocked: Math.round(tonnes(geology, under, 'ore') * stride),
    lanes: Object.fromEntries(
      machineBodiesIn(mine.content).map((id) => [
        id,
        climbers.includes(id) ? Math.floor(shape.width / rules.bodies[id].cells) : 0,
      ]),
    ),
    footGap: drop >= toMm(rules.ramp.minPitDrop) ? toMetres(drop - shape.drop) : null,
  };
}

/** The ground under each metre of the centreline, from the top to the end, in millimetres. */
export function groundProfile(mine: Mine, shape: RampShape): number[] {
  return Array.from({ length: rampLength(shape) + 1 }, (_, step) =>
    heightAt(mine.world.terrain, ...centrelineCell(shape, step)),
  );
}
