import { isSameList } from '../../../core/base/choosing.ts';
import { stretchesOf } from '../../../core/decks/conveyors.ts';
import { type Band, DECK_CLEARANCE, type Edge } from '../../../core/decks/pieces.ts';
import { isAloft } from '../../../core/decks/plots.ts';
import { STOREY } from '../../../core/features/camp/pieces.ts';
import {
  cellOf,
  centreOf,
  cover,
  gapBetween,
  grow,
  heading,
  type Plan,
  type Rect,
  rectAt,
  TURNS,
  toMetres,
  toMm,
} from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt } from '../../../core/state/terrain.ts';
import type { Piece } from '../../../core/state/world.ts';
import { type ClockedGame, Memo } from '../../play/memo.ts';

/** Everything with its roofs on, each building's ground floor, or the deck at a height in millimetres. */
export type Shown = 'roofs' | 'ground' | number;

/** Metres by which a pointer may miss a wall or door. */
const EDGE_SLACK = 0.2;
/** What a pointer picks first, of things on one deck. */
const PICKED: readonly Band['role'][] = [
  'door',
  'ornament',
  'solid',
  'wall',
  'shaft',
  'flight',
  'rug',
  'floor',
];

function drawnAround(seen: Rect): Rect {
  return cover(grow(seen, 4), 16);
}

/** The deck selector: which deck is being looked at and built on, and so what can be seen and picked. */
export class DeckView {
  shown: Shown = 'roofs';
  /** The part that is drawn: what is on the screen and a margin, in big squares so that it seldom changes. It is the same object until it does. */
  drawn = drawnAround(rectAt([0, 0]));
  /** Whether the player is building, and so may want a height that has no deck yet. */
  building = false;
  /** The texts of the blueprints that the browser keeps for every game. */
  library: readonly string[] = [];
  readonly game: ClockedGame;
  private onScreen = rectAt([0, 0]);
  private readonly near = new Memo<Piece[]>();

  constructor(game: ClockedGame) {
    this.game = game;
  }

  get mine(): Mine {
    return this.game.mine;
  }

  /** The part of the site that is on the screen. */
  get seen(): Rect {
    return this.onScreen;
  }

  set seen(rect: Rect) {
    const drawn = drawnAround(rect);
    this.onScreen = rect;
    if (!isSameList(Object.values(drawn), Object.values(this.drawn))) this.drawn = drawn;
  }

  /** The pieces in the part that is drawn. It is the same list until one comes or goes. */
  get pieces(): readonly Piece[] {
    const { drawn } = this;
    const { pieces } = this.mine.world;
    return this.near.get([pieces, drawn], () => pieces.filter(({ rect }) => gapBetween(rect, drawn) <= 0));
  }

  /** Undefined on the ground, wherever that is. */
  get level(): number | undefined {
    return typeof this.shown === 'number' ? this.shown : undefined;
  }

  /** The same in metres, for an order. */
  get z(): number | undefined {
    return this.level === undefined ? undefined : toMetres(this.level);
  }

  /** Metres: the chosen deck. With none chosen, that of a catwalk at the place, so that nothing is built on the pit floor under it. */
  zAt(at: Plan): number | undefined {
    if (this.level !== undefined) return this.z;
    const near = [0.1, -0.1].map((by) => this.pieceAt([at[0] + by, at[1] + by], 'conveyor'));
    const { terrain } = this.mine.world;
    const deck = near.find(
      (piece) => piece && !('rise' in piece) && isAloft(terrain, ...cellOf(at), piece.z),
    );
    return deck && toMetres(deck.z);
  }

  /** The nearest wall on the deck that is showing, within some metres, of those that `matches`. */
  wallNear([x, y]: Plan, reach: number, matches = (_line: Rect): boolean => true): Piece | undefined {
    for (let by = 0; by <= reach; by += 0.25) {
      for (const [dx, dy] of TURNS.map(heading)) {
        const piece = this.pieceAt([x + dx * by, y + dy * by]);
        if (piece?.kind === 'wall' && (this.level ?? piece.z) === piece.z && matches(piece.rect))
          return piece;
      }
    }
    return undefined;
  }

  /** Whether a piece was placed with walls, and the roofs are on. */
  isRoofed({ building }: Piece): boolean {
    return (
      this.shown === 'roofs' &&
      this.mine.world.pieces.some((piece) => piece.building === building && piece.kind === 'wall')
    );
  }

  /** Whoever taps a roof means the building, and not the floor or the furniture that happens to lie under it. */
  isUnderRoof(piece: Piece): boolean {
    return (piece.kind === 'floor' || piece.kind === 'object') && this.isRoofed(piece);
  }

  lookInside(): void {
    if (this.shown === 'roofs') this.shown = 'ground';
  }

  /** Whether something at a height is showing. A ground floor always is, and so is a catwalk with only ground under it. */
  showsAt([x, y]: Plan, z: number): boolean {
    const { shown, mine } = this;
    if (
      shown === 'roofs' ||
      (shown !== 'ground' && z <= shown) ||
      !isAloft(mine.world.terrain, ...cellOf([x, y]), z)
    )
      return true;
    const isUnder = ({ role, bottom }: Band): boolean => role === 'floor' && bottom <= z - DECK_CLEARANCE;
    const [i, j] = [Math.floor(2 * x), Math.floor(2 * y)];
    return ![0, 1, 2, 3].some((n) =>
      mine.structures.drawings.bandsAt(i - (n & 1), j - (n >> 1)).some(isUnder),
    );
  }

  /** Whether any of it is showing. */
  shows(piece: Piece): boolean {
    const parts = piece.kind === 'conveyor' ? stretchesOf(piece) : [piece];
    return parts.some(({ rect, z }) => this.showsAt(centreOf(rect), z));
  }

  /** The height of the floor or ground that is showing at a place, or of `most` if that would be. */
  heightAt(at: Plan, most?: number): number {
    if (most !== undefined && this.shown !== 'ground') return this.level ?? most;
    return this.pieceAt(at, 'conveyor')?.z ?? heightAt(this.mine.world.terrain, ...cellOf(at));
  }

  /** The top piece that is showing at a place, leaving one kind aside. */
  pieceAt([x, y]: Plan, but?: Piece['kind']): Piece | undefined {
    const { drawings } = this.mine.structures;
    const [i, j] = [Math.floor(2 * x), Math.floor(2 * y)];
    const [column, row] = [Math.round(2 * x), Math.round(2 * y)];
    const edges: Edge[] = [];
    if (Math.abs(y - row / 2) <= EDGE_SLACK) edges.push([0, i, row]);
    if (Math.abs(x - column / 2) <= EDGE_SLACK) edges.push([1, column, j]);
    const bands = [...edges.flatMap((edge) => drawings.bandsOn(...edge)), ...drawings.bandsAt(i, j)].filter(
      ({ role, piece, bottom }) =>
        PICKED.includes(role) &&
        piece.kind !== but &&
        (piece.kind === 'conveyor' ? this.showsAt([x, y], bottom) : this.shows(piece)),
    );
    // A flight or lift shows through the hole that it cuts in the floors above it.
    const top = ({ piece, bottom }: Band): number =>
      'rise' in piece ? piece.z + piece.rise : piece.kind === 'conveyor' ? bottom : piece.z;
    return bands.sort((a, b) => top(b) - top(a) || PICKED.indexOf(a.role) - PICKED.indexOf(b.role))[0]?.piece;
  }

  /** What the selector steps through: the decks in sight, and while building, the heights at which a next one could go. */
  stops(): Shown[] {
    const { terrain, pieces } = this.mine.world;
    const heights = new Set<number>(this.level === undefined ? [] : [this.level]);
    let topFloor = Number.NEGATIVE_INFINITY;
    for (const piece of pieces) {
      if (gapBetween(piece.rect, this.seen) > 0) continue;
      if (piece.kind === 'floor' && isAloft(terrain, ...cellOf(centreOf(piece.rect)), piece.z))
        heights.add(piece.z);
      if (!this.building) continue;
      if (piece.kind === 'floor') topFloor = Math.max(topFloor, piece.z);
      if ('rise' in piece) heights.add(piece.z + piece.rise);
      if (piece.kind === 'wall' && piece.height >= DECK_CLEARANCE) heights.add(piece.z + piece.height);
    }
    const isTopped = [...heights].some((height) => height > topFloor);
    if (Number.isFinite(topFloor) && !isTopped) heights.add(topFloor + toMm(STOREY));
    return ['ground', ...[...heights].sort((a, b) => a - b), 'roofs'];
  }

  step(by: 1 | -1): void {
    const stops = this.stops();
    this.shown = stops[stops.indexOf(this.shown) + by] ?? this.shown;
  }

  /** Half a metre up or down; from the ground, starting at its height in the middle of the screen. */
  shift(by: 1 | -1): void {
    const ground = Math.round(heightAt(this.mine.world.terrain, ...cellOf(centreOf(this.seen))) / 500) * 500;
    this.shown = (this.level ?? ground) + by * 500;
  }
}
