import { attempt, Refusal } from '../core/base/refusal.ts';
import { checkArgs } from '../core/commands/params.ts';
import { argsOf, wordsOf } from '../core/commands/parse.ts';
import { Attention } from '../core/game/attention.ts';
import { type Reply, replyOf } from '../core/game/game.ts';
import type { Mine, Pack } from '../core/sim/mine.ts';
import { Question } from '../formats/question.ts';
import type { AskAside, Files, Host, Slots } from './command.ts';
import { commandNamed } from './commands.ts';

/** Whether a line holds a command, and not just space or a comment. */
export function isCommand(line: string): boolean {
  const words = attempt(() => wordsOf(line));
  return words instanceof Refusal || words.length > 0;
}

/** One console and the game that it has open. */
export class Session implements Host {
  readonly files: Files;
  readonly slots?: Slots;
  askAside?: AskAside;
  shippedLevels?: ReadonlyMap<string, string>;
  private readonly firstPack: Pack;
  previous: Reply | undefined;
  readonly attention = new Attention();
  private current: Mine | undefined;
  private readonly onOpen?: (mine: Mine) => void;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(files: Files, pack: Pack, onOpen?: (mine: Mine) => void, slots?: Slots) {
    this.files = files;
    this.firstPack = pack;
    this.slots = slots;
    this.onOpen = onOpen;
  }

  /** That of the open game, which may have been given another since. */
  get pack(): Pack {
    return this.current?.pack ?? this.firstPack;
  }

  get mine(): Mine {
    if (!this.current) throw new Refusal('no_game', 'There is no game yet. Start with new, import or load.');
    return this.current;
  }

  open(mine: Mine): void {
    this.current = mine;
    this.onOpen?.(mine);
  }

  async fetchLevels(): Promise<ReadonlyMap<string, string>> {
    const { SHIPPED_LEVELS } = await import('../core/game/shipped-levels.ts').catch(() => {
      throw new Refusal(
        'cannot_read',
        'The levels could not be fetched. Check the connection, and reload the page.',
      );
    });
    this.shippedLevels = SHIPPED_LEVELS;
    return SHIPPED_LEVELS;
  }

  /** Runs one line. Lines run in the order given, even if an earlier one is still waiting for a file. `replaced` is text by `command.key`. */
  run(line: string, replaced: Record<string, string> = {}): Promise<Reply> {
    return this.enqueue(() => {
      const [name, ...words] = wordsOf(line);
      if (name === undefined) return undefined;
      const command = commandNamed(name);
      const others = Object.keys(command.params).flatMap((key) => {
        const text = replaced[`${command.name}.${key}`];
        return text === undefined ? [] : `${key}:${text}`;
      });
      const [own, theirs] = [words, others].map((each) => argsOf(command.name, command.params, each));
      return [command.name, { ...own, ...theirs }];
    });
  }

  /** Runs a command from values, for callers whose text should never be parsed, such as a file's name. */
  call(name: string, given: Record<string, unknown>): Promise<Reply> {
    return this.enqueue(() => [name, given]);
  }

  private enqueue(prepare: () => [string, Record<string, unknown>] | undefined): Promise<Reply> {
    const reply = this.queue.then(async (): Promise<Reply> => {
      let name: string | undefined;
      let answer: Reply;
      try {
        const call = prepare();
        if (!call) return { ok: true, message: '' };
        name = call[0];
        const command = commandNamed(name);
        if (name === 'new' && call[1].level !== undefined) await this.fetchLevels();
        answer = replyOf(
          await command.run(this, checkArgs(this.pack, name, command.params, call[1]), call[1]),
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        answer = { ...replyOf(error), ...(error instanceof Question && error.asked) };
      }
      // Several checks may follow one reply.
      if (name !== 'expect') this.previous = answer;
      return answer;
    });
    this.queue = reply.catch(() => undefined);
    return reply;
  }
}
