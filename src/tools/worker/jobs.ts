import { attempt } from '../../core/base/refusal.ts';
import type { Resumable } from '../../core/base/resumable.ts';
import type { Query } from '../../core/commands/query.ts';
import { type CheckOptions, checkLevel } from '../../core/doctor/checks.ts';
import type { Complaint } from '../../core/doctor/complaints.ts';
import { diagnose } from '../../core/doctor/diagnose.ts';
import { flowOf } from '../../core/doctor/flow.ts';
import { pricedOf } from '../../core/doctor/verdicts.ts';
import { ALL_AIMS, planRoads } from '../../core/features/ramps/road-planner.ts';
import { QUERIES } from '../../core/game/features.ts';
import type { Plan } from '../../core/geometry/plane.ts';
import { notices } from '../../core/jobs/notices.ts';
import { readSave, writeSave } from '../../core/saves/save.ts';
import type { Mine, Pack } from '../../core/sim/mine.ts';
import type { BodyId } from '../../core/state/content.ts';
import { type FrozenWorld, thawed } from '../../core/state/frozen-world.ts';
import { surveyOf } from '../features/doctor/survey.ts';
import { complaintIn, type Selection } from '../play/selection.ts';

/** Says what share of a job is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** Work that is too long for the page. Its input and its answer are plain data, which may hold orders and refusals. */
export interface Job<Given, Input, Answer> {
  /** Whether it is given the game as it was when the job was begun, which it must not change; or else only the pack. */
  readsGame: boolean;
  /** What the player is told while they wait for it. */
  label?: string;
  /** At each pause of a generator, it can be cancelled and other jobs get their turn. */
  run(given: Given, input: Input, progress: Progress): Resumable<Answer> | { answer: Answer };
}

type Run<Given, Input, Answer> = Job<Given, Input, Answer>['run'];

function onGame<Input, Answer>(run: Run<Mine, Input, Answer>, label?: string): Job<Mine, Input, Answer> {
  return { readsGame: true, run, label };
}

function onPack<Input, Answer>(run: Run<Pack, Input, Answer>, label?: string): Job<Pack, Input, Answer> {
  return { readsGame: false, run, label };
}

/** A job on the pack whose code is fetched when it is first begun. */
interface LateJob<Input, Answer> extends Omit<Job<Pack, Input, Answer>, 'run'> {
  load(): Promise<Run<Pack, Input, Answer>>;
}

function late<Input, Answer>(load: LateJob<Input, Answer>['load']): LateJob<Input, Answer> {
  return { readsGame: false, load };
}

function* encode(pack: Pack, worlds: FrozenWorld[]): Resumable<{ texts: string[]; isReadable: boolean }> {
  const texts = worlds.map((world) => writeSave(thawed(world)));
  yield;
  try {
    for (const text of texts) readSave(text, pack);
    return { texts, isReadable: true };
  } catch {
    return { texts, isReadable: false };
  }
}

/** Every job that the worker does. To add one, add it here, and begin it with `play.jobs.start` or `ask`. */
export const JOBS = {
  survey: onGame((mine, _: null) => surveyOf(mine)),
  complaint: onGame((mine, { selection, at, slack }: { selection?: Selection; at: Plan; slack: number }) => ({
    answer: complaintIn(mine, notices(mine), selection, at, slack),
  })),
  diagnosis: onGame((mine, complaint: Complaint) => diagnose(mine, complaint), 'Looking for a fix'),
  offers: onGame(
    (mine, _: null) => ({
      answer: [...notices(mine).flatMap(({ fixes }) => pricedOf(mine, fixes)), ...flowOf(mine).offers],
    }),
    'Checking the fix',
  ),
  checks: onGame(
    (mine, options: CheckOptions, progress) => checkLevel(mine, options, progress),
    'Checking the level',
  ),
  roads: onGame(
    (mine, { at, body }: { at: Plan; body: BodyId }) => planRoads(mine, at, body, ALL_AIMS),
    'Looking for roads',
  ),
  query: onGame((mine, { name, args }: { name: string; args: Parameters<Query['ask']>[1] }) => {
    const query = QUERIES.find((each) => each.name === name) as Query;
    return { answer: attempt(() => query.ask(mine, args)) };
  }, 'Working out the answer'),
  saves: onPack(encode),
  playtest: late(async () => (await import('../../core/playtest/playtest.ts')).playtest),
};

export type JobName = keyof typeof JOBS;
type Loaded<Entry> = Entry extends LateJob<infer Input, infer Answer> ? Job<Pack, Input, Answer> : Entry;
export type InputOf<Name extends JobName> = Parameters<Loaded<(typeof JOBS)[Name]>['run']>[1];
export type AnswerOf<Name extends JobName> =
  Loaded<(typeof JOBS)[Name]> extends Job<never, never, infer Answer> ? Answer : never;
export type AnyJob = Job<Mine | Pack, unknown, unknown>;

/** A job, or for one that has to be fetched, a promise of it. */
export function jobNamed(name: JobName): AnyJob | Promise<AnyJob> {
  const entry: AnyJob | LateJob<never, unknown> = JOBS[name];
  return 'load' in entry ? entry.load().then((run) => ({ ...entry, run }) as AnyJob) : entry;
}

/** Runs any job. `game` is called only for one that reads the game. */
export function* workOn(
  job: AnyJob,
  input: unknown,
  { pack, game, progress }: { pack: Pack; game: () => Mine; progress: Progress },
): Resumable<unknown> {
  const work = job.run(job.readsGame ? game() : pack, input, progress);
  return 'answer' in work ? work.answer : yield* work;
}
