import { existsSync } from 'node:fs';
import type { Files } from '../console/command.ts';
import { isCommand, Session } from '../console/session.ts';
import { Refusal } from '../core/base/refusal.ts';
import { suggestion } from '../core/base/wording.ts';
import { levelIdsOf } from '../core/game/campaign.ts';
import { LINK_MARK } from '../core/levels/schema.ts';
import type { Pack } from '../core/sim/mine.ts';
import { linesOf } from '../formats/lines.ts';
import { disk, readText } from './disk.ts';

async function refuse(name: string): Promise<never> {
  throw new Refusal(
    'no_files',
    `A level that is being checked or playtested may not use files, such as ${name}.`,
  );
}

const NO_FILES: Files = { read: refuse, write: refuse, readSave: refuse, writeSave: refuse };

/** A script is run, without files; anything else is imported. */
async function openFile(pack: Pack, file: string): Promise<Session> {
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

/** A link, a file, or else a level of the content. */
export async function openLevel(pack: Pack, name: string): Promise<Session> {
  const isLink = name.includes(LINK_MARK);
  if (!isLink && (existsSync(name) || /[./\\]/.test(name))) return openFile(pack, name);
  const ids = levelIdsOf(pack);
  if (!isLink && !ids.includes(name))
    throw new Refusal(
      'cannot_read',
      `${name} is neither a file, a link nor the id of a level.${suggestion(name, ids)}`,
    );
  const session = new Session(disk, pack);
  const reply = await (isLink ? session.call('open', { link: name }) : session.call('new', { level: name }));
  if (!reply.ok) throw new Refusal(reply.code, reply.message);
  return session;
}
