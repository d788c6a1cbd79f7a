import { CHUNK } from '../../core/base/limits.ts';
import { columnOver, extentOf, isBuilt } from '../../core/decks/pieces.ts';
import { EXAMINED } from '../../core/doctor/examine.ts';
import { type Rect, rectAt } from '../../core/geometry/plane.ts';
import { Mine, type Pack } from '../../core/sim/mine.ts';
import { type FrozenWorld, thawed } from '../../core/state/frozen-world.ts';
import type { Terrain } from '../../core/state/terrain.ts';
import { copyOf, type World } from '../../core/state/world.ts';
import { footprintOf, wayOf } from '../../core/terrain/ramp-layout.ts';

/** With more changes than this, a new graph is quicker than a patched one. */
const MOST_PATCHES = 200;

/** The game as a job is to find it. */
export interface Snapshot {
  world: FrozenWorld;
  /** The same for two snapshots only if they are of one game, with no order and no change of layout between them. */
  site: string;
}

/** What the whole graph depends on. */
function frameOf({ terrain, hull, content, tuning, options }: World): string {
  return JSON.stringify([terrain.box, hull, content, tuning, options]);
}

function changedChunks(before: Terrain, after: Terrain): Rect[] {
  const { x0, y0, x1 } = after.box;
  const width = x1 - x0;
  const corners = new Set<number>();
  for (let cell = 0; cell < after.heights.length; cell++) {
    if (before.heights[cell] !== after.heights[cell] || before.ground[cell] !== after.ground[cell])
      corners.add(cell - (cell % CHUNK) - (Math.floor(cell / width) % CHUNK) * width);
  }
  return [...corners].map((cell) => rectAt([x0 + (cell % width), y0 + Math.floor(cell / width)], CHUNK));
}

/** Things that mark the graph's cells, each as a text of what matters about it, with where it lies. */
type Marks = [text: string, rects: Rect[]][];

function barriersIn({ zones, ramps }: World): Marks {
  return [
    ...zones.map(({ kind, rect }): Marks[0] => [JSON.stringify([kind, rect]), [rect]]),
    ...ramps
      .filter(wayOf)
      .map((ramp): Marks[0] => [JSON.stringify([ramp.shape, ramp.rows, ramp.oneWay]), footprintOf(ramp)]),
  ];
}

function holesIn({ patterns }: World): Marks {
  return patterns.map(({ rect, holes }) => [
    JSON.stringify([rect, holes.flatMap(({ at, state }) => (state === 'planned' ? [] : at))]),
    [rect],
  ]);
}

function changedMarks(before: World, after: World, marksIn: (world: World) => Marks): Rect[] {
  const [old, now] = [new Map(marksIn(before)), new Map(marksIn(after))];
  return [...old, ...now].flatMap(([text, rects]) => (old.has(text) && now.has(text) ? [] : rects));
}

/** A game that follows the one on the page, from snapshots. Its graph is patched where they differ, and not made again. */
export class WarmCopy {
  private last?: { mine: Mine; site: string };

  /** Whatever was being worked out on the last one must have ended. */
  mineOf({ world, site }: Snapshot, pack: Pack): Mine {
    const { last } = this;
    const next = thawed(world);
    this.last = undefined;
    const isWarm = last?.mine.pack.base === pack.base && this.patch(last.mine, next, last.site === site);
    // The snapshot's own terrain is left as it is, since the copy's is written to.
    const mine = isWarm ? last.mine : new Mine(copyOf(next), pack);
    this.last = { mine, site };
    return mine;
  }

  drop(): void {
    this.last = undefined;
  }

  /** Returns false, with the mine unchanged, if they differ too much. */
  private patch(mine: Mine, next: World, isSameSite: boolean): boolean {
    const { world, nav, content } = mine;
    if (frameOf(world) !== frameOf(next)) return false;
    // The graph knows a piece by its identity, so one that has not changed must stay the same object.
    const gone = new Map(world.pieces.filter(isBuilt).map((piece) => [JSON.stringify(piece), piece]));
    const added: World['pieces'] = [];
    const pieces = next.pieces.map((piece) => {
      const text = JSON.stringify(piece);
      const known = gone.get(text);
      if (!gone.delete(text) && isBuilt(piece)) added.push(piece);
      return known ?? piece;
    });
    const ground = [...changedChunks(world.terrain, next.terrain), ...changedMarks(world, next, barriersIn)];
    const extents = [
      ...ground.map(columnOver),
      ...[...gone.values(), ...added].map((piece) => extentOf(content, piece)),
    ];
    if (extents.length > MOST_PATCHES) return false;
    const holes = changedMarks(world, next, holesIn);

    const { ground: kinds, heights, natural, fill, ...facts } = next.terrain;
    const terrain = Object.assign(world.terrain, facts);
    terrain.ground.set(kinds);
    terrain.heights.set(heights);
    terrain.natural.set(natural);
    terrain.fill.set(fill);
    mine.moveOnTo({ ...next, terrain, pieces }, isSameSite ? [EXAMINED] : []);
    nav.decks.swap([...gone.values()], added);
    if (extents.length > 0) nav.patch(extents);
    if (holes.length > 0) nav.patch(holes.map(columnOver), true);
    return true;
  }
}
