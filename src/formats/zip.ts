import { Unzip, UnzipInflate } from 'fflate';
import { feed, joined } from '../core/base/inflate.ts';
import { checkFileSize } from '../core/base/limits.ts';
import { Refusal } from '../core/base/refusal.ts';

const MAX_ENTRIES = 2000;

/** A path with forward slashes and no `.` or `..`. */
function plainPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** The files of a zip, held in memory. Together they are within the limit of one file. */
export class Archive {
  private readonly entries = new Map<string, Uint8Array[]>();

  constructor(bytes: Uint8Array) {
    const damaged = new Refusal(
      'cannot_read',
      'The zip is damaged, has a password, or is packed other than with Deflate.',
    );
    let [count, size] = [0, 0];
    const stream = new Unzip((entry) => {
      if (++count > MAX_ENTRIES) throw new Refusal('too_large', `A zip has ${MAX_ENTRIES} files at most.`);
      const chunks: Uint8Array[] = [];
      if (!/[/\\]$/.test(entry.name)) this.entries.set(plainPath(entry.name), chunks);
      entry.ondata = (error, chunk) => {
        if (error) throw error;
        size += chunk.length;
        checkFileSize('What it holds', size);
        chunks.push(chunk);
      };
      entry.start();
    });
    stream.register(UnzipInflate);
    feed(stream, bytes, damaged);
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  readonly read = async (name: string): Promise<Uint8Array> => {
    const chunks = this.entries.get(plainPath(name));
    if (!chunks) throw new Refusal('cannot_read', `The zip holds no ${name}.`);
    return joined(chunks);
  };
}
