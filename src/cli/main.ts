#!/usr/bin/env node

import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { Refusal } from '../core/base/refusal.ts';
import { quoted } from '../core/base/wording.ts';
import { packOf, SHIPPED_PACK } from '../core/game/packs.ts';
import { jsonSchemas } from '../formats/schemas.ts';
import { checkFile } from './check.ts';
import { walkCrowd } from './crowd.ts';
import { disk } from './disk.ts';
import { foldersIn, readFolders } from './folder.ts';
import { playtestLevel } from './playtest.ts';
import { routeScenarios } from './route.ts';
import { runScript } from './run.ts';
import { serve } from './serve.ts';

const DEFAULT_PORT = '4750';

const DEFAULT_TICKS = '3600';

const USAGE = `Usage:
  switchback [serve] [--port N] [--host]          Serve the game; --host opens it to the LAN
  switchback run FILE|- [--json] [--keep-going]   Run console commands (try: echo help | switchback run -)
      [--set NAME=VALUE]...                       Replace an argument (build_ramp.width), a value (crew.hauler-t1.speed) or the budget
      [--sweep NAME=A,B,C|A..B[:STEP]]... [--seeds A..B] [--csv FILE]
                                                  Run it once for each value, into a table
  switchback route MAP SCEN [--json]              Route each scenario of a Moving AI map
  switchback crowd MAP SCEN [--agents N] [--ticks T] [--json]
                                                  Walk the first N scenarios all at once, in traffic
  switchback check LEVEL [--json] [--svg FILE] [--cell C] [--cell-height C] [--tolerance T] [--as BODY]
                                                  Check a level, a save or a script; exit 1 on an error
  switchback playtest LEVEL [--json] [--ticks T]  Have bots play a level: a file, a link or a level's id
  switchback schemas FOLDER                       Write JSON Schemas for content and levels
  switchback --help | --version

--content FOLDER adds your own content files and levels to any of them. When serving, they reload as you save.`;

function misuse(problem: string): number {
  console.error(`${problem}\n\n${USAGE}`);
  return 2;
}

async function main(): Promise<number> {
  const flag = { type: 'boolean', default: false } as const;
  const text = { type: 'string' } as const;
  const list = { type: 'string', multiple: true } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: flag,
      agents: text,
      ticks: text,
      content: text,
      set: list,
      sweep: list,
      seeds: text,
      csv: text,
      svg: text,
      cell: text,
      'cell-height': text,
      tolerance: text,
      as: text,
      json: flag,
      'keep-going': flag,
      help: { ...flag, short: 'h' },
      version: flag,
    },
  });
  const [command = 'serve', ...files] = positionals;
  if (values.help || values.version || command === 'help') {
    console.log(values.version ? version : USAGE);
    return 0;
  }
  try {
    const pack =
      values.content === undefined ? SHIPPED_PACK : packOf(await readFolders(foldersIn(values.content)));
    if (pack.sheet !== undefined) (await import('../look/sheet.ts')).sheetOf(pack);
    if (command === 'schemas') {
      if (files.length !== 1) return misuse('schemas takes the folder to write them in.');
      for (const [name, schema] of Object.entries(jsonSchemas(pack.content)))
        await disk.write(join(files[0], name), `${JSON.stringify(schema, null, 2)}\n`);
      return 0;
    }
    if (command === 'run') {
      if (files.length !== 1) return misuse('run takes one script file, or - for standard input.');
      const { json, csv, set = [], seeds } = values;
      const sweep = [...(values.sweep ?? []), ...(seeds ? [`new.seed=${seeds}`] : [])];
      return await runScript(pack, files[0], { json, keepGoing: values['keep-going'], set, sweep, csv });
    }
    if (command === 'route') {
      if (files.length !== 2) return misuse('route takes a map file and a scenario file.');
      await routeScenarios(pack, files[0], files[1], values.json);
      return 0;
    }
    if (command === 'check') {
      if (files.length !== 1) return misuse('check takes one level file.');
      const settings = (['cell', 'cell-height', 'tolerance', 'as'] as const)
        .filter((name) => values[name] !== undefined)
        .map((name) => `${name.replace('-', '_')}:${JSON.stringify(values[name])}`);
      return await checkFile(pack, files[0], settings, values.json, values.svg);
    }
    const wrong = (['agents', 'ticks'] as const).find((name) => !/^[1-9]\d{0,5}$/.test(values[name] ?? '1'));
    if (wrong) return misuse(`--${wrong} takes a whole number from 1 to 999999.`);
    if (command === 'playtest') {
      if (files.length !== 1) return misuse("playtest takes one level: a file, a link or a level's id.");
      await playtestLevel(pack, files[0], values.json, Number(values.ticks ?? 0) || undefined);
      return 0;
    }
    if (command === 'crowd') {
      if (files.length !== 2) return misuse('crowd takes a map file and a scenario file.');
      return await walkCrowd(pack, files[0], files[1], {
        agents: Number(values.agents ?? 0) || undefined,
        ticks: Number(values.ticks ?? DEFAULT_TICKS),
        json: values.json,
      });
    }
    if (command !== 'serve' || files.length > 0)
      return misuse(`Unknown command ${quoted(positionals.join(' '))}.`);
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535)
      return misuse('--port takes a number from 0 to 65535.');
    await serve(Number(values.port), values.host, values.content);
    return 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (values.json) console.log(JSON.stringify({ ok: false, code: error.code, message: error.message }));
    else console.error(error.message);
    return 1;
  }
}

// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

process.exitCode = await main().catch((error: NodeJS.ErrnoException) => {
  if (error.code?.startsWith('ERR_PARSE_ARGS')) return misuse(error.message);
  throw error;
});
