import { piecesOf } from '../core/decks/pieces.ts';
import { type Plan, rectAt, type Turn, toMetres, turnedSize } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import { place } from '../core/orders/buildings.ts';
import { type Blueprint, CONTENT } from '../core/state/content.ts';
import { type Ghost, ghostOf, type Tool } from './tool.ts';

export class PlaceTool implements Tool {
  readonly id: string;
  readonly title: string;
  readonly hints: Tool['hints'];
  private readonly blueprint: Blueprint;
  private centre?: Plan;
  private rot: Turn = 0;

  constructor(id: string) {
    this.id = id;
    this.blueprint = CONTENT.blueprints[id];
    this.title = this.blueprint.name;
    const { about } = this.blueprint;
    this.hints = {
      mouse: `${about} Click to build; R turns it.`,
      touch: `${about} Tap where it should stand.`,
    };
  }

  point(_mine: Mine, at: Plan): void {
    this.centre = at;
  }

  nudge(by: Plan): void {
    this.centre &&= [this.centre[0] + by[0] / 2, this.centre[1] + by[1] / 2];
  }

  rotate(): void {
    this.rot = ((this.rot + 90) % 360) as Turn;
  }

  ghost(mine: Mine): Ghost | undefined {
    const { centre, rot, blueprint } = this;
    if (!centre) return undefined;
    const size = turnedSize(blueprint.size, rot);
    const snap = (axis: number): number => Math.round(2 * centre[axis] - size[axis]) / 2 + 0;
    const at: Plan = [snap(0), snap(1)];
    const rect = rectAt(at, ...size);
    return ghostOf(mine, place, { kind: this.id, at, rot }, (planned) => ({
      rect,
      shape: { kind: 'building', pieces: piecesOf(mine.content, blueprint, { id: 0, rect, z: 0, rot }) },
      detail: planned ? `at ${at.join(', ')}, slab at ${toMetres(planned.building.z)} m` : '',
    }));
  }
}
