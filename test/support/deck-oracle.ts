import objects from '../../assets/content/objects.json' with { type: 'json' };

// The rules of decks, said again by brute force from the saved pieces alone. Lengths are metres.

const within = ({ x0, y0, x1, y1 }, x, y) => x > x0 && x < x1 && y > y0 && y < y1;

/** The middles of the 0.5 m squares of a rect. */
function middles({ x0, y0, x1, y1 }) {
  const found = [];
  for (let y = y0 + 0.25; y < y1; y += 0.5) for (let x = x0 + 0.25; x < x1; x += 0.5) found.push([x, y]);
  return found;
}

/** Those that an object fills, by turning its rows of text. */
function filled({ object, rot, rect }) {
  let rows = objects[object].mask.map((row) => [...row]);
  for (let turn = 0; turn < rot; turn += 90)
    rows = rows[0].map((_, i) => rows.map((row) => row[i]).reverse());
  return middles(rect).filter(
    ([x, y]) => rows[Math.floor((y - rect.y0) * 2)][Math.floor((x - rect.x0) * 2)] === '#',
  );
}

function isCut(pieces, x, y, z) {
  return pieces.some(
    (each) =>
      within(each.rect, x, y) &&
      ((each.kind === 'stairs' && each.z + each.rise === z) ||
        (each.kind === 'lift' && each.z <= z && z <= each.z + each.rise)),
  );
}

export function isFloor(pieces, x, y, z) {
  return (
    pieces.some((each) => each.kind === 'floor' && each.z === z && within(each.rect, x, y)) &&
    !isCut(pieces, x, y, z)
  );
}

const isSolid = (piece) => piece.kind === 'object' && !objects[piece.object].decoration;
const topOf = (piece) =>
  piece.z + (isSolid(piece) ? objects[piece.object].height * 1000 : (piece.height ?? piece.rise ?? 2000));

/** Every broken rule of overlap, clearance and support, in words. */
export function brokenRules(pieces) {
  const broken = [];
  const claims = new Set();
  const claim = (piece, ...key) => {
    if (claims.has(key.join())) broken.push(`${piece.kind} ${piece.building} shares ${key}`);
    claims.add(key.join());
  };
  for (const piece of pieces) {
    const { kind, rect, z } = piece;
    const heights = Array.from({ length: (topOf(piece) - z) / 500 }, (_, n) => z + 500 * n);
    if (kind === 'floor')
      for (const at of middles(rect)) for (const level of heights) claim(piece, 'deck', at, level);
    if (kind === 'wall' || kind === 'door') {
      const across = rect.y0 === rect.y1 ? { y1: rect.y0 + 0.5 } : { x1: rect.x0 + 0.5 };
      for (const at of middles({ ...rect, ...across }))
        for (const level of heights) claim(piece, kind, Object.keys(across), at, level);
    }
    if (kind === 'lift')
      for (const at of middles(rect)) for (const level of heights) claim(piece, 'space', at, level);
    if (kind === 'stairs') for (const at of middles(rect)) claim(piece, 'space', at, z);
    if (kind !== 'object') continue;
    const cells = filled(piece);
    for (const at of cells) {
      if (!isFloor(pieces, ...at, z)) broken.push(`${piece.object} ${piece.building} has no floor at ${at}`);
      if (isSolid(piece)) for (const level of heights) claim(piece, 'space', at, level);
    }
    const has = (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
    for (const wall of isSolid(piece)
      ? pieces.filter((each) => each.kind === 'wall' && each.z < topOf(piece) && z < topOf(each))
      : []) {
      const { x0, y0, x1, y1 } = wall.rect;
      const parts = ([x, y]) =>
        y0 === y1
          ? y + 0.25 === y0 && x > x0 && x < x1 && has(x, y + 0.5)
          : x + 0.25 === x0 && y > y0 && y < y1 && has(x + 0.5, y);
      if (cells.some(parts))
        broken.push(`wall ${wall.building} runs through ${piece.object} ${piece.building}`);
    }
  }
  return broken;
}

const gapTo = ({ x0, y0, x1, y1 }, x, y) =>
  Math.hypot(Math.max(x0 - x, 0, x - x1), Math.max(y0 - y, 0, y - y1));

/** Boxes that a body may not enter: each half metre of wall that no door opens, lintels, locked doors, objects and floors. */
export function obstaclesOf(pieces) {
  const square = ([x, y]) => ({ x0: x - 0.25, y0: y - 0.25, x1: x + 0.25, y1: y + 0.25 });
  return pieces.flatMap((piece) => {
    const { kind, rect, z } = piece;
    const box = (part, bottom = z, top = topOf(piece)) => ({
      ...part,
      kind,
      bottom: bottom / 1000,
      top: top / 1000,
    });
    if (isSolid(piece)) return filled(piece).map((at) => box(square(at)));
    if (kind === 'floor')
      return middles(rect)
        .filter((at) => !isCut(pieces, ...at, z))
        .map((at) => box(square(at), z, z));
    if (kind === 'door') return [box(rect, piece.locked ? z : topOf(piece))];
    if (kind !== 'wall') return [];
    const parts = [];
    for (let along = 0; along < rect.x1 - rect.x0 + rect.y1 - rect.y0; along += 0.5) {
      const part =
        rect.y0 === rect.y1
          ? { ...rect, x0: rect.x0 + along, x1: rect.x0 + along + 0.5 }
          : { ...rect, y0: rect.y0 + along, y1: rect.y0 + along + 0.5 };
      const doors = pieces.filter(
        (each) =>
          each.kind === 'door' && gapTo(each.rect, (part.x0 + part.x1) / 2, (part.y0 + part.y1) / 2) === 0,
      );
      for (let level = z; level < topOf(piece); level += 500) {
        if (!doors.some((door) => door.z <= level && level < door.z + 2000))
          parts.push(box(part, level, level + 500));
      }
    }
    return parts;
  });
}

/** The first obstacle that a body enters by more than a millimetre, looked for every 2 cm along its way. */
export function firstHit(obstacles, from, to, radius, height) {
  const reach = Math.hypot(to[0] - from[0], to[1] - from[1]) + radius;
  // A climber steps up onto a floor, and so does not enter one that is no higher than where it is going.
  const near = obstacles.filter(
    (box) =>
      gapTo(box, from[0], from[1]) < reach && (box.kind !== 'floor' || box.top > Math.max(from[2], to[2])),
  );
  const samples = Math.ceil(reach / 0.02);
  for (let n = 0; n <= samples; n++) {
    const [x, y, z] = from.map((start, axis) => start + ((to[axis] - start) * n) / samples);
    const hit = near.find(
      (box) => gapTo(box, x, y) < radius - 0.001 && box.top > z + 0.001 && box.bottom < z + height - 0.001,
    );
    if (hit) return hit;
  }
  return undefined;
}
