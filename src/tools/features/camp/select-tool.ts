import { Refusal } from '../../../core/base/refusal.ts';
import { counted } from '../../../core/base/wording.ts';
import type { Order } from '../../../core/commands/order.ts';
import { baseOf, boundsOfPieces } from '../../../core/decks/shapes.ts';
import { demolish, move, upgrade } from '../../../core/features/camp/alterations.ts';
import { freeName, nameIn } from '../../../core/features/camp/blueprint-names.ts';
import { writeBlueprint } from '../../../core/features/camp/blueprint-text.ts';
import { copy, copyable } from '../../../core/features/camp/library.ts';
import { SORTS, type Sort } from '../../../core/features/camp/select.ts';
import {
  cornersOf,
  cover,
  gapBetween,
  grow,
  type Plan,
  type Rect,
  rectAt,
  rectBetween,
  shift,
  toMetres,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Choice, Ghost, Tool } from '../../tool.ts';
import { type Args, furnished, piecesChosen, selectionOf } from './choosing.ts';
import { DeckTool } from './deck-tool.ts';
import type { DeckView } from './deck-view.ts';
import { moveToolFor } from './move-tool.ts';
import { PlaceTool } from './place-tool.ts';

const JOBS = {
  demolish: { title: 'Demolish', order: demolish },
  upgrade: { title: 'Upgrade', order: upgrade },
  copy: { title: 'Copy', order: copy },
  move: { title: 'Move', order: move },
};
const SORT_NAMES: Partial<Record<Sort, string>> = { floor: 'Floors', wall: 'Walls', object: 'Objects' };

/** Chooses one piece by pointing, or all in a rect by dragging, to demolish, upgrade, copy or move. */
export class SelectTool extends DeckTool {
  readonly id: keyof typeof JOBS;
  readonly title: string;
  readonly hints: Tool['hints'];
  readonly field?: { label: string; value: string };
  private area?: Rect;
  /** Chosen before the tool was taken up. */
  private given?: Args;
  private allDecks: boolean;
  private only?: Sort;

  constructor(decks: DeckView, id: keyof typeof JOBS, given?: Args) {
    super(decks);
    this.id = id;
    this.title = JOBS[id].title;
    this.given = given;
    this.centre = given && [0, 0];
    this.allDecks = id === 'copy';
    this.hints = {
      mouse: `Click a piece to ${id} it, or drag over many.`,
      touch: `Tap a piece to ${id} it, or drag over many.`,
    };
    if (id === 'copy') this.field = { label: 'Name', value: freeName('Blueprint 1', this.keptTexts()) };
  }

  private keptTexts(): string[] {
    return [...this.decks.mine.world.blueprints.map(writeBlueprint), ...this.decks.library];
  }

  /** What was typed, with a number if a blueprint from another game has that name. The order sees to those of this one. */
  private nameFor(typed: string): string {
    const { mine, library } = this.decks;
    const own = mine.world.blueprints.map(({ name }) => name.toLowerCase());
    return freeName(
      typed,
      library.filter((text) => !own.includes(nameIn(text).toLowerCase())),
    );
  }

  override point(mine: Mine, at: Plan): void {
    super.point(mine, at);
    this.area = this.given = undefined;
  }

  stretch(mine: Mine, from: Plan, to: Plan): void {
    this.point(mine, to);
    this.area = cover(grow(rectBetween(from, to), 0.001), 0.5);
  }

  override nudge(by: Plan): void {
    super.nudge(by);
    this.area &&= shift(this.area, [by[0] / 2, by[1] / 2]);
  }

  choices(): Choice[] {
    return [
      {
        label: 'All decks',
        pressed: this.allDecks,
        choose: () => Object.assign(this, { allDecks: !this.allDecks }),
      },
      ...SORTS.filter((sort) => sort in SORT_NAMES).map((sort) => ({
        label: `${SORT_NAMES[sort]} only`,
        pressed: this.only === sort,
        choose: () => Object.assign(this, { only: this.only === sort ? undefined : sort }),
      })),
    ];
  }

  handOver(mine: Mine): Tool | undefined {
    const selection = this.id === 'move' && this.centre && this.selection(mine, this.centre);
    return selection && piecesChosen(mine, selection).length > 0
      ? moveToolFor(this.decks, selection)
      : undefined;
  }

  override after(reply: Args): Tool | undefined {
    this.area = undefined;
    return this.id === 'copy' ? new PlaceTool(this.decks, String(reply.name)) : super.after(reply);
  }

  private selection(mine: Mine, centre: Plan): Args | undefined {
    const { area, decks, only } = this;
    if (!area) {
      const piece = decks.pieceAt(centre);
      if (this.given || !piece) return this.given;
      if (!this.allDecks) return selectionOf(mine, piece);
      return { ...(this.id === 'copy' ? furnished(mine, piece) : { id: piece.building }), only };
    }
    if (this.allDecks) return { rect: cornersOf(area), only };
    const inSight = mine.world.pieces.filter(
      (piece) => gapBetween(piece.rect, area) <= 0 && decks.shows(piece),
    );
    const z = decks.z ?? (inSight.length > 0 ? toMetres(baseOf(inSight)) : 0);
    return { rect: cornersOf(area), z, to: decks.z ?? z + 1.5, only };
  }

  protected ghostAt(mine: Mine, centre: Plan): Ghost | undefined {
    const selection = this.selection(mine, centre);
    if (!selection) return undefined;
    const chosen = piecesChosen(mine, selection);
    const pieces = this.id === 'copy' ? copyable(mine, chosen) : chosen;
    const look = {
      rect: this.area ?? (pieces.length > 0 ? boundsOfPieces(pieces) : rectAt(centre, 0)),
      shape: { kind: 'chosen', pieces } as const,
    };
    const order = JOBS[this.id].order as unknown as Order;
    if (this.id === 'move')
      return {
        ...look,
        detail: '',
        order,
        args: selection,
        outcome: new Refusal('unfinished', `${counted(pieces.length, 'piece')}.`),
      };
    return this.plan(
      order,
      { ...selection, ...(this.field && { name: this.nameFor(this.field.value) }) },
      (planned) => ({
        ...look,
        detail: planned && 'name' in planned ? String(planned.name) : counted(pieces.length, 'piece'),
      }),
    );
  }
}
