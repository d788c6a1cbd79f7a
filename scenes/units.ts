/** Phaser world units, and sprite pixels, to the metre. */
export const UNIT = 128;

/** Draw order. Each storey of a building takes `STOREY` more than the one below. */
export const Depth = {
  terrain: 0,
  scrub: 1,
  marks: 2,
  shadows: 3,
  floor: 10,
  fittings: 11,
  agents: 14,
  walls: 18,
  effects: 500,
  ghost: 600,
  labels: 700,
} as const;
export const STOREY = 10;

export const INK = 0x2a221c;
export const AMBER = 0xffc23d;
export const WHITE = 0xffffff;
export const RED = 0xff5140;

export function colourOf(hex: string): number {
  return Number.parseInt(hex.slice(1), 16);
}
