import type { Files } from '../../console/command.ts';
import { checkFileSize } from '../../core/base/limits.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import { textOf } from '../../formats/lines.ts';

/** Files that the player has picked or dropped, and downloads. */
export class BrowserFiles implements Files {
  private readonly offered = new Map<string, File>();

  /** Lets commands read a file by its name. */
  offer(file: File): void {
    this.offered.set(file.name, file);
  }

  async read(name: string): Promise<Uint8Array> {
    const file = this.offered.get(name);
    if (!file)
      throw new Refusal(
        'cannot_read',
        `${quoted(name)} has not been opened here. Drop it on the game, or pick it in the menu.`,
      );
    checkFileSize(name, file.size);
    const buffer = await file.arrayBuffer().catch((error: Error) => {
      throw new Refusal('cannot_read', `Cannot read ${name}: ${error.message}`);
    });
    return new Uint8Array(buffer);
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async readSave(name: string): Promise<string> {
    if (this.offered.has(name)) return textOf(await this.read(name));
    throw new Refusal('cannot_read', `There is no save named ${quoted(name)}.`);
  }

  writeSave(name: string, text: string): Promise<void> {
    return this.write(name, text);
  }
}
