// Imported before a program, this makes each write through a file handle stop after 4 kB, as on a full disk.
import { open } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

const [errno] = [...getSystemErrorMap()].find(([, [code]]) => code === 'ENOSPC');
const handle = await open(new URL(import.meta.url));
const prototype = Object.getPrototypeOf(handle);
await handle.close();

const { writeFile } = prototype;
prototype.writeFile = async function (content) {
  await writeFile.call(this, content.slice(0, 4096));
  throw Object.assign(new Error('ENOSPC'), { errno });
};
