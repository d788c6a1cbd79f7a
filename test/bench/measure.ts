/** Microseconds. */
export function time(action) {
  const start = process.hrtime.bigint();
  action();
  return Number(process.hrtime.bigint() - start) / 1000;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const geometricMean = (values) => Math.exp(sum(values.map(Math.log)) / values.length);
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const times = (ratio) => `${ratio.toFixed(ratio < 100 ? 1 : 0)}x`;
export const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;

export function table(title, head, rows) {
  const widths = head.map((_, n) => Math.max(...[head, ...rows].map((row) => String(row[n]).length)));
  const line = (row) =>
    row
      .map((cell, n) => (n === 0 ? String(cell).padEnd(widths[n]) : String(cell).padStart(widths[n])))
      .join('  ');
  console.log(`\n${title}\n${[head, ...rows].map(line).join('\n')}`);
}

/** Rows for the geometric mean of each ratio, over the maps and over the mines. */
export function meanRows(results, ratiosOf, pad = 0) {
  return ['maps', 'mines'].flatMap((group) => {
    const ratios = results.filter((result) => result.group === group).map(ratiosOf);
    if (ratios.length === 0) return [];
    const means = ratios[0].map((first, n) =>
      first === undefined ? '' : times(geometricMean(ratios.map((each) => each[n]))),
    );
    return [[`Mean of ${group}`, ...Array(pad).fill(''), ...means]];
  });
}
