import type { Resumable } from '../base/resumable.ts';
import type { Call } from '../commands/order.ts';
import { ruleCalls } from '../features/story/lines.ts';
import { contains } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { ToolId } from '../state/brief.ts';
import { heightAt, isSolid } from '../state/terrain.ts';
import type { Piece, Rock } from '../state/world.ts';

/** The most that a level's player could ever have to work with, counting all that its rules may give. Any doubt goes the player's way. */
export class Means {
  private readonly mine: Mine;
  private readonly calls: readonly Call[];

  constructor(mine: Mine) {
    this.mine = mine;
    this.calls = ruleCalls(mine);
  }

  /** The arguments with which rules give any of these orders. */
  given(...names: string[]): Call['args'][] {
    return this.calls.filter(({ order }) => names.includes(order.name)).map(({ args }) => args);
  }

  may(tool: ToolId): boolean {
    return (
      this.mine.world.brief.tools.includes(tool) ||
      this.given('allow').some((args) => args.tool === tool && args.state !== 'off')
    );
  }

  /** Whether there is one of a role, or a rule brings one. */
  has(role: string): boolean {
    const { mine } = this;
    const isOne = ({ kind }: Call['args']): boolean => mine.content.crew[String(kind)]?.role === role;
    return mine.crew(role).length > 0 || this.given('spawn', 'hire', 'buy').some(isOne);
  }

  get canGrow(): boolean {
    return this.may('claim') || this.given('land', 'claim').length > 0;
  }

  /** Whether any rock can be got out of the ground. */
  get canDig(): boolean {
    const { patterns, pits, ramps, options } = this.mine.world;
    const hasBlasters =
      options.build === 'instant' || this.may('crew') || (this.has('rig') && this.has('shotfirer'));
    return (
      this.may('ramp') ||
      (this.may('drill') && hasBlasters) ||
      patterns.length + pits.length > 0 ||
      ramps.some(({ work }) => work) ||
      this.calls.some(({ order }) => order.needs === 'drill' || order.needs === 'ramp')
    );
  }

  /** Dollars that can be had before any ore is sold. `kept` are roles of which one may not be sold for it, and then nor may a crusher. */
  cash(kept: readonly string[] = []): number {
    const { world, content } = this.mine;
    const isLoose = ({ building }: Piece): boolean => !world.buildings.some(({ id }) => id === building);
    // What these could be sold or cancelled for is not worth reckoning.
    const isOpenEnded =
      world.pieces.some(isLoose) ||
      world.patterns.length +
        world.tips.length +
        world.pits.length +
        world.ramps.filter(({ work }) => work).length >
        0;
    if (isOpenEnded || this.given('grant', 'spawn', 'hire', 'buy', 'place').length > 0)
      return Number.POSITIVE_INFINITY;
    const priceOf = (kind: string): number => content.crew[kind].price;
    const all = world.agents
      .filter(({ person }) => !person?.cameWith)
      .reduce((sum, { kind }) => sum + priceOf(kind), 0);
    const needed = kept.map((role) => this.mine.crew(role)).filter(({ length }) => length > 0);
    const spare =
      all - needed.reduce((sum, crew) => sum + Math.min(...crew.map(({ kind }) => priceOf(kind))), 0);
    const prefabs = world.buildings
      .map(({ blueprint }) => content.blueprints[blueprint])
      .filter(({ takes }) => kept.length === 0 || takes !== 'ore');
    const goods = prefabs.reduce((sum, { price = 0 }) => sum + price, this.may('crew') ? spare : 0);
    return world.cash + goods * content.rules.refundShare;
  }

  /** What all the rock that could be hauled comes to, by so much for a tonne of each. It counts only until there is `enough`. */
  *rock(weights: Record<string, number>, enough: number): Resumable<number> {
    const { world, content, strata } = this.mine;
    const { terrain } = world;
    const { box } = terrain;
    let sum = 0;
    const add = (rock: Rock): void => {
      for (const id in rock)
        sum += ((weights[id] ?? 0) * rock[id] * content.geology.rocks[id].density) / 1000;
    };
    for (const pile of Object.values(world.rubble)) add(pile.rock);
    if (!this.canDig) return sum;
    const paint = terrain.paint.filter(({ rock }) => weights[rock] > 0);
    const isSeeded =
      terrain.ore !== 'painted' &&
      content.geology.ores.some(({ rock, core = rock, fringe = rock }) =>
        [rock, core, fringe].some((id) => weights[id] > 0),
      );
    const isAnywhere =
      isSeeded ||
      [...content.geology.strata.rocks, content.geology.topsoil.rock].some((id) => weights[id] > 0);
    const { canGrow } = this;
    const isPainted = this.given('paint').some(({ rock }) => weights[`${rock}`] > 0);
    const isRaised = (isAnywhere || paint.length > 0) && this.given('terrain', 'sculpt').length > 0;
    if ((isAnywhere && canGrow) || isPainted || isRaised) return Number.POSITIVE_INFINITY;
    for (let y = box.y0; y < box.y1 && sum < enough; y++) {
      const near = paint.filter(({ rect }) => y >= rect.y0 && y < rect.y1);
      for (let x = box.x0; x < box.x1; x++) {
        if (!isAnywhere && !near.some(({ rect }) => contains(rect, x, y))) continue;
        if (isSolid(terrain, x, y)) add(strata.rockBetween(x, y, heightAt(terrain, x, y), terrain.base));
        else if (canGrow) return Number.POSITIVE_INFINITY;
      }
      yield;
    }
    return sum;
  }
}
