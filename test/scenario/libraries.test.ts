import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleOf } from '../support/bundles.ts';
import { codeOf, withChecks } from '../support/manual-code.ts';

test.each(['router', 'geometry'])('the code in docs/%s.md gives what it says', (page) => {
  const input = withChecks(codeOf(`docs/${page}.md`));
  expect(
    Number(execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' })),
  ).toBeGreaterThan(5);
});

test("the router's bundle has none of the game, and needs nothing of Node or a page", async () => {
  const { code, moduleIds } = await bundleOf(resolve('src/router/index.ts'));
  const folders = moduleIds
    .map((id) => /(?:node_modules|src\/core|src|assets)\/([^/]+)/.exec(id)?.[1])
    .filter(Boolean);
  expect(['base', 'decks', 'flatqueue', 'geometry', 'router', 'routing', 'state']).toEqual(
    expect.arrayContaining(folders),
  );
  expect(moduleIds).toContainEqual(expect.stringMatching(/core\/routing\/search\.ts$/));
  expect(gzipSync(code).length).toBeLessThan(30_000);
  const use = 'new library.Router({ costs: [[1, 2, 3]] }).route({ x: 0, y: 0 }, { x: 2, y: 0 }).cost';
  expect(runInNewContext(`${code};${use}`)).toBe(5);
});
