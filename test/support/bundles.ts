import { build } from 'vite';

/** A module as a minified script for a browser, which leaves its exports in `library`. */
export async function bundleOf(entry) {
  const lib = { entry, name: 'library', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
  const [{ code, modules }] = output;
  return { code, moduleIds: Object.keys(modules).filter((id) => modules[id].renderedLength > 0) };
}
