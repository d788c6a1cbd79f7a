import { cellOf, centreOf, clip, cover, eachCell, toMetres } from '../../../core/geometry/plane.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';
import { benchOf } from '../../../core/terrain/earthworks.ts';
import type { DeckView } from '../camp/deck-view.ts';

const NAMES = { roofs: 'Roofs', ground: 'Ground' };

/** A height in metres from the datum, with a true minus sign. */
export function levelText(metres: number): string {
  return `${metres < 0 ? '−' : ''}${Math.abs(metres)} m`;
}

/** Benches are counted down from the datum, so those above it have only a height. */
export function benchName(bench: number): string | undefined {
  return bench >= 0 ? `Bench ${bench}` : undefined;
}

/** The one selector of height. From the top it runs through the roofs, the decks and the ground floors, and on down the benches. */
export class LevelSelector {
  /** The bench that is chosen, if one is. The decks stay as they were shown. */
  bench?: number;
  /** Whether the rock of that bench is drawn over the ground. */
  showsOre = false;
  private readonly decks: DeckView;

  constructor(decks: DeckView) {
    this.decks = decks;
  }

  /** What is chosen: its name, its height, or both. */
  get reading(): { name?: string; height?: string } {
    const { bench, decks } = this;
    if (bench !== undefined)
      return { name: benchName(bench), height: levelText(-bench * decks.mine.content.rules.bench) };
    if (typeof decks.shown === 'number') return { height: levelText(toMetres(decks.shown)) };
    return { name: this.hasDecks ? NAMES[decks.shown] : 'All' };
  }

  /** Whether there is anything to take the roof off. */
  private get hasDecks(): boolean {
    const { building, shown, mine } = this.decks;
    return (
      building ||
      shown !== 'roofs' ||
      mine.world.pieces.some(({ kind }) => kind !== 'floor' && kind !== 'object')
    );
  }

  /** The benches that have ground in sight, the highest first. With the ore showing, all those that have rock. */
  private benches(): number[] {
    const { world, content } = this.decks.mine;
    const { terrain } = world;
    const found = new Set<number>();
    eachCell(clip(cover(this.decks.seen), terrain.box), (x, y) => {
      if (isSolid(terrain, x, y)) found.add(benchOf(content.rules, heightAt(terrain, x, y)));
    });
    if (this.showsOre)
      for (let bench = Math.min(this.bench ?? 0, ...found); bench <= this.deepest; bench++) found.add(bench);
    return [...found].sort((a, b) => a - b);
  }

  private get deepest(): number {
    const { world, content } = this.decks.mine;
    return benchOf(content.rules, world.terrain.base);
  }

  /** One level up, or with -1 down. While the player builds, it keeps to the decks. */
  step(by: 1 | -1): void {
    const { bench, decks } = this;
    if (bench === undefined) {
      if (by === 1 || (this.hasDecks && decks.shown !== 'ground')) decks.step(by);
      else if (!decks.building) [this.bench] = this.benches();
      return;
    }
    const benches = this.benches();
    const next = by === 1 ? benches.findLast((each) => each < bench) : benches.find((each) => each > bench);
    if (next !== undefined || (by === 1 && !this.showsOre)) this.bench = next;
  }

  /** Whether the selector is at an end that does not depend on what is in sight. */
  isAtEnd(by: 1 | -1): boolean {
    const { shown, building } = this.decks;
    return this.bench === undefined && (by === 1 ? shown === 'roofs' : building && shown === 'ground');
  }

  /** With no bench chosen, the ore opens on the one that a blast in the middle of the screen would take out. */
  toggleOre(): void {
    if (this.showsOre) {
      this.leaveBenches();
      return;
    }
    const { mine, seen } = this.decks;
    const under = benchOf(mine.content.rules, heightAt(mine.world.terrain, ...cellOf(centreOf(seen)))) + 1;
    this.bench ??= Math.min(under, this.deepest);
    this.showsOre = true;
  }

  leaveBenches(): void {
    this.bench = undefined;
    this.showsOre = false;
  }
}
