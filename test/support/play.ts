import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { isCommand, Session } from '../../src/console/session.ts';
import { Refusal } from '../../src/core/base/refusal.ts';
import { packOf, SHIPPED_PACK } from '../../src/core/game/packs.ts';

let fixedPack = null;

/** A console whose files are a plain object. `must` runs lines that have to succeed, and gives the last reply. */
export async function play(script = '', stored = {}, pack = SHIPPED_PACK) {
  const read = async (name) => {
    if (name in stored) return stored[name];
    throw new Refusal('cannot_read', `No ${name}.`);
  };
  const write = async (name, text) => {
    stored[name] = text;
  };
  const readBytes = async (name) => Buffer.from(await read(name));
  const session = new Session({ read: readBytes, write, readSave: read, writeSave: write }, pack);
  const game = {
    stored,
    run: (line) => session.run(line),
    get mine() {
      return session.mine;
    },
    get world() {
      return session.mine.world;
    },
    async must(lines) {
      let reply = null;
      for (const line of lines.split('\n').filter(isCommand)) {
        reply = await session.run(line);
        expect(reply, line).toMatchObject({ ok: true });
      }
      return reply;
    },
    hash: async () => (await session.run('status')).hash,
    /** The line is refused with this code, and the world is as it was. */
    async refuses(line, code, message = /./) {
      const before = await game.hash();
      expect(await session.run(line), line).toMatchObject({
        ok: false,
        code,
        message: expect.stringMatching(message),
      });
      expect(await game.hash(), line).toBe(before);
    },
  };
  await game.must(script);
  return game;
}

/** The same, with some levels as they were first released, for tests that need their very ground. */
export function playFixed(script) {
  const folder = 'test/fixtures/levels';
  const files = readdirSync(folder).map((name) => [
    `levels/${name}`,
    readFileSync(`${folder}/${name}`, 'utf8'),
  ]);
  fixedPack ??= packOf(Object.fromEntries(files));
  return play(script, {}, fixedPack);
}

export const EMPTY = 'new flat size:64 crew:none build:instant cash:1000000';

/** What must follow `EMPTY` for a shipped blueprint to be allowed. */
export const rulesFor = (kind) =>
  SHIPPED_PACK.content.blueprints[kind].pieces.some((part) => part.kind === 'machine') ? ' mining:full' : '';

/** Orders for the whole loop, all given at once. */
export const BUSY_MINE = `new generated seed:1 size:96
drill rect:-6,18;6,27
blast
place crusher at:-17.5,4.5
place dump at:12,8
place hut at:9.5,-3 rot:90
build_ramp start:0,5 end:0,18 depth:5.5`;

export { unaccountedRock } from './ledger.ts';

/** A level in the editor, with one of everything that a level can hold. */
export const DRAFT = `new flat size:64
edit
sculpt pit rect:-10,12;10,28 by:5
paint copper rect:-10,12;10,28 bench:2
build_ramp start:4,0 end:4,12
one_way id:7 dir:down
place crusher at:-26,4
place dump at:18,6
room rect:12,-20;20,-14 z:0
room rect:12,-20;20,-14 z:2.5 door:none
stairs at:13,-19 to:2.5 rot:90
place table at:18,-19
zone high rect:-10,12;0,28
drill rect:-9,22;-6,26
blast
land rect:32,0;40,8
terrain rect:28,28;32,32 void
spawn hauler-t2 at:-12,-12
rally at:2,-6
level name:"Two <b>benches</b>" budget:9000 deadline:600 progression:on
level about:"One of everything." economy:on
contract tonnes:40 ore:copper due:500 reward:250
star time:300
star cost:9.5
goal ore:50
goal reach:-4,20 as:t1
hint "Mind the one-way ramp."
allow claim off
tune crew.hauler-t1.speed 7`;
