import { checkOverrides, overrideOf, withOverrides } from '../console/overrides.ts';
import { isCommand, Session } from '../console/session.ts';
import type { Pack } from '../core/sim/mine.ts';
import { linesOf, textOf } from '../formats/lines.ts';
import { disk, readStream, readText } from './disk.ts';
import { axisOf, sweepScript } from './sweep.ts';

interface RunOptions {
  json: boolean;
  keepGoing: boolean;
  set: readonly string[];
  sweep: readonly string[];
  csv?: string;
}

/** Runs a script, or standard input for `-`, and returns the exit code. */
export async function runScript(
  pack: Pack,
  file: string,
  { json, keepGoing, set, sweep, csv }: RunOptions,
): Promise<number> {
  const script = file === '-' ? textOf(await readStream('The input', process.stdin)) : await readText(file);
  const [overrides, axes] = [
    set.map((each) => overrideOf(each, pack.content)),
    sweep.map((each) => axisOf(each, pack.content)),
  ];
  if (overrides.length + axes.length > 0)
    checkOverrides(
      Array.from(linesOf(script), ({ text }) => text),
      [...overrides, ...axes.map(([first]) => first)],
    );
  if (axes.length > 0 || csv) return sweepScript(pack, script, overrides, axes, csv);
  const run = withOverrides(new Session(disk, pack), overrides);
  let exitCode = 0;
  for (const { number, text } of linesOf(script)) {
    if (!isCommand(text)) continue;
    const reply = await run(text);
    if (reply.ok) {
      const warnings = ((reply.warnings ?? []) as string[]).map((warning) => `\nWarning: ${warning}`);
      console.log(json ? JSON.stringify(reply) : reply.message + warnings.join(''));
      continue;
    }
    const message = `${file === '-' ? 'Script' : file} line ${number}: ${reply.message}`;
    if (json) console.log(JSON.stringify({ ...reply, message, line: number }));
    else console.error(`${message} (${reply.code})`);
    exitCode = 1;
    if (!keepGoing) break;
  }
  return exitCode;
}
