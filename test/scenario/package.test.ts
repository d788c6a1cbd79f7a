import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeOf, withChecks } from '../support/manual-code.ts';

const root = mkdtempSync(join(tmpdir(), 'switchback-'));
const source = join(root, 'source');
const sh = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
afterAll(() => rmSync(root, { recursive: true }));

beforeAll(() => {
  for (const file of sh('git ls-files -co --exclude-standard', '.').trim().split('\n').filter(existsSync)) {
    cpSync(file, join(source, file));
  }
  sh(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    source,
  );
});

const SOURCES = {
  'a git URL': () => `git+${pathToFileURL(source)}`,
  'npm pack': () => {
    symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
    return join(source, sh('npm pack -s', source).trim().split('\n').at(-1));
  },
};

test.each(Object.keys(SOURCES))(
  'installed from %s, the bin serves the game and the library runs it',
  { tags: 'long', timeout: 240_000 },
  async (kind) => {
    const home = join(root, kind);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{"type":"module"}');
    sh(`npm install --prefer-offline --no-audit --no-fund "${SOURCES[kind]()}"`, home);

    writeFileSync(
      join(home, 'use.js'),
      `import * as core from 'switchback/core';
    const game = core.newGame({ site: 'flat', size: 32 });
    const order = ['place', { kind: 'dump', at: [6, 6] }];
    const replies = [game.preview(...order).cost, game.run(...order).ok, core.loadGame(game.save()).tick(2).cash];
    console.log(JSON.stringify([Object.keys(core), replies]));`,
    );
    expect(JSON.parse(sh('node use.js', home))).toEqual([
      ['Refusal', 'SAVE_VERSION', 'loadGame', 'newGame', 'openLevel'],
      [800, true, 19200],
    ]);

    cpSync('test/support/typed-consumer.ts.txt', join(home, 'typed.ts'));
    const compiler = `node "${resolve('node_modules/typescript/bin/tsc')}" --strict --noEmit --module nodenext`;
    expect(sh(`${compiler} --target es2023 typed.ts`, home)).toBe('');
    for (const page of ['router', 'geometry']) {
      const code = codeOf(join(home, `node_modules/switchback/docs/${page}.md`));
      writeFileSync(join(home, `${page}.js`), withChecks(code));
      expect(Number(sh(`node ${page}.js`, home))).toBeGreaterThan(5);
      writeFileSync(join(home, `${page}.ts`), code);
    }
    // Were the types missing or `any`, nothing here would be an error.
    writeFileSync(
      join(home, 'misuse.ts'),
      `import { Router } from 'switchback/router';
    import { square } from 'switchback/geometry';
    // @ts-expect-error
    new Router({ tiles: [[0]] }).route({ x: 0, y: 0 }, { x: 0, y: 0 }).path;
    // @ts-expect-error
    square({ x: 0, y: 0, width: 2, bottom: 0, top: 2 }).width;`,
    );
    const tsc = `"${resolve('node_modules/.bin/tsc')}" --noEmit --strict --module nodenext --target es2022`;
    expect(sh(`${tsc} router.ts geometry.ts misuse.ts || echo failed`, home)).toBe('');

    expect(sh('npm exec --no -- switchback --help', home)).toMatch(/^Usage/);
    // On Windows the bin is a shell's script, and ending the shell would leave the server running.
    const bin = join(home, 'node_modules/switchback/dist/node/cli.js');
    const server = spawn(process.execPath, [bin, '--port', '0'], { cwd: home });
    const ended = once(server, 'exit');
    try {
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, 'data'));
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
      expect(await (await fetch(new URL(script, url))).text()).toContain('window.switchback');
    } finally {
      server.kill();
      await ended;
    }
  },
);
