import type { NoiseFunction2D } from 'simplex-noise';
import { chance, noiseField } from '../core/base/chance.ts';
import { CARDINALS, DX, DY } from '../core/geometry/plane.ts';
import type { Content } from '../core/state/content.ts';
import { columnIndex, Ground, heightAt, isSolid, type Terrain } from '../core/state/terrain.ts';
import { isFullMining, type World } from '../core/state/world.ts';
import { STAIN_DEPTH } from '../core/terrain/known.ts';
import type { Piles } from '../core/terrain/piles.ts';
import { looseVolume, pileKey } from '../core/terrain/rock.ts';
import { Strata } from '../core/terrain/strata.ts';
import { mixed } from './colours.ts';
import { Rims } from './rims.ts';
import { type RockLook, rockLooks } from './rock-looks.ts';
import { Row } from './sheet.ts';
import { isFace, isLoose } from './steps.ts';
import type { Paint } from './tileset.ts';

/** Millimetres of ore under the surface that make a full seam. */
const FULL_SEAM = 4000;
/** The density of marks in a full seam of lean, plain and rich ore. */
const DENSITIES = [0.42, 0.7, 1];
/** Loose cubic metres that hide a cell's ground. */
const FULL_PILE = 4;
export const PILE_STEPS = 8;
/** The slopes from which loose ground is scree, and from which nothing grows. */
const STEEP = { loose: 0.3, bare: 0.95 };
/** Millimetres under its rim from which a hollow in imported ground is taken for an old pit. */
const OLD_PIT = 2500;

/** The colour of the rock that ore lies in, and the amount of ore from which that shows. */
const MATRIX = 0x80695a;
const MINERALISED = 0.24;

/** What the ground is drawn from. A `Mine` is one. */
export interface Site {
  world: World;
  content: Content;
  strata: Strata;
  piles: Pick<Piles, 'at'>;
}

export function siteOfWorld(world: World, content: Content): Site {
  return {
    world,
    content,
    strata: new Strata(world.terrain, content),
    piles: { at: (at) => world.rubble[pileKey(at)] },
  };
}

/** A paint, with its place among them all. Where two meet, the later lies over the earlier. */
export interface Cover extends Paint {
  rank: number;
  /** Covers of one family blend into each other, and others meet at a ragged edge. */
  family: string;
}

/** A rock, with how much of it shows, from 0 to 1. */
export interface Deposit {
  look: RockLook;
  /** The rock's place among them all. */
  rank: number;
  amount: number;
}

/** What one cell looks like from above, before any light. */
export interface Cell {
  isClaimed: boolean;
  ground: Cover;
  paving?: Cover;
  ore?: Deposit;
  rubble?: Deposit;
  /** The rise of its own slope, to the east and to the south. Faces do not count. */
  east: number;
  south: number;
  /** Millimetres under the ground around it. Negative on a tip. */
  depth: number;
}

/** Says what lies on top of each cell of a site, and of the land around it. */
export class Surface {
  readonly site: Site;
  readonly terrain: Terrain;
  readonly looks: Record<string, RockLook>;
  readonly rims: Rims;
  readonly noise: NoiseFunction2D;
  private readonly rocks: Record<string, Cover>;
  /** By the sheet's row. */
  private readonly covers: Cover[];

  constructor(site: Site) {
    this.site = site;
    this.terrain = site.world.terrain;
    this.looks = rockLooks(site.content.geology);
    this.noise = noiseField(this.terrain.seed, 90);
    this.rims = new Rims(this.terrain);
    const rocks = Object.entries(this.looks);
    this.rocks = Object.fromEntries(
      rocks.map(([id, { colour, ore }], rank) => [
        id,
        { row: Row.rock, tint: ore ? mixed(MATRIX, colour, 0.08) : colour, rank, family: 'rock' },
      ]),
    );
    const families = ['earth', 'earth', 'earth', 'grass', 'grass', 'grass', 'rock', 'spoil', 'scree'];
    this.covers = Array.from({ length: Row.water + 1 }, (_, row) => ({
      row,
      rank: rocks.length + row,
      family: families[row] ?? `${row}`,
    }));
  }

  /** More than any cover's rank. */
  get ranks(): number {
    return this.covers[0].rank + this.covers.length;
  }

  at(x: number, y: number): Cell {
    const { terrain, covers, site } = this;
    const index = columnIndex(terrain, x, y);
    const kind = index < 0 ? Ground.Unclaimed : terrain.ground[index];
    const cell: Cell = {
      isClaimed: kind !== Ground.Unclaimed,
      ground: covers[Row.water],
      east: 0,
      south: 0,
      depth: 0,
    };
    if (kind === Ground.Unclaimed) cell.ground = this.turf(x, y, 0);
    if (kind <= Ground.Hollow) return cell;

    const height = terrain.heights[index];
    this.measureSlope(cell, x, y, height);
    cell.depth = Math.max(this.rims.at(index), terrain.natural[index]) - height;
    this.findRock(cell, x, y, height);
    const slope = Math.sqrt(cell.east ** 2 + cell.south ** 2);
    const isOldPit = terrain.source === 'imported' && cell.depth > OLD_PIT;
    const isBare = isOldPit || slope > STEEP.bare || (cell.ore?.amount ?? 0) > 1.5 * MINERALISED;
    if (kind === Ground.Natural && !isBare)
      cell.ground = this.turf(x, y, 2 * (cell.ore?.amount ?? 0) + 0.5 * slope);
    if (kind === Ground.Natural && cell.ore) cell.ore.amount *= 0.8;
    if (isLoose(terrain, x, y) && isFullMining(site.world)) {
      cell.ground = covers[slope > STEEP.loose ? Row.scree : Row.spoil];
      cell.ore = undefined;
    }
    if (kind >= Ground.Road) {
      cell.paving = covers[kind === Ground.Road ? Row.road : Row.pad];
      cell.ore = undefined;
    }
    cell.rubble = this.rubbleAt(x, y);
    return cell;
  }

  /** Its amount goes in steps, so that most bites of a digger leave it as it was. */
  rubbleAt(x: number, y: number): Deposit | undefined {
    const pile = this.site.piles.at([x, y])?.rock;
    if (!pile) return undefined;
    const most = Object.keys(pile).reduce((a, b) => (pile[b] > pile[a] ? b : a));
    const amount = Math.sqrt(looseVolume(this.site.content.geology, pile) / FULL_PILE);
    return this.deposit(most, Math.ceil(amount * PILE_STEPS) / PILE_STEPS);
  }

  private deposit(rock: string, amount: number): Deposit {
    return { look: this.looks[rock], rank: this.rocks[rock].rank, amount: Math.min(1, amount) };
  }

  /** Red earth under drifts of dry grass. `barren` pushes the grass back. */
  private turf(x: number, y: number, barren: number): Cover {
    const { noise } = this;
    const speckle = chance(this.terrain.seed, x, y, 91) - 0.5;
    const drift = 0.25 * noise(x / 11 + 40, y / 11) + 0.11 * noise(x / 3.4, y / 3.4 + 40) + 0.1 * speckle;
    const lush = 0.62 * noise(x / 47, y / 47) + drift - barren;
    const step = (value: number): number => Math.max(0, Math.min(2, Math.floor(value)));
    if (lush > -0.05) return this.covers[Row.grass + step(3.6 * (lush + 0.05))];
    return this.covers[Row.earth + step(1.6 + 1.3 * noise(x / 61 - 40, y / 61) + 1.6 * drift)];
  }

  private measureSlope(cell: Cell, x: number, y: number, height: number): void {
    for (const dir of CARDINALS) {
      const [dx, dy] = [DX[dir], DY[dir]];
      if (!isSolid(this.terrain, x + dx, y + dy) || isFace(this.terrain, x, y, dx, dy)) continue;
      const rise = (heightAt(this.terrain, x + dx, y + dy) - height) / 2000;
      cell.east += rise * dx;
      cell.south += rise * dy;
    }
  }

  /** The first rock under the surface that is not ore, and any ore near it. */
  private findRock(cell: Cell, x: number, y: number, height: number): void {
    const { strata, content } = this.site;
    let [host, ore, seam, density] = ['', '', 0, 0];
    for (const { rock, top, bottom } of strata.layers(x, y, height, height - STAIN_DEPTH)) {
      const grade = this.looks[rock].ore?.grade;
      if (grade === undefined) {
        // A skin of topsoil would hide the beds of every bare slope.
        if (!host || host === content.geology.topsoil.rock) host = rock;
        continue;
      }
      ore ||= rock;
      seam += top - bottom;
      density += (top - bottom) * DENSITIES[grade];
    }
    if (ore) cell.ore = this.deposit(ore, density / Math.max(seam, FULL_SEAM));
    cell.ground = this.rocks[(cell.ore?.amount ?? 0) > MINERALISED ? ore : host || ore];
  }
}
