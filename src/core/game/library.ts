import { attempt, Refusal } from '../base/refusal.ts';
import { quoted } from '../base/wording.ts';
import { carryOut, type Order, quote, type Result } from '../commands/order.ts';
import { checkArgs } from '../commands/params.ts';
import { argsOf, wordsOf } from '../commands/parse.ts';
import { draftOf } from '../features/editor/modes.ts';
import { eachCell, sizeOf, toMetres } from '../geometry/plane.ts';
import { levelOf } from '../levels/capture.ts';
import { unpackText } from '../levels/link.ts';
import { readLevel, writeLevel } from '../levels/text.ts';
import { isGameFile } from '../saves/game-file.ts';
import { readSave, writeSave } from '../saves/save.ts';
import { asking } from '../sim/checkpoint.ts';
import type { GameEvent } from '../sim/events.ts';
import { Mine, type Pack } from '../sim/mine.ts';
import { isTable } from '../state/carried.ts';
import { claimedRect, heightAt, isSolid, type Terrain } from '../state/terrain.ts';
import { Attention } from './attention.ts';
import { link, open, start, step, tick } from './commands.ts';
import { expect } from './expect.ts';
import { ORDERS, QUERIES, SUMS } from './features.ts';
import { replyOf } from './game.ts';
import { commandAmong, helpFor } from './help.ts';
import type { GameCommand, GameHost, Reply } from './host.ts';
import type { Game, Heights, OpenOptions } from './library-types.ts';
import { Listeners } from './listeners.ts';
import { beginLevel, NEW_PARAMS, newMine, type NewOptions as SiteOptions } from './new-game.ts';
import { mineIn } from './opening.ts';
import { packWith } from './packs.ts';
import { SHIPPED_LEVELS } from './shipped-levels.ts';

export type NewOptions = SiteOptions & OpenOptions;

type Given = Record<string, unknown>;

const COMMANDS: readonly GameCommand[] = [
  start,
  open,
  link,
  tick,
  step,
  ...ORDERS.map(
    (order): GameCommand => ({ ...order, run: ({ mine }, _args, given) => carryOut(mine, order, given) }),
  ),
  ...QUERIES.map(
    (query): GameCommand => ({
      ...query,
      run: ({ mine }, args) => asking(mine, () => query.ask(mine, args)),
    }),
  ),
  ...SUMS.map((sum): GameCommand => ({ ...sum, run: (_host, args) => sum.work(args) })),
  expect,
  helpFor(() => COMMANDS),
];

/** The console's commands that need files, each with what a program does in its place. */
const WITH_FILES = new Map([
  ['save', 'game.save() gives the text of a save'],
  ['load', 'loadGame(text) opens a save'],
  ['import', 'openLevel(text) opens a level, and loadGame(text) a save'],
  ['export', 'game.level(), game.save() and game.heights() give what there is'],
]);

/** Undefined for a line that is blank, or only a comment. */
function callIn(text: unknown, args: unknown): [GameCommand, Given] | undefined {
  if (typeof text !== 'string' || !(args === undefined || isTable(args)))
    throw new Refusal('bad_argument', 'A command is a line of text, or a name and an object of arguments.');
  const [name, ...words] = args ? [text] : wordsOf(text);
  if (name === undefined) return undefined;
  const instead = WITH_FILES.get(name.toLowerCase());
  if (instead)
    throw new Refusal('no_files', `${name} needs a file, and the library touches none. ${instead}.`);
  const command = commandAmong(COMMANDS, name);
  return [command, args ?? argsOf(command.name, command.params, words)];
}

function heightsOf(terrain: Terrain): Heights {
  const site = claimedRect(terrain);
  const [width, height] = sizeOf(site);
  const heights = new Float64Array(width * height);
  eachCell(site, (x, y) => {
    heights[(y - site.y0) * width + x - site.x0] = isSolid(terrain, x, y)
      ? toMetres(heightAt(terrain, x, y))
      : Number.NaN;
  });
  return { west: site.x0, north: site.y0, width, height, heights };
}

/** The game that a program has open. `new` and `open` put another in its place. */
class Program implements GameHost {
  mine!: Mine;
  readonly shippedLevels = SHIPPED_LEVELS;
  previous: Reply | undefined;
  readonly attention = new Attention();
  readonly listeners = new Listeners();
  private readonly hear = (event: GameEvent): void => this.listeners.note(event, this.mine.world.step);

  get pack(): Pack {
    return this.mine.pack;
  }

  open(mine: Mine): void {
    this.mine = mine;
    mine.listeners.add(this.hear);
    this.hear({ kind: 'remade' });
  }

  run(text: unknown, args: unknown): Reply {
    let isCheck = false;
    const reply = replyOf(
      attempt((): Result => {
        const [command, given = {}] = callIn(text, args) ?? [];
        isCheck = command === undefined || command === expect;
        return (
          command?.run(this, checkArgs(this.pack, command.name, command.params, given), given) ?? {
            message: '',
          }
        );
      }),
    );
    const listenerErrors = this.listeners.tell();
    // Several checks may follow one reply.
    if (!isCheck) this.previous = reply;
    return { ...reply, ...(listenerErrors.length > 0 && { listenerErrors }) };
  }

  preview(text: unknown, args: unknown): Reply {
    return replyOf(
      attempt(() => {
        const [command, given = {}] = callIn(text, args) ?? [];
        const order: Order | undefined = ORDERS.find(({ name }) => name === command?.name);
        if (!order) throw new Refusal('unknown_command', `There is no order ${quoted(command?.name ?? '')}.`);
        const { cost, warnings = [] } = asking(this.mine, () => quote(this.mine, order, given));
        return { message: 'It can be done.', cost, warnings };
      }),
    );
  }
}

function gameOf(mine: Mine): Game {
  const program = new Program();
  program.open(mine);
  // Which reply goes with which command is known to the types alone.
  return {
    run: (command, ...[args]) => program.run(command, args) as never,
    preview: (order, ...[args]) => program.preview(order, args) as never,
    tick: (ticks, until) => program.run('tick', { ticks, until }) as never,
    on: (kind, listener) => program.listeners.add(kind, listener),
    heights: () => heightsOf(program.mine.world.terrain),
    level: () => writeLevel(levelOf(draftOf(program.mine), program.mine.content)),
    save: () => writeSave(program.mine.world),
  };
}

/** Without the mark that some editors put at the start of a file. */
function textIn(given: unknown, what: string): string {
  if (typeof given !== 'string')
    throw new Refusal('bad_argument', `${what} is opened from its text. Read the file as UTF-8.`);
  return given.replace(/^\uFEFF/, '');
}

/** Throws a `Refusal` if an option or the content is wrong. */
export function newGame({ content, ...options }: NewOptions = {}): Game {
  const pack = packWith(content);
  return gameOf(newMine(checkArgs(pack, 'new', NEW_PARAMS, options), pack, SHIPPED_LEVELS));
}

/** Begins the level in the text of a level file, or in a link. Throws a `Refusal` that says what is wrong with it. */
export function openLevel(text: string, { content }: OpenOptions = {}): Game {
  const [given, pack] = [textIn(text, 'A level'), packWith(content)];
  if (/^\s*\{\s*"format"\s*:\s*"switchback-(save|game)"/.test(given))
    throw new Refusal('bad_level', 'That is a save, and not a level. Open it with loadGame.');
  const isJson = /^\s*([[{]|\/[/*]|$)/.test(given);
  return gameOf(beginLevel(readLevel(isJson ? given : unpackText(given), pack), pack));
}

/** Throws a `Refusal` if the text is not a sound save. */
export function loadGame(text: string, { content }: OpenOptions = {}): Game {
  const [given, pack] = [textIn(text, 'A save'), packWith(content)];
  return gameOf(isGameFile(given) ? mineIn(given, pack) : new Mine(readSave(given, pack), pack));
}
