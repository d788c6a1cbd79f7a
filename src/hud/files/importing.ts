import type { Reply } from '../../core/game/game.ts';
import type { Asked } from '../../formats/question.ts';
import type { App } from '../app.ts';
import type { Answers, Prompt, Reading } from './import-state.ts';

// An import from the page: it may ask the player something first, and afterwards says how the file was read.

export type Question = Omit<Prompt, 'settle'>;

/** Shows the dialog, in place of any that is open. It stays up while its answers are tried. */
export function ask(app: App, question: Question): Promise<Answers | undefined> {
  app.importing.prompt?.settle();
  return new Promise((settle) =>
    app.play.update(() => Object.assign(app.importing, { prompt: { ...question, settle } })),
  );
}

/** Shows a reply in words for a player, which leave out what to type in the console. */
export function tell({ play }: App, reply: Reply): Reply {
  const { notes, problem } = reply as Partial<Reading & Asked>;
  const plain = { ...reply, message: problem ?? notes?.join(' ') ?? reply.message };
  // Notes have a card of their own.
  if (!notes) play.emit({ kind: 'replied', reply: plain });
  play.update();
  return plain;
}

/** The dialog again after a refusal, with what it asked before and whatever is asked now. */
function questionAfter(reply: Reply, answers: Answers, before?: Question): Question {
  const { problem = reply.message, asks = [], suggested, preview, entries } = reply as Partial<Asked>;
  return {
    problem,
    answers,
    suggested,
    isRefusal: true,
    asks: [...new Set([...asks, ...(before?.asks ?? [])])],
    preview: preview ?? before?.preview,
    entries: entries ?? before?.entries,
  };
}

/** Imports a file, and asks for as long as an answer could help. `before` is the question that led to these answers. */
export async function importAsking(app: App, answers: Answers, before?: Question): Promise<Reply> {
  const reply = await app.session.call('import', answers);
  if (!reply.ok && (before || 'asks' in reply)) {
    const question = questionAfter(reply, answers, before);
    const next = await ask(app, question);
    return next ? importAsking(app, next, question) : { ...reply, message: question.problem };
  }
  app.importing.prompt?.settle();
  app.importing.prompt = undefined;
  if (reply.ok) {
    const reading = reply.notes ? (reply as unknown as Reading) : undefined;
    app.importing.last = { answers, reading, missing: (reply.missing ?? []) as string[] };
  }
  return tell(app, reply);
}

/** Lets the player change how the last file of heights was read. */
export async function adjust(app: App, answers: Answers, reading: Reading): Promise<void> {
  const { notes, options, columns, layout, preview } = reading;
  const suggested = { columns: columns?.join(), layout };
  const question = { problem: notes.join(' '), asks: options, suggested, preview, answers, isRefusal: false };
  const next = await ask(app, question);
  if (next) await importAsking(app, next, question);
}
