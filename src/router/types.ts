/** A number for each tile, as `rows[y][x]`. A row may be a typed array. */
export type Rows = readonly ArrayLike<number>[];

/** At least one of `tiles`, `heights` and `costs` is needed, and all that are given must be of one size. */
export interface MapData {
  /** Whole numbers that name the kind of each tile. Without it, all are 0. */
  tiles?: Rows;
  /** The kinds that can be stood on. Without it, all can. */
  walkable?: readonly number[];
  /** By kind: the cost of going one tile's length on it. The default is 1. */
  tileCosts?: Readonly<Record<number, number>>;
  /** A cost for each tile, in place of its kind's. `Infinity` is impassable. */
  costs?: Rows;
  /** The ground's height, in tile widths. Without it, all are 0. */
  heights?: Rows;
}

/** Who is travelling. Lengths are in tile widths. */
export interface Mover {
  /** Tiles a side, from 1 (the default) to 8. */
  size?: number;
  /** The headroom that it needs. The default is 1.8. */
  height?: number;
  /** The most that the ground may rise or fall from one tile to the next. The default is 0.5. */
  climb?: number;
  /** Whether it uses decks, stairs and lifts. By default it does, unless its height is over 3, when it cannot. */
  decks?: boolean;
  /** The default is false. */
  diagonals?: boolean;
  /** Whether a diagonal step may pass the corner of an impassable tile or a cliff. The default is false. */
  cornerCutting?: boolean;
}

/** Whole numbers are the middles of tiles: x to the right and y down. Without `z`, it is at the height of the ground. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** On and beside structures a route goes by half tiles, so `x` and `y` there end in .25 or .75. */
export interface RoutePoint {
  x: number;
  y: number;
  z: number;
  on: 'ground' | 'deck' | 'stairs' | 'lift';
}

export type NoRoute = 'start_blocked' | 'goal_blocked' | 'unreachable';

/** `path` has both ends. */
export type Route = { found: true; cost: number; path: RoutePoint[] } | { found: false; reason: NoRoute };

export interface RouteRequest {
  /** Keeps the callback from being called. Returns false if it has been already, or was cancelled before. */
  cancel(): boolean;
}

export type Side =
  'right' | 'bottom-right' | 'bottom' | 'bottom-left' | 'left' | 'top-left' | 'top' | 'top-right';

/** Whole tiles, from the top left one. `width` and `depth`, along x and y, are 1 by default. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width?: number;
  readonly depth?: number;
}

/** A floor or a bridge. The heights of every structure are multiples of 0.5. */
export interface Deck extends Area {
  readonly kind: 'deck';
  readonly z: number;
  readonly cost?: number;
}

/** A flight that climbs from `z` to `top`, going `towards` one side of its area. */
export interface Stairs extends Area {
  readonly kind: 'stairs';
  readonly z: number;
  readonly top: number;
  readonly towards: 'right' | 'bottom' | 'left' | 'top';
  readonly cost?: number;
}

/** A shaft from `z` to `top`, which stops wherever a deck or the ground touches it. */
export interface Lift extends Area {
  readonly kind: 'lift';
  readonly z: number;
  readonly top: number;
  readonly cost?: number;
}

export type Structure = Deck | Stairs | Lift;
