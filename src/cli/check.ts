import type { Files } from '../console/command.ts';
import { isCommand, Session } from '../console/session.ts';
import { Refusal } from '../core/base/refusal.ts';
import type { Mark } from '../core/doctor/overlay.ts';
import type { Pack } from '../core/sim/mine.ts';
import { linesOf } from '../formats/lines.ts';
import { writeSvg } from '../formats/svg.ts';
import { disk, readText } from './disk.ts';

async function refuse(name: string): Promise<never> {
  throw new Refusal(
    'no_files',
    `A level that is being checked or playtested may not use files, such as ${name}.`,
  );
}

const NO_FILES: Files = { read: refuse, write: refuse, readSave: refuse, writeSave: refuse };

/** A script is run, without files; anything else is imported. */
export async function openFile(pack: Pack, file: string): Promise<Session> {
  const isScript = /\.sb$/i.test(file);
  const session = new Session(isScript ? NO_FILES : disk, pack);
  const lines = isScript ? [...linesOf(await readText(file))].filter(({ text }) => isCommand(text)) : [];
  for (const { number, text } of lines) {
    const reply = await session.run(text);
    if (!reply.ok) throw new Refusal(reply.code, `${file} line ${number}: ${reply.message}`);
  }
  const reply = isScript ? undefined : await session.call('import', { file });
  if (reply && !reply.ok) throw new Refusal(reply.code, reply.message);
  return session;
}

/** Checks a level, and returns the exit code. `settings` are the words of the console's `check`. */
export async function checkFile(
  pack: Pack,
  file: string,
  settings: readonly string[],
  json: boolean,
  svg?: string,
): Promise<number> {
  const session = await openFile(pack, file);
  const reply = await session.run(['check', ...settings].join(' '));
  if (!reply.ok) throw new Refusal(reply.code, reply.message);
  if (svg) await disk.write(svg, writeSvg(session.mine, reply.overlay as Mark[]));
  console.log(json ? JSON.stringify(reply) : reply.message);
  return reply.passed ? 0 : 1;
}
