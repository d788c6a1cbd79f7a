import type { NoiseFunction2D } from 'simplex-noise';
import { chance, noiseField } from '../base/chance.ts';
import { CHUNK } from '../base/limits.ts';
import { contains, cover, overlaps, rectAt, toMm } from '../geometry/plane.ts';
import { bearing } from '../geometry/slope.ts';
import type { Content, Geology } from '../state/content.ts';
import { columnIndex, type Paint, type Terrain } from '../state/terrain.ts';
import type { Rock } from '../state/world.ts';

/** One kind of rock between two heights of a column, in millimetres. */
export interface Layer {
  rock: string;
  top: number;
  bottom: number;
}

/** An ellipsoid, in metres, whose depth is measured from the natural surface. */
interface OreBody {
  belt: Geology['ores'][number];
  x: number;
  y: number;
  radius: number;
  depth: number;
  halfHeight: number;
}

const LODE = { radius: 11, depth: 5, halfHeight: 6.5 };
/** In deep ground: the depths of the bodies under the first, their least and greatest radius, and the most metres that each lies aside. */
const DEEP_BODIES = { depths: [16, 25, 34, 43], radii: [8, 17], drift: 4, salt: 700 };
/** How far noise moves the edge of an ore body, as a share of its radius. */
const RAGGEDNESS = 0.22;

/** The shares of a graded body's radius within which it is its core, and beyond which its fringe. */
const GRADING = { core: 0.45, fringe: 0.85 };

/** The seeded field of rock and ore under a site. Nothing in it is stored: any column is worked out on demand. */
export class Strata {
  private readonly terrain: Terrain;
  private readonly geology: Geology;
  private readonly noise: NoiseFunction2D;

  private readonly bench: number;
  private under?: { lode: Terrain['lode']; bodies: OreBody[] };
  private sorted = { paint: [] as readonly Paint[], byChunk: new Map<number, Paint[]>() };

  constructor(terrain: Terrain, { geology, rules }: Content) {
    this.bench = toMm(rules.bench);
    this.terrain = terrain;
    this.geology = geology;
    this.noise = noiseField(terrain.seed, 2);
  }

  /** The layers of a column from `top` down to `bottom`. */
  layers(x: number, y: number, top: number, bottom: number): Layer[] {
    const { topsoil, strata } = this.geology;
    const index = columnIndex(this.terrain, x, y);
    const surface = this.terrain.natural[index];
    const intact = this.terrain.heights[index] - this.terrain.fill[index];
    const soilBottom = surface - toMm(topsoil.depth * (1 + 0.4 * this.noise(x / 23, y / 23)));
    const thickness = toMm(strata.thickness);
    const fold = Math.round(thickness * (0.5 + 0.6 * this.noise(x / 140 + 31, y / 140)));
    const seams = this.terrain.ore === 'painted' ? [] : this.seams(x, y, surface);
    const painted = this.painted(x, y);
    const layers: Layer[] = [];
    for (let z = top; z > bottom; ) {
      const bed = Math.floor((fold - z) / thickness);
      const seam = seams.find((each) => z <= each.top && z > each.bottom);
      let rock = strata.rocks.at(bed % strata.rocks.length) as string;
      let end = fold - (bed + 1) * thickness;
      const own = painted.findLast((each) => z <= each.top && z > each.bottom);
      if (z > intact) [rock, end] = [this.geology.fill, intact];
      else if (own) [rock, end] = [own.rock, own.bottom];
      else if (z > soilBottom) [rock, end] = [topsoil.rock, soilBottom];
      else {
        if (seam) [rock, end] = [seam.rock, seam.bottom];
        for (const each of seams)
          if (each.top < z && (!seam || each.body === seam.body)) end = Math.max(end, each.top);
      }
      for (const each of z > intact ? [] : painted) if (each.top < z) end = Math.max(end, each.top);
      end = Math.max(end, bottom);
      const last = layers.at(-1);
      if (last?.rock === rock) last.bottom = end;
      else layers.push({ rock, top: z, bottom: end });
      z = end;
    }
    return layers;
  }

  /** The rock that comes out when a column is cut from `top` to `bottom`. */
  rockBetween(x: number, y: number, top: number, bottom: number): Rock {
    const rock: Rock = {};
    for (const layer of this.layers(x, y, top, bottom)) {
      rock[layer.rock] = (rock[layer.rock] ?? 0) + layer.top - layer.bottom;
    }
    return rock;
  }

  private painted(x: number, y: number): Layer[] {
    const { paint } = this.terrain;
    if (paint.length === 0) return [];
    if (this.sorted.paint !== paint) this.sorted = { paint, byChunk: new Map() };
    const chunk = cover(rectAt([x, y]), CHUNK);
    const key = chunk.y0 * 4096 + chunk.x0;
    const near = this.sorted.byChunk.get(key) ?? paint.filter(({ rect }) => overlaps(rect, chunk));
    this.sorted.byChunk.set(key, near);
    return near
      .filter(({ rect }) => contains(rect, x, y))
      .map(({ rock, bench }) => ({ rock, top: (1 - bench) * this.bench, bottom: -bench * this.bench }));
  }

  /** The ore in a column. Where seams overlap the earlier wins, so the shells of a body are listed from its core outwards. */
  private seams(x: number, y: number, surface: number): (Layer & { body: OreBody })[] {
    const seams: (Layer & { body: OreBody })[] = [];
    const stretch = 1 + RAGGEDNESS * this.noise(x / 9 + 70, y / 9);
    for (const body of this.bodiesNear(x, y)) {
      const dx = (x - body.x) / (body.radius * stretch);
      const dy = (y - body.y) / (body.radius * stretch);
      const { rock, core = rock, fringe = rock } = body.belt;
      const shells: [string, number][] =
        this.terrain.ore !== 'seeded'
          ? [
              [core, GRADING.core],
              [rock, GRADING.fringe],
              [fringe, 1],
            ]
          : [[rock, 1]];
      for (const [grade, share] of shells) {
        const inside = share * share - dx * dx - dy * dy;
        if (inside <= 0) continue;
        const reach = body.halfHeight * Math.sqrt(inside);
        const top = surface - toMm(body.depth - reach);
        seams.push({ body, rock: grade, top, bottom: surface - toMm(body.depth + reach) });
      }
    }
    return seams;
  }

  /** The bodies under the first, each of its own size, and each farther off to one side. */
  private deepBodies(): OreBody[] {
    const { seed, lode } = this.terrain;
    const { ores } = this.geology;
    if (this.under?.lode === lode) return this.under.bodies;
    const draw = (n: number): number => chance(seed, n, 0, DEEP_BODIES.salt);
    const [dx, dy] = bearing(draw(0));
    const bodies = DEEP_BODIES.depths.map((depth, n): OreBody => {
      const aside = (n + 1) * DEEP_BODIES.drift * draw(1);
      return {
        belt: ores.findLast(({ from }) => from <= depth) ?? ores[0],
        x: lode[0] + dx * aside,
        y: lode[1] + dy * aside,
        radius: DEEP_BODIES.radii[0] + (DEEP_BODIES.radii[1] - DEEP_BODIES.radii[0]) * draw(2 + n),
        depth,
        halfHeight: LODE.halfHeight,
      };
    });
    this.under = { lode, bodies };
    return bodies;
  }

  /** Each body stays inside its own square of its belt, so a column has one candidate a belt. */
  private bodiesNear(x: number, y: number): OreBody[] {
    const { seed, lode } = this.terrain;
    const bodies: OreBody[] = [{ belt: this.geology.ores[0], x: lode[0], y: lode[1], ...LODE }];
    if (this.terrain.ore === 'deep') bodies.push(...this.deepBodies());
    this.geology.ores.forEach((belt, place) => {
      const { from, to, spacing, chance: odds } = belt;
      const column = Math.floor(x / spacing);
      const row = Math.floor(y / spacing);
      const draw = (n: number): number => chance(seed, column, row, place * 8 + n);
      if (draw(0) >= odds) return;
      const radius = spacing * (0.16 + 0.14 * draw(1));
      const margin = radius * (1 + RAGGEDNESS);
      const halfHeight = (to - from) * (0.3 + 0.2 * draw(2));
      bodies.push({
        belt,
        x: column * spacing + margin + (spacing - 2 * margin) * draw(3),
        y: row * spacing + margin + (spacing - 2 * margin) * draw(4),
        radius,
        depth: from + halfHeight + (to - from - 2 * halfHeight) * draw(5),
        halfHeight,
      });
    });
    return bodies;
  }
}
