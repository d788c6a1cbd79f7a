import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The Chromium named by CHROMIUM or found on the PATH. Without one, Playwright uses its own. */
export function systemChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return process.env.CHROMIUM ?? folders.map((folder) => join(folder, 'chromium')).find(existsSync);
}
