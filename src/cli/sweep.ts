import { type Override, overrideOf, withOverrides } from '../console/overrides.ts';
import { isCommand, Session } from '../console/session.ts';
import { attempt, Refusal } from '../core/base/refusal.ts';
import { quoted } from '../core/base/wording.ts';
import { trafficOf } from '../core/features/traffic/queries.ts';
import { status } from '../core/game/status.ts';
import type { Pack } from '../core/sim/mine.ts';
import type { Content } from '../core/state/content.ts';
import { linesOf } from '../formats/lines.ts';
import { disk } from './disk.ts';

const MOST_RUNS = 10_000;
const COLUMNS = [
  'level',
  'outcome',
  'ticks',
  'won_at',
  'stars',
  'ore_tonnes',
  'waste_tonnes',
  'earned',
  'spent',
  'cost_per_tonne',
  'loads',
  'queue_seconds',
  'error',
];

/** `NAME=a,b,c`, or `NAME=from..to`, or `NAME=from..to:step`. */
export function axisOf(given: string, content: Content): Override[] {
  const { name, value } = overrideOf(given, content);
  const [, from, to, step = '1'] =
    /^(-?[\d.]+?)\.\.(-?[\d.]+)(?::([\d.]+))?$/.exec(value.replaceAll(' ', '')) ?? [];
  if (from === undefined) return value.split(',').map((each) => ({ name, value: each.trim() }));
  const count = Math.floor((Number(to) - Number(from)) / Number(step) + 1e-9) + 1;
  if (!(count >= 1 && count <= MOST_RUNS))
    throw new Refusal(
      'bad_argument',
      `${quoted(value)} is not a range of 1 to ${MOST_RUNS} values, from low to high.`,
    );
  return Array.from({ length: count }, (_, n) => ({
    name,
    value: String(Number((Number(from) + n * Number(step)).toPrecision(12))),
  }));
}

/** Text that a spreadsheet would take for a formula is kept as text. */
function cellOf(value: unknown): string {
  const text = String(value ?? '');
  const plain = /^[=+\-@\t\r]/.test(text) && Number.isNaN(Number(text)) ? `'${text}` : text;
  return /[",\r\n]/.test(plain) ? `"${plain.replaceAll('"', '""')}"` : plain;
}

/** A script's own checks are for its own values, and are left out. */
async function runOnce(
  pack: Pack,
  script: string,
  overrides: readonly Override[],
): Promise<{ cells: unknown[]; ok: boolean }> {
  const session = new Session(disk, pack);
  const run = withOverrides(session, overrides);
  let error = '';
  for (const { number, text } of linesOf(script)) {
    if (!isCommand(text) || /^expect\b/i.test(text)) continue;
    const reply = await run(text);
    if (reply.ok) continue;
    error = `Line ${number}: ${reply.message}`;
    break;
  }
  const mine = attempt(() => session.mine);
  if (mine instanceof Refusal)
    return { cells: [...COLUMNS.slice(1).map(() => ''), error || mine.message], ok: false };
  const { name, outcome, tick, wonAt, stars, oreTonnes, wasteTonnes, earned, spent } = status.ask(mine, {});
  const { loads, cycle } = trafficOf(mine);
  const perTonne = oreTonnes ? (Number(spent) / Number(oreTonnes)).toFixed(2) : '';
  return {
    cells: [
      name,
      outcome,
      tick,
      wonAt,
      stars,
      oreTonnes,
      wasteTonnes,
      earned,
      spent,
      perTonne,
      loads,
      loads > 0 ? cycle.queue : '',
      error,
    ],
    ok: error === '',
  };
}

/** Runs a script for each combination of values, into a CSV file or to standard output. Returns the exit code. */
export async function sweepScript(
  pack: Pack,
  script: string,
  fixed: readonly Override[],
  axes: readonly Override[][],
  csv?: string,
): Promise<number> {
  if (axes.reduce((count, { length }) => count * length, 1) > MOST_RUNS)
    throw new Refusal('too_many', `A sweep has ${MOST_RUNS} runs at most.`);
  const runs = axes.reduce<Override[][]>(
    (all, axis) => all.flatMap((run) => axis.map((value) => [...run, value])),
    [[]],
  );
  const rows: string[] = [];
  const add = async (cells: readonly unknown[]): Promise<void> => {
    rows.push(cells.map(cellOf).join());
    // Written after each run, so that a sweep that is stopped has lost nothing.
    if (csv) await disk.write(csv, `${rows.join('\r\n')}\r\n`);
    else console.log(rows.at(-1));
  };
  await add([...axes.map(([{ name }]) => name), ...COLUMNS]);
  const started = Date.now();
  let failures = 0;
  for (const [n, run] of runs.entries()) {
    const left =
      n > 0 ? `, about ${Math.ceil((((Date.now() - started) / n) * (runs.length - n)) / 1000)} s to go` : '';
    console.error(
      `Run ${n + 1} of ${runs.length}${run.map(({ name, value }) => `, ${name}=${value}`).join('')}${left}`,
    );
    const { cells, ok } = await runOnce(pack, script, [...fixed, ...run]);
    await add([...run.map(({ value }) => value), ...cells]);
    failures += Number(!ok);
  }
  return failures > 0 ? 1 : 0;
}
