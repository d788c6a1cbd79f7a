// Node's `load` hook for the tests: TypeScript, JSON and inlined pictures as native modules, read afresh on every run.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

export async function load(url, context, next) {
  if (!url.startsWith('file:') || url.includes('/node_modules/')) return next(url, context);
  const path = fileURLToPath(url);
  if (path.endsWith('.json')) return next(url, { ...context, importAttributes: { type: 'json' } });
  if (url.endsWith('.png?inline')) {
    const source = `export default 'data:image/png;base64,${readFileSync(path, 'base64')}';`;
    return { format: 'module', source, shortCircuit: true };
  }
  if (!/\.tsx?$/.test(path)) return next(url, context);
  const { code, map } = await transformWithOxc(readFileSync(path, 'utf8'), path, { sourcemap: true });
  const inline = Buffer.from(JSON.stringify(map)).toString('base64');
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${inline}`;
  return { format: 'module', source, shortCircuit: true };
}
