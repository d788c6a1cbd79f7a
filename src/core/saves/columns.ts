// A row of columns as text: each number is the change from the column before, and `a*n` repeats a change n times.

export function packRow(values: ArrayLike<number>): string {
  const runs: string[] = [];
  const change = (n: number): number => values[n] - (n > 0 ? values[n - 1] : 0);
  for (let start = 0, end = 1; start < values.length; start = end++) {
    while (end < values.length && change(end) === change(start)) end++;
    runs.push(end - start > 1 ? `${change(start)}*${end - start}` : `${change(start)}`);
  }
  return runs.join(' ');
}

/** The values of a row, or undefined if the text does not hold exactly `width` of them. */
export function unpackRow(text: string, width: number): number[] | undefined {
  const values: number[] = [];
  let value = 0;
  for (const run of text.split(' ', width + 1)) {
    const match = /^(-?\d{1,9})(?:\*(\d{1,4}))?$/.exec(run);
    const count = Number(match?.[2] ?? 1);
    if (!match || values.length + count > width) return undefined;
    for (let n = 0; n < count; n++) {
      value += Number(match[1]);
      values.push(value);
    }
  }
  return values.length === width ? values : undefined;
}
