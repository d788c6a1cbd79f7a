import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../core/base/refusal.ts';
import { SHEET_FILE } from '../core/base/sheet-file.ts';
import { disk, readText } from './disk.ts';

/** Where a designer's content files are, and their levels. */
export interface Folders {
  content: string;
  levels: string;
}

export function foldersIn(folder: string): Folders {
  return { content: folder, levels: join(folder, 'levels') };
}

/** Each file's name in the game, and its path. */
async function filesIn({ content, levels }: Folders): Promise<string[][]> {
  const listed = await readdir(content).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(
      'cannot_read',
      `Cannot read the content folder ${content}: ${code === 'ENOENT' ? 'there is none' : code}.`,
    );
  });
  return [
    ...listed.map((name) => [name, join(content, name)]),
    ...(await readdir(levels).catch(() => [])).map((name) => [`levels/${name}`, join(levels, name)]),
  ].filter(([name]) => name === SHEET_FILE || /(^|\/)[^.][^/]*\.json$/.test(name));
}

export async function readFolders(folders: Folders): Promise<Record<string, string>> {
  const files = await filesIn(folders);
  return Object.fromEntries(
    await Promise.all(
      files.map(async ([name, path]) => [
        name,
        name === SHEET_FILE ? Buffer.from(await disk.read(path)).toString('base64') : await readText(path),
      ]),
    ),
  );
}

/** Text that changes whenever reading the folders would give something else. It opens no file. */
export async function versionOf(folders: Folders): Promise<string> {
  const stampOf = ([name, path]: string[]): Promise<string> =>
    stat(path).then(({ size, mtimeMs, ctimeMs }) => `${name} ${size} ${mtimeMs} ${ctimeMs}`, String);
  return filesIn(folders).then(async (files) => (await Promise.all(files.map(stampOf))).join('\n'), String);
}
