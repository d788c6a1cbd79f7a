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
