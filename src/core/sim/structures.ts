import { isSameList } from '../base/choosing.ts';
import { DeckIndex } from '../decks/deck-index.ts';
import { type Intake, intakesOf } from '../decks/intakes.ts';
import type { Machine } from '../decks/machines.ts';
import { isBuilt, keyOf } from '../decks/pieces.ts';
import { groundUnder, isAloft, type Plot, plotsOf } from '../decks/plots.ts';
import { groundAround, Rooms } from '../decks/rooms.ts';
import { clip, eachCell, overlaps, type Rect } from '../geometry/plane.ts';
import type { Navigator } from '../routing/navigator.ts';
import type { Piece, World } from '../state/world.ts';

/** All that is built or ordered, and what is derived from it. Pieces come and go only through here. */
export class Structures {
  /** Every piece, built or not: what an order is checked against. */
  readonly drawings: DeckIndex;
  /** Goes up whenever a piece comes, goes or is finished. */
  revision = 0;
  /** The same, but not when one is only finished. */
  replacements = 0;
  /** The same again, and also when the last piece of a building is finished. */
  completions = 0;
  private readonly world: World;
  private readonly nav: Navigator;
  private unbuilt?: Map<string, Piece>;
  /** By the id of a building: how many of those are its own. */
  private lacking?: Map<number, number>;
  private surveyed?: { revision: number; plots: Plot[] };
  private listed?: { replacements: number; intakes: Intake[]; machines: Machine[] };
  private enclosed?: {
    revision: number;
    layout: number;
    hull: World['hull'];
    ground: number[];
    rooms: Rooms;
  };

  constructor(nav: Navigator) {
    this.world = nav.world;
    this.nav = nav;
    this.drawings = new DeckIndex(nav.decks.content, nav.world, nav.world.pieces);
  }

  /** The pieces that wait to be built, by key, in the order of the world. */
  get pending(): ReadonlyMap<string, Piece> {
    this.unbuilt ??= new Map(
      this.world.pieces.filter((piece) => !isBuilt(piece)).map((piece) => [keyOf(piece), piece]),
    );
    return this.unbuilt;
  }

  /** Whether some of a building's pieces wait to be built. */
  isUnfinished(building: number): boolean {
    if (!this.lacking) {
      this.lacking = new Map();
      for (const piece of this.pending.values()) this.countLacking(piece, 1);
    }
    return (this.lacking.get(building) ?? 0) > 0;
  }

  private countLacking({ building }: Piece, by: 1 | -1): void {
    this.lacking?.set(building, (this.lacking.get(building) ?? 0) + by);
  }

  get plots(): readonly Plot[] {
    const revision = this.revision + this.nav.revision;
    if (this.surveyed?.revision !== revision)
      this.surveyed = {
        revision,
        plots: plotsOf(this.drawings.content, this.world.terrain, this.world.pieces),
      };
    return this.surveyed.plots;
  }

  private get lists(): { intakes: Intake[]; machines: Machine[] } {
    const { replacements, world, drawings } = this;
    if (this.listed?.replacements !== replacements) {
      const machines = world.pieces.filter((piece) => piece.kind === 'machine');
      this.listed = { replacements, machines, intakes: intakesOf(drawings.content, world) };
    }
    return this.listed;
  }

  get intakes(): readonly Intake[] {
    return this.lists.intakes;
  }

  get machines(): readonly Machine[] {
    return this.lists.machines;
  }

  /** Those of the pieces that have been built. */
  get rooms(): Rooms {
    const { revision, world, nav } = this;
    const known = this.enclosed?.revision === revision && this.enclosed.hull === world.hull && this.enclosed;
    if (known && known.layout === nav.layout) return known.rooms;
    const built = world.pieces.filter(isBuilt);
    const ground = groundAround(nav.decks, built);
    const rooms = known && isSameList(known.ground, ground) ? known.rooms : new Rooms(nav.decks, built);
    this.enclosed = { revision, layout: nav.layout, hull: world.hull, ground, rooms };
    return rooms;
  }

  /** A piece that is over some of these cells, and too low there to be walked under: with the ground as it is, or at `height`. */
  standingOn(cells: Rect, height = Number.NEGATIVE_INFINITY): Piece | undefined {
    return this.plots.find((plot) => {
      let low = false;
      if (overlaps(plot.cells, cells)) {
        eachCell(clip(groundUnder(plot.piece, plot.cells), cells), (x, y) => {
          low ||= !isAloft(this.world.terrain, x, y, plot.z, height);
        });
      }
      return low;
    })?.piece;
  }

  /** `slots` are the places in the list for the new pieces, if not at its end. Returns the places of the old. */
  replace(remove: readonly Piece[], add: readonly Piece[], slots?: readonly number[]): Map<Piece, number> {
    const gone = new Map(remove.map((piece) => [piece, 0]));
    const pieces = this.world.pieces.filter((piece, slot) => !(gone.has(piece) && gone.set(piece, slot)));
    const placed = add.map((piece, n) => ({ piece, slot: slots?.[n] ?? pieces.length + n }));
    for (const { piece, slot } of placed.sort((a, b) => a.slot - b.slot)) pieces.splice(slot, 0, piece);
    this.world.pieces = pieces;
    this.drawings.swap(remove, add);
    this.nav.decks.swap(remove.filter(isBuilt), add.filter(isBuilt));
    this.unbuilt = this.lacking = undefined;
    this.replacements++;
    this.completions++;
    this.revision++;
    return gone;
  }

  finish(piece: Piece): void {
    delete piece.work;
    delete piece.moved;
    this.nav.decks.swap([], [piece]);
    if (this.unbuilt?.delete(keyOf(piece))) this.countLacking(piece, -1);
    if (!this.isUnfinished(piece.building)) this.completions++;
    this.revision++;
  }
}
