const TURNS = [0, 90, 180, 270];

/** A console line that changes the decks around the origin at random. Many are refused, which is part of the test. */
export function randomDeckEdit({ int, pick }, span = 5) {
  const half = (least, most) => int(2 * least, 2 * most) / 2;
  const [x, y, z] = [half(-span, span), half(-span, span), pick([0, 0, 0, 0.5, 2, 2.5, 2.5, 2.5, 5])];
  const rect = (most) => `rect:${x},${y};${x + half(0.5, most)},${y + half(0.5, most)}`;
  const line = (length) => `from:${x},${y} to:${pick([`${x + length},${y}`, `${x},${y + length}`])} z:${z}`;
  const [at, rot, id] = [`at:${x},${y} z:${z}`, `rot:${pick(TURNS)}`, `id:${int(1, 40)}`];
  const floor = `floor rect:${x - 3},${y - 3};${x + half(0, 4)},${y + half(0, 4)} z:${z} ${pick(['', 'fill', 'fill'])}`;
  const object = `place ${pick(['table', 'corner-counter', 'locker', 'shelves', 'stool', 'rug'])} ${at} ${rot}`;
  const stairs = `stairs ${at} to:${z + pick([-2.5, 0.5, 2, 2.5, 2.5])} ${rot} width:${pick([0.5, 1, 1.5])}`;
  const wall = `wall ${line(half(0.5, 5))} height:${pick([0.5, 1, 2, 2.5])}`;
  return pick([
    ...[floor, floor, floor, object, object, object, stairs, stairs, wall, wall],
    `door ${line(1)} style:${pick(['swing', 'double', 'sliding'])} ${pick(['', '', 'locked'])}`,
    `room ${rect(5)} z:${z}`,
    `deck_ramp ${at} to:${z + pick([0.5, 1])} ${rot}`,
    `lift ${at} to:${z + pick([2.5, 5])}`,
    `move ${id} at:${x},${y} ${rot}`,
    `demolish ${pick([id, `${rect(3)} z:${z}`, `${rect(3)} only:floor`])}`,
    `${pick(['upgrade', 'lock', 'unlock'])} ${rect(6)}`,
  ]);
}

/** A console line that changes a 32 m site at random. Many are refused, which is part of the test. */
export function randomEdit({ int, pick }, { buildings = true } = {}) {
  const [x, y] = [int(-16, 13), int(-16, 13)];
  const rect = (most) => `rect:${x},${y};${x + int(1, most)},${y + int(1, most)}`;
  const length = pick([-1, 1]) * int(6, 14);
  const edits = [
    () =>
      `terrain ${rect(6)} height:${pick([0.1, 0.16, 0.3, 0.325, 0.45, 0.578, 0.579, 0.8, -0.4, -0.817, -3, 3])}`,
    () => `terrain ${rect(2)} height:${int(-9, 9) / 10}`,
    () => `terrain ${rect(3)} void`,
    () => `drill ${rect(8)} depth:${int(2, 4)}`,
    () => 'blast',
    () => `one_way id:${int(1, 6)} dir:${pick(['up', 'down'])}`,
    () =>
      `build_ramp start:${x},${y} end:${pick([`${x + length},${y}`, `${x},${y + length}`])} depth:${int(1, 5)} width:${pick([3, 5])}`,
  ];
  const place = () =>
    `place ${pick(['hut', 'hut', 'crusher', 'dump'])} at:${x + pick([0, 0.5])},${y + pick([0, 0.5])} rot:${pick([0, 90, 180, 270])}`;
  return pick(buildings ? [...edits, place, place, () => `demolish id:${int(1, 8)}`] : edits)();
}
