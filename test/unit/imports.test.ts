import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

test.each([
  ['src/core/terrain/a.ts', "import { b } from '../state/b.ts';", 0],
  ['src/core/terrain/a.ts', "import type { B } from '../routing/b.ts';", 1],
  ['src/core/jobs/a.ts', 'const a = Math.random();', 1],
  ['src/core/jobs/a.ts', 'const a = new WeakMap();', 1],
  ['src/core/jobs/a.ts', "import type { A } from './a.ts';", 1],
  ['src/tools/a.ts', 'const a = new WeakMap();', 1],
  ['src/hud/a.tsx', 'let a = 0;', 1],
  ['scenes/a.ts', 'const a = new WeakSet();', 1],
  ['src/tools/a.ts', "import Phaser from 'phaser';", 1],
  ['scenes/a.ts', "import { b } from '../src/hud/b.ts';", 1],
])('the import check on %s with %j exits %i', (file, text, status) => {
  const cwd = mkdtempSync(join(tmpdir(), 'switchback-'));
  for (const folder of ['src', 'scenes', dirname(file)]) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, file), text);
  const result = spawnSync('node', [resolve('scripts/check-imports.mjs')], { cwd });
  rmSync(cwd, { recursive: true });
  expect(result.status).toBe(status);
});
