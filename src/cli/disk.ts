import { createReadStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import type { Files } from '../console/command.ts';
import { checkFileSize } from '../core/base/limits.ts';
import { Refusal } from '../core/base/refusal.ts';
import { textOf } from '../formats/lines.ts';

function refusal(code: string, action: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { errno, message } = error as NodeJS.ErrnoException;
  return new Refusal(code, `Cannot ${action}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`);
}

/** Stops at the size limit, since a pipe has no size to ask for. */
export async function readStream(name: string, stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    checkFileSize(name, bytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function read(name: string): Promise<Uint8Array> {
  try {
    checkFileSize(name, (await stat(name)).size);
    return await readStream(name, createReadStream(name));
  } catch (error) {
    throw refusal('cannot_read', `read ${name}`, error);
  }
}

/** Writes beside the file and then renames, so that a failure leaves the old file whole. */
async function write(name: string, content: string | Uint8Array): Promise<void> {
  const draft = `${name}.${process.pid}.part`;
  try {
    const existing = await stat(name).catch(() => undefined);
    if (existing && !existing.isFile()) throw new Error('it is not a regular file');
    const file = await open(draft, 'w');
    await file
      .writeFile(content)
      .then(() => file.sync())
      .finally(() => file.close());
    await rename(draft, name);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw refusal('cannot_write', `write ${name}`, error);
  }
}

export async function readText(name: string): Promise<string> {
  return textOf(await read(name));
}

export const disk: Files = { read, write, readSave: readText, writeSave: write };
