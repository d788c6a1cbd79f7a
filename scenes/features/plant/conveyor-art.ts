import type Phaser from 'phaser';
import { type Conveyor, pathOf, transfersOf } from '../../../src/core/decks/conveyors.ts';
import type { DeckIndex } from '../../../src/core/decks/deck-index.ts';
import { bearingUnder } from '../../../src/core/decks/surfaces.ts';
import { type Plan, type Point, planOf, toMetres } from '../../../src/core/geometry/plane.ts';
import { picture, shade } from '../../drawing/images.ts';
import type { Sprite } from '../../drawing/sprite.ts';
import { Depth, DrawOrder, depthAt, SHADOW, UNIT } from '../../drawing/units.ts';
import { SECTION, type Section, sectionsOf } from './track.ts';

/** Metres: the least height that has trestles, and by how much two sections overlap to hide their seam. */
const LEAST_TRESTLE = 0.7;
const SEAM = 0.03;
/** Metres from one trestle to the next. */
const BAY = 4;
/** A belt's shadow is longer than a machine's, since it is all that tells how high the belt is. */
const CAST = 1.5 * SHADOW;

function bearingAt(index: DeckIndex, [x, y, z]: Point): number {
  return bearingUnder(index, Math.floor(x / 500), Math.floor(y / 500), z);
}

/** By its lowest point, so that a catwalk covers it; but never under a deck that it stands on. */
export function depthOf(index: DeckIndex, { from, middle, to }: Section): number {
  const bearings = [from, middle, to].map((point) => Math.min(point[2], bearingAt(index, point)));
  return depthAt(Math.max(Math.min(from[2], to[2]), ...bearings), DrawOrder.fittings + 1);
}

/** The strip, with its ends and transfers, or as much of it as `shows`. */
export function drawConveyor(
  scene: Phaser.Scene,
  index: DeckIndex,
  conveyor: Conveyor,
  shows: (section: Section) => boolean = () => true,
): Sprite[] {
  const { style } = conveyor;
  const sections = sectionsOf(conveyor);
  const transfers = new Set(transfersOf(pathOf(conveyor)).map(String));
  return sections.flatMap((section, n) => {
    if (!shows(section)) return [];
    const { from, to, middle, run, way } = section;
    const [depth, rotation] = [depthOf(index, section), Math.atan2(way[1], way[0])];
    const strip = picture(scene, style, planOf(middle), depth).setRotation(rotation);
    // A short one is cut from the picture. Squeezed, it would be drawn from a mipmap too small to have any of it.
    const share = Math.min(1, (run + SEAM) / SECTION);
    const parts = [strip.trim(share).setDisplaySize((run + SEAM) * UNIT, UNIT)];
    const end = (at: Point, turn: number): Sprite =>
      picture(scene, `${style}-end`, planOf(at), depth + 0.2).setRotation(rotation + turn);
    if (n === 0) parts.push(end(from, Math.PI));
    if (n === sections.length - 1) parts.push(end(to, 0));
    else if (transfers.has(String(to))) {
      const over = Math.max(depth, depthOf(index, sections[n + 1])) + 0.2;
      parts.push(picture(scene, style === 'belt' ? 'transfer' : 'chute-end', planOf(to), over));
    }
    return parts;
  });
}

/** What holds it up, and its shadow, which lies farther off the higher it is. No trestle stands where there is room to drive under. */
export function drawSupports(
  scene: Phaser.Scene,
  index: DeckIndex,
  sections: readonly Section[],
  isRoad: (x: number, y: number) => boolean,
): { destroy(): void }[] {
  const parts = [];
  const heightOf = (point: Point): number =>
    Math.max(0, Math.min(20, toMetres(point[2] - bearingAt(index, point))));
  const beside = (point: Point, [dx, dy]: Plan, across: number, along: number, height: number): Plan => {
    const [[x, y], cast] = [planOf(point), CAST * height + 0.08];
    return [x - dy * across + dx * along + cast, y + dx * across + dy * along + cast];
  };
  for (const section of sections) {
    const { from, middle, to, way, start, length } = section;
    const bearing = bearingAt(index, middle);
    const isOnDeck = bearing > index.groundAt(Math.floor(middle[0] / 500), Math.floor(middle[1] / 500));
    const under = isOnDeck ? depthAt(bearing, DrawOrder.rugs) : Depth.scrub + 0.2;
    const side = (point: Point, across: number): Plan => beside(point, way, across, 0, heightOf(point));
    parts.push(
      shade(scene, [side(from, -0.45), side(to, -0.45), side(to, 0.45), side(from, 0.45)], under, 0.3),
    );
    const height = heightOf(middle);
    const [x, y] = planOf(middle);
    if (
      height < LEAST_TRESTLE ||
      Math.floor(start / BAY) === Math.floor((start + length) / BAY) ||
      isRoad(Math.floor(x), Math.floor(y))
    )
      continue;
    for (const hand of [-1, 1]) {
      const leg = (along: number, isTop: boolean): Plan =>
        beside(middle, way, hand * (isTop ? 0.4 : 0.7), along, isTop ? height : 0);
      parts.push(
        shade(scene, [leg(-0.07, false), leg(0.07, false), leg(0.07, true), leg(-0.07, true)], under, 0.3),
      );
    }
    parts.push(
      picture(scene, 'trestle', [x, y], depthAt(bearing, DrawOrder.fittings))
        .setRotation(Math.atan2(way[1], way[0]))
        .setScale(1, 1 + 0.03 * height),
    );
  }
  return parts;
}
