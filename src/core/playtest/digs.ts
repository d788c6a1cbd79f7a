import { Means } from '../doctor/means.ts';
import {
  areaOf,
  centreOf,
  clip,
  contains,
  grow,
  overlaps,
  type Plan,
  type Rect,
  rectAt,
  squaredDistance,
  toMetres,
  toMm,
} from '../geometry/plane.ts';
import { slopeOf } from '../geometry/slope.ts';
import { takersOf } from '../jobs/cargo.ts';
import type { Pit } from '../state/mining.ts';
import { isFullMining } from '../state/world.ts';
import { boundsOfCorners } from '../terrain/outline.ts';
import { type Demand, materialFor } from './demands.ts';
import type { Column, Prospect } from './prospect.ts';
import { canDump } from './stock.ts';
import type { Turn } from './turn.ts';

// Where a bot might dig, and roughly what each place would yield and cost. Only the best few are then put to the real orders.

/** A hole in the ground: a drill pattern with sheer walls, or a round pit plan. */
export interface Dig {
  kind: 'pattern' | 'pit';
  rect: Rect;
  /** The last bench that it takes, and the metres from the ground in its middle, or from a pit's datum, to that bench's floor. */
  bench: number;
  depth: number;
  /** The pit that it pushes back. */
  old?: Pit;
  /** Dollars: for its blasting, and for the road that it will need. */
  price: number;
  road: number;
  /** Tonnes that have to be hauled off before its ore can be. */
  waste: number;
  /** Dollars that all its ore would sell for. */
  worth: number;
  /** How well it meets the demand, for the money and the time that it takes. It is of no use at 0 or less. */
  merit: number;
}

/** Units of the demand, tonnes of ore and of waste, and dollars. */
type Contents = Record<'wanted' | 'ore' | 'waste' | 'worth', number>;

/** Metres a side of the patterns that are thought of. */
const SIDES = [9, 12, 15, 18, 24, 30];
/** Metres: the radius of the smallest pit of one bench, what each further bench adds, and the extra that is thought of. */
const PIT = { radius: 12, perBench: 6, extras: [0, 3, 7, 12] };
/** Half the side of a square, over the radius of a circle that is as large. */
const SQUARED = 0.886;
/** What hauling a tonne is reckoned to cost in dollars, the time included: at all, for each metre to the outlet, and for each metre up. */
const HAULING = { base: 1.5, perMetre: 0.02, perRise: 0.1 };
/** The cubic metres in a load for which that holds. */
const USUAL_LOAD = 24;
/** Dollars that any dig is reckoned to cost in waiting. */
const DELAY = 600;
/** How much more than is wanted is broken, since some is left on ledges. */
const SPARE = { share: 1.25, tonnes: 60 };
/** Metres that a new hole keeps from the flag. */
const FLAG_GAP = 4;
/** Tonnes in a cubic metre of waste. */
const DENSITY = 2.2;

function squareAround([x, y]: Plan, half: number): Rect {
  return rectAt([Math.round(x - half), Math.round(y - half)], Math.round(2 * half));
}

/** Three rects that between them cover most of a circle, and little else. */
function partsOfCircle([x, y]: Plan, radius: number): Rect[] {
  return [
    [1, 0.45],
    [0.8, 0.8],
    [0.45, 1],
  ].map(([across, down]) =>
    rectAt(
      [Math.round(x - across * radius), Math.round(y - down * radius)],
      Math.round(2 * across * radius),
      Math.round(2 * down * radius),
    ),
  );
}

/** Weighs up holes for one demand. */
export class DigFinder {
  private readonly turn: Turn;
  private readonly prospect: Prospect;
  private readonly demand: Demand;
  private readonly outlet: Plan;
  private readonly thickness: number;
  private readonly canDump: boolean;
  /** Now, or once a rule of the level allows it. */
  private readonly canRamp: boolean;
  /** What its haulers cost a tonne, as a share of `HAULING`. A career's carry more. */
  private readonly haulShare: number;
  private readonly wantsWaste: boolean;

  constructor(turn: Turn, prospect: Prospect, demand: Demand) {
    const { mine } = turn.player;
    const [taker] = takersOf(mine, 'ore');
    [this.turn, this.prospect, this.demand] = [turn, prospect, demand];
    this.outlet = taker ? centreOf(taker.rect) : mine.world.rally;
    this.thickness = toMm(mine.content.rules.bench);
    const loads = mine.crew('hauler').map((hauler) => mine.kindOf(hauler).capacity);
    this.haulShare = mine.world.options.career ? USUAL_LOAD / Math.max(USUAL_LOAD, ...loads) : 1;
    this.canRamp = new Means(mine).may('ramp');
    this.canDump = canDump(turn.player);
    this.wantsWaste = demand.amount > 0 && materialFor(mine, demand) === 'waste';
  }

  /** The holes around a column that go down to one bench. */
  around(column: Pick<Column, 'at' | 'top'>, bench: number): Dig[] {
    const { world } = this.turn.player.mine;
    const count = Math.max(1, Math.round(bench + column.top / this.thickness));
    const radius = PIT.radius + PIT.perBench * (count - 1);
    return [
      ...SIDES.flatMap((side) => this.pattern(column, squareAround(column.at, side / 2), bench)),
      ...(isFullMining(world) ? PIT.extras : []).flatMap((extra) => this.pit(column, radius + extra, bench)),
    ];
  }

  /** Ways of making a pit wider or deeper. */
  pushbacks(old: Pit): Dig[] {
    const crest = boundsOfCorners(old.crest);
    const [x, y] = centreOf(crest);
    const last = Math.round(-old.levels[old.levels.length - 1] / this.thickness);
    return [0, 1, 2, 3, 4].flatMap((deeper) =>
      PIT.extras.flatMap((extra) => {
        const radius = (crest.x1 - crest.x0) / 2 + PIT.perBench * deeper + extra;
        const shifts: Plan[] = [
          [0, 0],
          [extra, 0],
          [-extra, 0],
          [0, extra],
          [0, -extra],
        ];
        return shifts
          .slice(0, extra > 0 ? undefined : deeper > 0 ? 1 : 0)
          .flatMap(([dx, dy]) =>
            this.pit({ at: [x + dx, y + dy], top: old.datum }, radius, last + deeper, old),
          );
      }),
    );
  }

  /** A pit that is pushed back may take in the flag, which is then moved. */
  private isFree(rect: Rect, old?: Pit): boolean {
    const { area, taken } = this.prospect;
    const { pits, rally } = this.turn.player.mine.world;
    const isInTheWay = (pit: Pit): boolean =>
      pit !== old && pit.state !== 'done' && overlaps(boundsOfCorners(pit.crest), rect);
    if (!old && contains(grow(rect, FLAG_GAP), ...rally)) return false;
    return areaOf(clip(rect, area)) === areaOf(rect) && taken.in(rect) === 0 && !pits.some(isInTheWay);
  }

  /** The rock down to a bench, in a rect that may be another at each bench. */
  private rockIn(top: number, last: number, rectAtBench: (bench: number) => Rect): Contents {
    const rock = { wanted: 0, ore: 0, waste: 0, worth: 0 };
    // From two benches up, since the ground around may be higher.
    for (let number = Math.floor(-top / this.thickness) - 1; number < last + 0.5; number++) {
      const [bench, rect] = [this.prospect.bench(number), rectAtBench(number)];
      rock.wanted += bench.wanted.in(rect);
      rock.ore += bench.ore.in(rect);
      rock.waste += bench.waste.in(rect);
      rock.worth += bench.worth.in(rect);
    }
    return rock;
  }

  private meritOf(dig: Omit<Dig, 'merit'>, rock: Contents, rise: number): number {
    const { amount, isEndless, isForMoney } = this.demand;
    const useful =
      isEndless && isForMoney ? rock.wanted : Math.min(rock.wanted, amount * SPARE.share + SPARE.tonnes);
    const metres = Math.sqrt(squaredDistance(centreOf(dig.rect), this.outlet));
    const perTonne = this.haulShare * (HAULING.base + HAULING.perMetre * metres + HAULING.perRise * rise);
    // Hauling stops once the demand is met.
    const share = rock.wanted > 0 ? useful / rock.wanted : 0;
    const effort = DELAY + dig.price + dig.road + perTonne * (share * rock.ore + dig.waste);
    const income = share * rock.worth;
    if (isForMoney) {
      const cost = this.turn.player.mine.world.options.economy ? effort : dig.price + dig.road;
      // Between the largest profit and the best return. A career has the time for larger digs.
      return (
        (income - cost) / Math.sqrt(this.turn.player.mine.world.options.career ? Math.sqrt(effort) : effort)
      );
    }
    // Of two that are alike, the richer pays for more.
    return (useful / effort) * (1 + Math.min(0.3, (0.03 * income) / effort));
  }

  private pattern({ top }: Pick<Column, 'top'>, rect: Rect, bench: number): Dig | [] {
    const { player } = this.turn;
    const { world, content } = player.mine;
    const { blast, ramp, walls, economy, bodies } = content.rules;
    const { prospect } = this;
    const depth = toMetres(top + bench * this.thickness);
    if (depth < ramp.minPitDrop || (isFullMining(world) && depth > walls.face)) return [];
    if (player.shunned.some((each) => overlaps(each, rect))) return [];
    if (!this.isFree(rect) || prospect.roads.in(grow(rect, 1)) > 0) return [];
    const isJoined = prospect.bench(Math.round(bench)).floor.in(grow(rect, prospect.step)) >= 3;
    if (!isJoined && !this.canRamp) return [];
    const rock = this.rockIn(top, bench, () => rect);
    const blasts = Math.ceil(depth / blast.maxDepth);
    const isStripped =
      world.options.economy && rock.waste / DENSITY / areaOf(rect) > 0.9 * economy.overburden;
    const cover = prospect.rubble.in(rect) * prospect.step * prospect.step * DENSITY;
    const waste = cover + (isStripped || blasts > 1 || this.wantsWaste ? rock.waste : 0);
    if (waste > 0 && !this.canDump) return [];
    const dig = {
      ...({ kind: 'pattern', rect, bench, depth, waste, worth: rock.worth } as const),
      price: (blasts * blast.pricePerHole * areaOf(rect)) / (blast.spacing * blast.spacing),
      road: isJoined ? 0 : (3 * ramp.pricePerMetrePerWidth * depth) / slopeOf(0.8 * bodies.t1.degrees),
    };
    return { ...dig, merit: this.meritOf(dig, rock, depth) };
  }

  private pit({ at, top }: Pick<Column, 'at' | 'top'>, radius: number, bench: number, old?: Pit): Dig | [] {
    const { blast, bench: metres } = this.turn.player.mine.content.rules;
    const rect = squareAround(at, radius);
    const parts = partsOfCircle(at, radius);
    if (!this.canDump || !this.turn.player.may('pit') || !parts.every((part) => this.isFree(part, old)))
      return [];
    if (!old && parts.some((part) => this.prospect.roads.in(part) > 0)) return [];
    const depth = toMetres(top + bench * this.thickness);
    const first = Math.round(-top / this.thickness) + 1;
    // The road takes some of each bench.
    const rock = this.rockIn(top, bench, (number) =>
      squareAround(at, SQUARED * Math.max(2, radius - 1 - PIT.perBench * Math.max(0, number - first))),
    );
    const perTonne = blast.pricePerHole / (blast.spacing * blast.spacing * metres * DENSITY);
    const dig = {
      kind: 'pit',
      depth,
      rect,
      bench,
      old,
      price: perTonne * (rock.ore + rock.waste),
      road: 0,
      waste: rock.waste,
      worth: rock.worth,
    } as const;
    return {
      ...dig,
      merit: this.turn.habits.pitLiking * this.meritOf(dig, rock, depth / 2),
    };
  }
}
