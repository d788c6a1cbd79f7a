import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';
import { isInRange } from '../../scripts/node-version.mjs';

const read = (name) => JSON.parse(readFileSync(name, 'utf8'));
const admitted = read('package.json').engines.node;

test('every package takes every Node version that we admit', () => {
  const { packages } = read('package-lock.json');
  const stricter = Object.keys(packages).filter(
    (name) => !semver.subset(admitted, packages[name].engines?.node ?? '*'),
  );
  expect(stricter).toEqual([]);
});

test('the check before a start reads the range as npm does', () => {
  for (let major = 16; major < 30; major++)
    for (let minor = 0; minor < 25; minor++) {
      const version = `${major}.${minor}.1`;
      expect(isInRange(version, admitted), version).toBe(semver.satisfies(version, admitted));
    }
});

test('a start on a wrong Node version names the right ones', () => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '22.11.0' })`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'scripts/ensure.mjs'], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toContain(`needs Node ${admitted}, and this is 22.11.0`);
});

test('a checkout that asks for CRLF gets the committed bytes', () => {
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args]);
  for (const file of ['src/main.ts', 'biome.json', 'test/fixtures/link-v1.txt', 'assets/icons/icon-192.png'])
    expect(git('cat-file', '--filters', `:${file}`).equals(git('cat-file', 'blob', `:${file}`)), file).toBe(
      true,
    );
});
