import type { Plan, Rect } from '../core/geometry/plane.ts';

/** Pixels. A stroke is drawn in pieces this long, so that a long diagonal visits few pixels beside it. */
const PIECE = 16;

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** An RGB picture on which boxes and strokes are drawn with smooth edges. Everything is in pixels. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.data = new Uint8ClampedArray(width * height * 3);
  }

  fill(rects: readonly Rect[], colour: string, opacity: number): void {
    const channels = channelsOf(colour);
    for (const rect of rects)
      this.eachPixel(rect, (x, y) => {
        const across = Math.min(x + 1, rect.x1) - Math.max(x, rect.x0);
        const down = Math.min(y + 1, rect.y1) - Math.max(y, rect.y0);
        this.blend(y * this.width + x, channels, across * down * opacity);
      });
  }

  /** Lines with round ends, as one coat of paint. With a `dash`, they are on and off by turns for that long. */
  stroke(lines: readonly (readonly Plan[])[], colour: string, width: number, dash = 0): void {
    const coat = new Map<number, number>();
    const reach = width / 2 + 0.5;
    for (const points of lines) {
      let travelled = 0;
      for (let n = 1; n < points.length; n++) {
        const [[ax, ay], [bx, by]] = [points[n - 1], points[n]];
        const length = Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);
        const [dx, dy] = length > 0 ? [(bx - ax) / length, (by - ay) / length] : [0, 0];
        for (let start = 0; start <= length; start += PIECE) {
          const [x, y, around] = [ax + dx * start, ay + dy * start, reach + Math.min(PIECE, length - start)];
          this.eachPixel(
            { x0: x - around, y0: y - around, x1: x + around, y1: y + around },
            (column, row) => {
              const [px, py] = [column + 0.5 - ax, row + 0.5 - ay];
              const along = Math.min(length, Math.max(0, px * dx + py * dy));
              const share = Math.min(1, reach - Math.sqrt((px - dx * along) ** 2 + (py - dy * along) ** 2));
              const at = row * this.width + column;
              const isGap = dash > 0 && (travelled + along) % (2 * dash) >= dash;
              if (share > 0 && !isGap && share > (coat.get(at) ?? 0)) coat.set(at, share);
            },
          );
        }
        travelled += length;
      }
    }
    const channels = channelsOf(colour);
    for (const [at, share] of coat) this.blend(at, channels, share);
  }

  private eachPixel({ x0, y0, x1, y1 }: Rect, visit: (x: number, y: number) => void): void {
    for (let y = Math.max(0, Math.floor(y0)); y < Math.min(this.height, y1); y++)
      for (let x = Math.max(0, Math.floor(x0)); x < Math.min(this.width, x1); x++) visit(x, y);
  }

  private blend(pixel: number, channels: readonly number[], share: number): void {
    for (let n = 0; n < 3; n++) this.data[pixel * 3 + n] += (channels[n] - this.data[pixel * 3 + n]) * share;
  }
}
