import type { Plan } from '../../src/core/geometry/plane.ts';

/** A part of the atlas. A Phaser frame is one. */
export interface Cutout {
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
}

/** The four-byte words of a corner, as `quads.vert` reads them: its place, its place in the atlas, its tint and its style. */
const CORNER_WORDS = 6;
export const QUAD_WORDS = 4 * CORNER_WORDS;

/** The bytes of a corner's style. */
const Style = { right: 0xff, bottom: 0xff00, planned: 0xff0000, plain: 0xff << 24 } as const;

/** Pictures and plain rects in metres, in the order that they are drawn and in the form that the GPU takes. */
export class Quads {
  count = 0;
  words = new Int32Array(4 * QUAD_WORDS);
  private floats = new Float32Array(this.words.buffer);

  /** A picture around its middle, turned by the angle of that cosine and sine. A negative width mirrors it. */
  picture(
    { u0, v0, u1, v1 }: Cutout,
    x: number,
    y: number,
    width: number,
    height: number,
    cos: number,
    sin: number,
    tint: number,
    alpha: number,
    isPlanned = false,
  ): void {
    const at = this.begin(tint, alpha, isPlanned ? Style.planned : 0);
    const alongX = (cos * width) / 2;
    const alongY = (sin * width) / 2;
    const downX = (-sin * height) / 2;
    const downY = (cos * height) / 2;
    this.corner(at, x - alongX - downX, y - alongY - downY, u0, v0);
    this.corner(at + CORNER_WORDS, x + alongX - downX, y + alongY - downY, u1, v0);
    this.corner(at + 2 * CORNER_WORDS, x - alongX + downX, y - alongY + downY, u0, v1);
    this.corner(at + 3 * CORNER_WORDS, x + alongX + downX, y + alongY + downY, u1, v1);
  }

  /** A rect of one colour from its north-west corner. In place of a part of the atlas it has its size, by which its edges are smoothed. */
  plain(
    x: number,
    y: number,
    width: number,
    height: number,
    colour: number,
    alpha: number,
    isPlanned = false,
  ): void {
    const at = this.begin(colour, alpha, Style.plain | (isPlanned ? Style.planned : 0));
    for (let n = 0; n < 4; n++)
      this.corner(at + n * CORNER_WORDS, x + (n & 1) * width, y + (n >> 1) * height, width, height);
  }

  /** A shape of one colour, from its four corners in order round it. `blank` is a white part of the atlas. */
  shape(blank: Cutout, corners: readonly Plan[], colour: number, alpha: number): void {
    const at = this.begin(colour, alpha, 0);
    for (const [n, corner] of [0, 1, 3, 2].entries())
      this.corner(at + n * CORNER_WORDS, ...corners[corner], blank.u0, blank.v0);
  }

  /** Copies them into a longer list, from one of its quads on. Many lists are too short to be worth a view. */
  copyTo(list: Int32Array, start: number): void {
    const { words, count } = this;
    const at = start * QUAD_WORDS;
    if (count > 4) list.set(words.subarray(0, count * QUAD_WORDS), at);
    else for (let n = 0; n < count * QUAD_WORDS; n++) list[at + n] = words[n];
  }

  /** Makes room for a quad, writes all of it but its places, and says where it starts. */
  private begin(tint: number, alpha: number, style: number): number {
    const at = this.count++ * QUAD_WORDS;
    if (at === this.words.length) this.grow();
    const { words } = this;
    const colour = ((alpha * 255) << 24) | tint;
    for (let n = 0; n < 4; n++) {
      words[at + n * CORNER_WORDS + 4] = colour;
      words[at + n * CORNER_WORDS + 5] = style | (n & 1 ? Style.right : 0) | (n & 2 ? Style.bottom : 0);
    }
    return at;
  }

  private corner(at: number, x: number, y: number, u: number, v: number): void {
    const { floats } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
