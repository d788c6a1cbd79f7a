import { checkOverrides, overrideOf, withOverrides } from '../console/overrides.ts';
import { isCommand, Session } from '../console/session.ts';
import type { Pack } from '../core/sim/mine.ts';
import { linesOf, textOf } from '../formats/lines.ts';
import { disk, readStream, readText } from './disk.ts';
import { linesFrom } from './input.ts';
import { axisOf, sweepScript } from './sweep.ts';

interface RunOptions {
  json: boolean;
  keepGoing: boolean;
  set: readonly string[];
  sweep: readonly string[];
  csv?: string;
}

/** Runs a script, or standard input for `-`, and returns the exit code. Standard input is answered line by line, unless it is swept. */
export async function runScript(
  pack: Pack,
  file: string,
  { json, keepGoing, set, sweep, csv }: RunOptions,
): Promise<number> {
  const [overrides, axes] = [
    set.map((each) => overrideOf(each, pack.content)),
    sweep.map((each) => axisOf(each, pack.content)),
  ];
  const isSweep = axes.length > 0 || csv;
  const isLive = file === '-' && !isSweep;
  const script = isLive
    ? ''
    : file === '-'
      ? textOf(await readStream('The input', process.stdin))
      : await readText(file);
  if (!isLive && overrides.length + axes.length > 0)
    checkOverrides(
      Array.from(linesOf(script), ({ text }) => text),
      [...overrides, ...axes.map(([first]) => first)],
    );
  if (isSweep) return sweepScript(pack, script, overrides, axes, csv);
  // Whether an override changes anything in lines that are still coming is known only at their end.
  const firstWords = new Set<string>();
  const run = withOverrides(new Session(disk, pack), overrides);
  let exitCode = 0;
  for await (const { number, text } of isLive ? linesFrom(process.stdin) : linesOf(script)) {
    if (!isCommand(text)) continue;
    firstWords.add(text.split(/\s/, 1)[0]);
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
    if (!keepGoing) return exitCode;
  }
  if (isLive) checkOverrides([...firstWords], overrides);
  return exitCode;
}
