import { isCommand, Session } from '../console/session.ts';
import { linesOf, textOf } from '../formats/lines.ts';
import { disk, readStream, readText } from './disk.ts';

/** Runs a script, or standard input for `-`, and returns the exit code. */
export async function runScript(file: string, json: boolean, keepGoing: boolean): Promise<number> {
  const script = file === '-' ? textOf(await readStream('The input', process.stdin)) : await readText(file);
  const session = new Session(disk);
  let exitCode = 0;
  for (const { number, text } of linesOf(script)) {
    if (!isCommand(text)) continue;
    const reply = await session.run(text);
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
