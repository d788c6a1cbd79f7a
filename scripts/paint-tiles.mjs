// Runs in a page. The rows are in the order of `ROWS` in src/look/sheet.ts.

/** Gives the sheet's pixels. `floors` is the address of a picture of two tiles for each finish. */
export async function paintTiles(floors) {
  const [SIDE, COLUMNS] = [64, 16];
  let state = 1;
  const luck = (from = 0, to = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return from + ((to - from) * state) / 2 ** 32;
  };
  const times = (count, action) => Array.from({ length: Math.floor(count + luck()) }, (_, n) => action(n));
  const shade = (colour, by = 1, alpha = 1) => `rgb(${colour.map((each) => each * by).join(' ')} / ${alpha})`;
  /** A tinted row is drawn in the grey that stands for a rock's own colour. */
  const GREY = [180, 180, 180];
  const BLACK = [0, 0, 0];
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
  const picture = Object.assign(new Image(), { src: floors });
  await picture.decode();

  function fill(points, style) {
    pen.beginPath();
    for (const point of points) pen.lineTo(...point);
    pen.fillStyle = style;
    pen.fill();
  }
  function stroke(points, style, lineWidth) {
    pen.beginPath();
    for (const point of points) pen.lineTo(...point);
    Object.assign(pen, { strokeStyle: style, lineWidth, lineCap: 'round', lineJoin: 'round' }).stroke();
  }
  function flood(style) {
    pen.fillStyle = style;
    pen.fillRect(0, 0, SIDE, SIDE);
  }
  /** Only faint grit crosses a tile's edge, so any two tiles meet without a seam. */
  const spot = (radius) => [luck(radius, SIDE - radius), luck(radius, SIDE - radius)];
  function ring([x, y], radius, corners) {
    const turn = luck(0, 7);
    return times(corners, (n) => {
      const [angle, reach] = [turn + (2 * Math.PI * (n + luck(0, 0.6))) / corners, radius * luck(0.78, 1)];
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
  }
  const moved = (points, by) => points.map(([x, y]) => [x + by, y + by]);

  /** Lit from the north-west, with a facet on each side and a flat top. */
  function stone(at, radius, colour, contrast = 1, corners = radius > 7 ? 6 : 5) {
    const foot = ring(at, radius, corners);
    const top = foot.map((point) =>
      point.map((value, axis) => 0.55 * value + 0.45 * at[axis] - 0.1 * radius),
    );
    fill(moved(foot, Math.min(2, 0.25 * radius)), shade(BLACK, 1, 0.3 * contrast));
    fill(foot, shade(colour, 1 - 0.22 * contrast));
    for (const [n, a] of radius > 4 ? foot.entries() : []) {
      const b = foot.at(n - 1);
      const lit = (2 * (at[0] + at[1]) - a[0] - a[1] - b[0] - b[1]) / (2.4 * radius);
      fill([a, b, top.at(n - 1), top[n]], shade(colour, 0.9 + 0.3 * contrast * lit));
    }
    fill(top, shade(colour, 1 + 0.06 * contrast));
  }
  function toned(colour, contrast) {
    const tone = 1 + 0.07 * contrast * Math.round(luck(-2, 2));
    return colour.map((each) => each * tone);
  }
  /** Stones that keep clear of each other, the biggest first. Each size is a count, a least radius and a greatest. */
  function stones(sizes, colour, contrast = 1, corners = undefined) {
    const laid = [];
    for (const [count, least, most] of sizes)
      times(count, () => {
        const radius = luck(least, most);
        const isClear = ([x, y]) =>
          laid.every(([at, other]) => Math.hypot(x - at[0], y - at[1]) > 0.74 * (radius + other));
        const at = times(40, () => spot(radius < 6 && contrast < 1 ? 0 : 0.9 * radius)).find(isClear);
        if (at) laid.push([at, radius]);
      });
    for (const [at, radius] of laid.reverse()) stone(at, radius, toned(colour, contrast), contrast, corners);
  }
  function specks(count, style) {
    pen.fillStyle = style;
    times(count, () => pen.fillRect(...spot(1).map(Math.floor), luck() < 0.5 ? 1 : 2, luck() < 0.7 ? 1 : 2));
  }
  function bed(colour, grit) {
    flood(shade(colour));
    specks(grit, shade(colour, 0.88));
    specks(grit / 2, shade(colour, 1.1));
  }
  function crack(style) {
    let [x, y] = spot(20);
    const angle = luck(0, 7);
    const points = times(4, () => {
      const [turn, length] = [angle + luck(-0.8, 0.8), luck(3, 7)];
      [x, y] = [x + length * Math.cos(turn), y + length * Math.sin(turn)];
      return [x, y];
    });
    stroke(points, style, 1.2);
  }
  function tufts(count, colour) {
    times(count, () => {
      const [x, y] = spot(8);
      const style = shade(colour, luck() < 0.6 ? 0.82 : 1.13);
      times(3, (n) =>
        stroke(
          [
            [x + n - 1, y + 2],
            [x + 3 * n - 3 + luck(-1, 1), y - luck(1, 5)],
          ],
          style,
          1.3,
        ),
      );
    });
  }

  const earth = (colour) => (column) => {
    bed(colour, 26);
    if (column % 4 === 0) stones([[1.5, 2, 4]], colour, 0.8);
    if (column % 8 === 1) crack(shade(colour, 0.88));
  };
  const grass = (colour, count) => () => {
    bed(colour, 20);
    tufts(luck(0, count), colour);
  };
  const gravel = (colour, sizes, contrast) => () => {
    bed(colour, 50);
    stones(sizes, colour, contrast);
  };
  function rock(column) {
    bed(GREY, 24);
    if (column % 2 === 0) crack(shade(GREY, 0.8));
    if (column % 3 === 0)
      stones(
        [
          [0.4, 4, 6],
          [2.5, 1.6, 3],
        ],
        GREY,
        0.8,
      );
  }
  function water(column) {
    flood('#24485a');
    const [x, y] = spot(14);
    if (column % 3 === 0)
      stroke(
        [
          [x - 10, y],
          [x - 4, y - 2],
          [x + 3, y + 1],
          [x + 10, y - 1],
        ],
        '#34607280',
        2,
      );
  }

  /** A row that thickens from left to right. `mark` is given a share from near 0 to 1. */
  const thickening = (mark) => (column) => mark((column + 1) / COLUMNS);
  /** The middles of the west, north, east and south edges, where veins run on into the next tile. */
  const GATES = [
    [0, 32],
    [32, 0],
    [64, 32],
    [32, 64],
  ];
  /** From one gate to another. It pinches out before a gate that is shut. */
  function vein(from, to, isOpen, width) {
    const ends = [from, to].map((gate) => Number(isOpen(gate)));
    if (ends[0] + ends[1] === 0) return;
    const [a, b] = [GATES[from], GATES[to]];
    const along = [0, 1].map((axis) => (b[axis] - a[axis]) / 45);
    const [start, end, bend] = [ends[0] ? -0.3 : luck(0.1, 0.4), ends[1] ? 1.3 : luck(0.6, 0.9), luck(-7, 7)];
    const side = (sign) =>
      [start, ...[0, 0.2, 0.4, 0.6, 0.8, 1].filter((t) => t > start && t < end), end].map((t) => {
        const inside = t > 0 && t < 1 ? Math.sin(Math.PI * t) : 0;
        const taper = Math.min(1, ends[0] ? 1 : 1.6 * (t - start), ends[1] ? 1 : 1.6 * (end - t));
        const across = bend * inside + sign * width * taper * (1 + inside * luck(-0.6, 0.6));
        return [a[0] + 45 * t * along[0] - across * along[1], a[1] + 45 * t * along[1] + across * along[0]];
      });
    const [left, right] = [side(-1), side(1).reverse()];
    stroke(right, shade(GREY, 0.3, 0.6), 3);
    fill([...left, ...right], shade(GREY, 1.05));
    stroke(left, shade(GREY, 1.3), 1.5);
  }
  /** The column's bits say which gates are open. */
  const veins = (pairs, width) => (column) => {
    stones([[1.2, 2, 4]], GREY);
    for (const [from, to] of pairs) vein(from, to, (gate) => ((column >> gate) & 1) === 1, width);
  };
  const lumps = (corners) => (share) =>
    stones(
      [
        [2.4 * share, 9 + 4 * share, 11 + 12 * share],
        [1 + 5 * share, 6, 10],
        [1 + 4 * share, 2, 3.4],
      ],
      GREY.map((each) => 1.32 * each),
      1.2,
      corners,
    );
  /** The row is one patch of 4 by 4 m that repeats, so its stones lie across the edges of its tiles. */
  function heap() {
    const patch = 4 * SIDE;
    const laid = [];
    const gap = (a, b) => Math.min(Math.abs(a - b), patch - Math.abs(a - b));
    for (let radius = 21; radius > 6; radius -= 0.004) {
      const [x, y] = [luck(0, patch), luck(0, patch)];
      const isClear = laid.every(
        (each) => Math.hypot(gap(x, each.x), gap(y, each.y)) > 0.72 * (radius + each.radius),
      );
      if (isClear && (radius < 15 || luck() < 0.02)) laid.unshift({ x, y, radius, seed: state });
    }
    return (column) => {
      flood(shade(GREY, 0.58));
      for (const { x, y, radius, seed } of laid) {
        state = seed;
        const near = (along, tile) => ((along - SIDE * tile + 1.5 * patch - 32) % patch) - patch / 2 + 32;
        stone(
          [near(x, column % 4), near(y, column >> 2)],
          radius,
          toned(GREY, 1).map((each) => 0.9 * each),
        );
      }
    };
  }
  const scatter = (share) =>
    stones(
      [
        [share > 0.45 ? 1 : 0, 8 + 8 * share, 10 + 20 * share],
        [0.6 + 2 * share, 6, 9 + 6 * share],
        [3, 2.5, 5],
      ],
      GREY,
    );

  /** Noise from -1 to 1 that repeats with the tile. */
  function noise(cells) {
    const values = times(cells * cells, () => luck(-1, 1));
    const ease = (t) => t * t * (3 - 2 * t);
    return (u, v) => {
      const [i, j] = [Math.floor(u * cells), Math.floor(v * cells)];
      const [s, t] = [ease(u * cells - i), ease(v * cells - j)];
      const at = (a, b) => values[((j + b) % cells) * cells + ((i + a) % cells)];
      return (at(0, 0) * (1 - s) + at(1, 0) * s) * (1 - t) + (at(0, 1) * (1 - s) + at(1, 1) * s) * t;
    };
  }
  const shared = noise(7);
  /** The column's bits say which corners are covered. Along the tile's edges every mask of a kind agrees. */
  const mask = (roughness, softness) => (column) => {
    const [broad, fine] = [noise(3), noise(7)];
    const pixels = new ImageData(SIDE, SIDE);
    for (let n = 0; n < SIDE * SIDE; n++) {
      const [u, v] = [((n % SIDE) + 0.5) / SIDE, (Math.floor(n / SIDE) + 0.5) / SIDE];
      const shares = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
      const cover = shares.reduce((sum, share, corner) => sum + ((column >> corner) & 1) * share, 0);
      const inner = Math.min(1, 5 * Math.min(u, v, 1 - u, 1 - v));
      const off = inner * (0.75 * broad(u, v) + 0.6 * fine(u, v)) + (1 - inner) * 0.4 * shared(u, v);
      const value = 0.5 + (cover - 0.5 + roughness * off * 4 * cover * (1 - cover)) / softness;
      pixels.data.set([255, 255, 255, 255 * Math.max(0, Math.min(1, value))], 4 * n);
    }
    pen.putImageData(pixels, 0, 0);
  };
  /** It parts the corners that the column's bits name from the rest. The first and last tiles are the lines between chunks. */
  function tape(column) {
    if (column === 0 || column === COLUMNS - 1) {
      pen.fillStyle = '#ffffff50';
      pen.fillRect(...(column === 0 ? [29, 0, 6, SIDE] : [0, 29, SIDE, 6]));
      return;
    }
    const parted = [
      [0, 2],
      [0, 1],
      [1, 3],
      [2, 3],
    ].map(([a, b]) => ((column >> a) & 1) !== ((column >> b) & 1));
    for (const [width, tone] of [
      [32, 0.25],
      [24, 1],
    ])
      for (const [side, gate] of GATES.entries())
        if (parted[side]) stroke([[32, 32], gate], shade(GREY, tone), width);
  }
  function floor(column) {
    const half = picture.height;
    if (column * half < picture.width) pen.drawImage(picture, column * half, 0, half, half, 0, 0, SIDE, SIDE);
    else if (column === COLUMNS - 1) flood('#4a94ecc0');
    else if (column === COLUMNS - 2) bed(GREY, 20);
  }

  const rows = [
    earth([186, 139, 95]),
    earth([194, 152, 104]),
    earth([201, 165, 114]),
    grass([170, 156, 90], 4),
    grass([154, 149, 86], 6),
    grass([136, 141, 82], 7),
    rock,
    gravel(
      [198, 180, 156],
      [
        [0.25, 3.5, 6],
        [5, 1.6, 3],
      ],
      0.6,
    ),
    gravel(
      [160, 140, 120],
      [
        [0.6, 8, 14],
        [4, 4.5, 8],
        [6, 2, 3.5],
      ],
      0.85,
    ),
    gravel([184, 176, 160], [[5, 1.5, 2.6]], 0.5),
    gravel([226, 210, 180], [[1.5, 1.5, 2.6]], 0.5),
    water,
    veins(
      [
        [0, 1],
        [3, 2],
      ],
      8,
    ),
    thickening(lumps(4)),
    thickening(lumps(8)),
    veins(
      [
        [0, 1],
        [3, 2],
        [1, 2],
        [0, 3],
      ],
      3.5,
    ),
    heap(),
    thickening(scatter),
    mask(0.8, 0.1),
    mask(0.8, 0.1),
    mask(0.8, 0.1),
    mask(0.3, 1),
    mask(0.06, 0.3),
    tape,
    floor,
  ];
  const sheet = new OffscreenCanvas(COLUMNS * SIDE, rows.length * SIDE).getContext('2d');
  for (const [row, paint] of rows.entries())
    for (let column = 0; column < COLUMNS; column++) {
      pen.clearRect(0, 0, SIDE, SIDE);
      paint(column);
      sheet.drawImage(pen.canvas, column * SIDE, row * SIDE);
    }
  const { width, height, data } = sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);
  return { width, height, data };
}
