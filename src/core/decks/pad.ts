import { Refusal } from '../base/refusal.ts';
import { placeText } from '../base/wording.ts';
import {
  contains,
  cover,
  eachCell,
  gapBetween,
  grow,
  overlaps,
  type Rect,
  rectAt,
  toMetres,
  toMm,
} from '../geometry/plane.ts';
import type { Content, Rules } from '../state/content.ts';
import { Ground, groundAt, heightAt, isSolid } from '../state/terrain.ts';
import type { Piece, World } from '../state/world.ts';
import type { Level } from '../terrain/earthworks.ts';
import { DECK_CLEARANCE, eachBand, isUnderfoot, nearestDeck } from './pieces.ts';
import type { Plot } from './plots.ts';

/** Ground less than this far over a piece is scraped off. Any higher is rock, at which a floor ends. */
const TRIM = 500;

/** The cells that a slab needs level: those under it, and an apron of one more to step off onto. */
export function apronOf(slab: Rect): Rect {
  return grow(cover(slab), 1);
}

/** The deck height for a slab: that of a neighbour whose apron it shares, or else the nearest to the mean ground. In a pit that is being mined it is never over that, since the crew would mine the fill out again. */
export function slabHeight(world: World, plots: readonly Plot[], slab: Rect): number {
  let sum = 0;
  let count = 0;
  eachCell(cover(slab), (x, y) => {
    sum += heightAt(world.terrain, x, y);
    count++;
  });
  const isNeighbour = (plot: Plot): boolean =>
    plot.piece.kind === 'floor' &&
    gapBetween(apronOf(plot.cells), cover(slab)) < 0 &&
    Math.abs(plot.piece.z - sum / count) < DECK_CLEARANCE;
  const neighbours = plots.filter(isNeighbour);
  const neighbour = neighbours.find(({ piece }) => overlaps(piece.rect, slab)) ?? neighbours[0];
  const isInPit = world.pits.some(({ state, surface }) => state !== 'done' && overlaps(surface.rect, slab));
  return neighbour?.piece.z ?? (isInPit ? Math.floor(sum / count / 500) * 500 + 0 : nearestDeck(sum / count));
}

/** The cut and fill that level a slab's pad at `z` and blend it into the ground around. */
export function gradePad(world: World, rules: Rules, slab: Rect, z: number, kept: readonly Rect[]): Level[] {
  const { terrain } = world;
  const under = cover(slab);
  const maxCut = toMm(rules.pad.maxCut);
  const levels: Level[] = [];
  eachCell(grow(under, rules.pad.blend), (x, y) => {
    const cell = rectAt([x, y]);
    const gap = gapBetween(under, cell);
    const now = heightAt(terrain, x, y);
    const slack = Math.max(0, gap) * toMm(rules.pad.blendRise);
    const height = Math.min(z + slack, Math.max(z - slack, now));
    const change = Math.abs(height - now);
    const held = change > 0 && kept.some((rect) => gapBetween(rect, cell) < 0);
    if (gap >= 0) {
      const road = groundAt(terrain, x, y) === Ground.Road;
      const isMined =
        height > now &&
        world.pits.some(({ state, surface }) => state !== 'done' && contains(surface.rect, x, y));
      if (!isSolid(terrain, x, y) || road || isMined || held || change > maxCut) return;
    } else if (held) {
      throw new Refusal(
        'overlap',
        `Its pad would undercut the building beside it at ${placeText([x, y])}.`,
        cell,
      );
    } else if (change > maxCut) {
      const problem = `The ground at ${placeText([x, y])} is ${toMetres(change).toFixed(1)} m off the slab's level`;
      throw new Refusal('too_steep', `${problem}; a pad cuts or fills ${rules.pad.maxCut} m at most.`, cell);
    }
    if (gap <= 0 || change > 0) levels.push({ x, y, height });
  });
  return levels;
}

/** The cuts that take small bumps in the ground from under floors, flights and lifts. */
export function trimGround(content: Content, { terrain }: World, pieces: readonly Piece[]): Level[] {
  const levels = new Map<string, Level>();
  for (const piece of pieces) {
    eachBand(content, piece, (i, j, { role, bottom }) => {
      const [x, y] = [i >> 1, j >> 1];
      const over = heightAt(terrain, x, y) - bottom;
      if (!isUnderfoot(role) || over <= 0 || over >= TRIM || !isSolid(terrain, x, y)) return;
      levels.set(`${x},${y}`, { x, y, height: Math.min(bottom, levels.get(`${x},${y}`)?.height ?? bottom) });
    });
  }
  return [...levels.values()];
}
