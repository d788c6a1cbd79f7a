import { Refusal } from '../../base/refusal.ts';
import { clip, eachCell, overlaps, type Rect } from '../../geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED, unpackDesign } from '../../saves/surface.ts';
import type { Pit } from '../../state/mining.ts';
import { heightAt } from '../../state/terrain.ts';
import type { World } from '../../state/world.ts';

/** The ground that is still to be drilled, mined or tipped on. The finished berms and floor of a pit are not part of it. */
export class Workings {
  private readonly world: World;
  private readonly designs = new Map<Pit, Design>();

  constructor(world: World) {
    this.world = world;
  }

  private isLeft(pit: Pit, cells: Rect): boolean {
    if (pit.state === 'done' || !overlaps(pit.surface.rect, cells)) return false;
    const design = this.designs.get(pit) ?? (unpackDesign(pit.surface) as Design);
    this.designs.set(pit, design);
    let isLeft = false;
    eachCell(clip(cells, design.rect), (x, y) => {
      const height = designedAt(design, x, y);
      isLeft ||= height !== UNTOUCHED && heightAt(this.world.terrain, x, y) > height;
    });
    return isLeft;
  }

  /** Why nothing may be built on or over some cells, if it may not. */
  objectionTo(cells: Rect): [problem: string, where: Rect] | undefined {
    const { patterns, tips, pits } = this.world;
    const pattern = patterns.find(({ rect }) => overlaps(rect, cells));
    if (pattern) return [`It is on or beside drill pattern ${pattern.id}.`, pattern.rect];
    const tip = tips.find(({ surface }) => overlaps(surface.rect, cells));
    if (tip)
      return [
        `It is on or beside tip ${tip.id}. Close the tip to build there.`,
        clip(tip.surface.rect, cells),
      ];
    const pit = pits.find((each) => this.isLeft(each, cells));
    return pit && [`It is on or beside a part of pit ${pit.id} that is still to be mined.`, cells];
  }

  requireClear(cells: Rect): void {
    const objection = this.objectionTo(cells);
    if (objection) throw new Refusal('overlap', ...objection);
  }
}
