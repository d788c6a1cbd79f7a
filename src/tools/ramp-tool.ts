import { cellOf, heading, type Plan, TURNS, type Turn, toMetres, toMm } from '../core/geometry/plane.ts';
import { slopeOf } from '../core/geometry/slope.ts';
import type { Mine } from '../core/mine/mine.ts';
import { buildRamp } from '../core/orders/ramps.ts';
import { groundDrop, type RampLine, rampRect, shortOfPit } from '../core/ramps/layout.ts';
import { CONTENT } from '../core/state/content.ts';
import { Refusal } from '../core/state/refusal.ts';
import { heightAt, isSolid } from '../core/state/terrain.ts';
import { clamp, type Ghost, ghostOf, type Stepper, type Tool } from './tool.ts';

/** How far a tap looks for a face to cut through, in metres. */
const FACE_SEARCH = 30;
/** The grade of a ramp laid by one tap, in degrees. */
const EASY_GRADE = 22;

/** The foot of a face, seen along the way that a ramp would come down it. */
interface Face {
  foot: Plan;
  turn: Turn;
  distance: number;
}

function along(from: Plan, turn: Turn, metres: number): Plan {
  const [dx, dy] = heading(turn);
  return [from[0] + dx * metres, from[1] + dy * metres];
}

/** The nearest face on the line through a cell that falls in the direction of `turn`. */
function faceNear(mine: Mine, cell: Plan, turn: Turn): Face | undefined {
  const { terrain } = mine.world;
  for (let distance = 0; distance <= FACE_SEARCH; distance++) {
    for (const foot of [along(cell, turn, -distance), along(cell, turn, distance + 1)]) {
      const rim = along(foot, turn, -1);
      if (!isSolid(terrain, ...foot) || !isSolid(terrain, ...rim)) continue;
      const drop = heightAt(terrain, ...rim) - heightAt(terrain, ...foot);
      if (drop >= toMm(mine.content.rules.ramp.minPitDrop)) return { foot, turn, distance };
    }
  }
  return undefined;
}

export class RampTool implements Tool {
  readonly id = 'ramp';
  readonly title = 'Ramp';
  readonly hints = {
    mouse: 'Click a pit wall, or drag from the top of the ramp to its foot.',
    touch: 'Tap the pit wall that the ramp should come down.',
  };
  private foot?: Plan;
  private aim?: Plan;
  private turn: Turn = 90;
  private length = 13;
  private width = CONTENT.rules.ramp.defaultWidth;
  /** Metres; undefined to meet the ground at the foot. */
  private depth?: number;

  private lineTo(foot: Plan): RampLine {
    return { path: [along(foot, this.turn, -this.length), foot], width: this.width };
  }

  /** Ends the ramp at the foot of a face, and draws it back until its grade is easy. */
  private cutThrough(mine: Mine, { foot, turn }: Face): void {
    Object.assign(this, { foot, turn, length: this.width, depth: undefined });
    const isEasy = (): boolean => {
      const drop = toMetres(groundDrop(mine.world.terrain, this.lineTo(foot)));
      return drop <= this.length * slopeOf(EASY_GRADE);
    };
    while (!isEasy() && this.length < 3 * FACE_SEARCH) this.length++;
  }

  point(mine: Mine, at: Plan): void {
    const aim = cellOf(at);
    const faces = TURNS.flatMap((turn) => faceNear(mine, aim, turn) ?? []).sort(
      (a, b) => a.distance - b.distance,
    );
    const fits = (face: Face): boolean => {
      this.cutThrough(mine, face);
      return !(this.ghost(mine)?.outcome instanceof Refusal);
    };
    this.aim = aim;
    if (faces.length === 0) this.foot = along(aim, this.turn, this.length);
    else this.cutThrough(mine, faces.find(fits) ?? faces[0]);
  }

  stretch(mine: Mine, from: Plan, to: Plan): void {
    const start = cellOf(from);
    const [dx, dy] = cellOf(to).map((value, axis) => value - start[axis]);
    this.turn = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 0 : 180) : dy > 0 ? 90 : 270;
    this.length = Math.max(1, Math.abs(dx), Math.abs(dy));
    this.length += shortOfPit(
      mine.world.terrain,
      mine.content.rules,
      this.lineTo(along(start, this.turn, this.length)),
    );
    this.foot = along(start, this.turn, this.length);
    this.aim = this.foot;
    // A drag out of a pit means the same ramp as a drag into it.
    if (-groundDrop(mine.world.terrain, this.lineTo(this.foot)) < toMm(mine.content.rules.ramp.minPitDrop))
      return;
    this.turn = ((this.turn + 180) % 360) as Turn;
    this.foot = start;
  }

  nudge(by: Plan): void {
    this.foot &&= [this.foot[0] + by[0], this.foot[1] + by[1]];
  }

  rotate(mine: Mine): void {
    this.turn = ((this.turn + 90) % 360) as Turn;
    const face = this.aim && faceNear(mine, this.aim, this.turn);
    if (face) this.cutThrough(mine, face);
  }

  steppers(mine: Mine): Stepper[] {
    const { maxLength } = mine.content.rules.ramp;
    const stepWidth = (by: number): void => {
      this.width = clamp(this.width + 2 * by, 3, 7) as RampLine['width'];
    };
    const stepLength = (by: number): void => {
      this.length = clamp(this.length + by, 1, maxLength);
    };
    const stepDepth = (by: number): void => {
      const next = this.depth === undefined ? mine.content.rules.bench : this.depth + by;
      this.depth = next > 0 ? next : undefined;
    };
    return [
      { label: 'Width', value: `${this.width} m`, step: stepWidth },
      { label: 'Length', value: `${this.length} m`, step: stepLength },
      { label: 'Depth', value: this.depth === undefined ? 'Auto' : `${this.depth} m`, step: stepDepth },
    ];
  }

  ghost(mine: Mine): Ghost | undefined {
    if (!this.foot) return undefined;
    const line = this.lineTo(this.foot);
    const args = { start: line.path[0], end: line.path[1], width: this.width, depth: this.depth };
    return ghostOf(mine, buildRamp, args, (planned) => ({
      rect: rampRect(line),
      shape: { kind: 'ramp', path: line.path },
      detail: planned ? `${planned.grade.toFixed(1)}°, down ${toMetres(planned.ramp.drop).toFixed(1)} m` : '',
    }));
  }
}
