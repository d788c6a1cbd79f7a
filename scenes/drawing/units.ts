/** Phaser world units, and sprite pixels, to the metre. */
export const UNIT = 128;

/** Draw order. All that is on a deck, and every mover, goes by its height: see `depthAt`. */
export const Depth = {
  terrain: 0,
  relief: 0.5,
  scrub: 1,
  slice: 1.5,
  marks: 2,
  dust: 1_999_900,
  light: 1_999_950,
  effects: 2_000_000,
  ghost: 2_000_100,
  labels: 2_000_200,
} as const;

/** Whether what is drawn at a depth is there to inform, and is no part of the site. A blast's fire lies among the marks, and stays. */
export function isMark(depth: number): boolean {
  const isOnGround = depth >= Depth.slice && depth < Depth.marks + 1;
  const isFire = depth >= Depth.effects - 1 && depth <= Depth.effects;
  return isOnGround || (depth > Depth.light && !isFire);
}

/** The order of things at one height. */
export const DrawOrder = {
  veil: 0,
  shadows: 1,
  floor: 2,
  rugs: 3,
  fittings: 4,
  tints: 6,
  agents: 8,
  outlines: 12,
  walls: 13,
  doors: 14,
} as const;

/** For a height in millimetres, which is taken up to the next deck. */
export function depthAt(z: number, order: number): number {
  return 1_000_000 + Math.ceil(z / 500) * 16 + order;
}

/** Metres to the east and to the south that a shadow falls, for each metre of height. */
export const SHADOW = 0.16;

export const INK = 0x2a221c;
export const AMBER = 0xffc23d;
export const WHITE = 0xffffff;
export const PLANNED = 0xd6ecff;
export const RED = 0xff5140;
