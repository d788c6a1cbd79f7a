import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../scripts/browsers.mjs';

/** MDN's tables of which browser has what. */
export const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether one of the oldest browsers lacks a feature of those tables, or has it only under another name. */
export function isTooNew(feature): boolean {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST_BROWSERS).some(([name, oldest]) =>
    [feature.__compat.support[name === 'ios' ? 'safari_ios' : name]]
      .flat()
      .every(
        ({ version_added, flags, prefix, alternative_name }) =>
          flags || prefix || alternative_name || !(Number(String(version_added).replace('≤', '')) <= oldest),
      ),
  );
}
