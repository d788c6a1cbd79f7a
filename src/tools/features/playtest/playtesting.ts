import { star } from '../../../core/features/editor/briefing.ts';
import { draftOf, edit } from '../../../core/features/editor/modes.ts';
import { levelOf } from '../../../core/levels/capture.ts';
import { writeLevel } from '../../../core/levels/text.ts';
import type { Run } from '../../../core/playtest/play.ts';
import type { Report } from '../../../core/playtest/report.ts';
import { FIGURES, type Goal } from '../../../core/state/brief.ts';
import { Memo } from '../../play/memo.ts';
import type { Play } from '../../play/play.ts';
import type { RunningJob } from '../../worker/long-jobs.ts';
import { Watching } from './watching.ts';

/** A level's text; and the same without its stars, which change no bot's game. */
interface Texts {
  whole: string;
  played: string;
}

function argsOfStar(goal: Goal): Record<string, unknown> {
  return goal.kind === 'reach'
    ? { reach: goal.at, as: goal.as }
    : { [goal.kind]: Reflect.get(goal, FIGURES[goal.kind]) };
}

/** The playtests of the level in the editor: the one that is running, the last report, and the game of it that is being watched. */
export class Playtesting {
  job?: RunningJob;
  last?: { level: Texts; report: Report };
  watching?: Watching;
  private readonly play: Play;
  private readonly texts = new Memo<Texts>();
  /** What the job is about. */
  private begunOn?: string;

  constructor(play: Play) {
    this.play = play;
    play.listen(({ kind }) => {
      if (kind === 'opened' || kind === 'remade') this.stopWatching();
      if (kind !== 'opened') return;
      this.cancel();
      this.last = undefined;
    });
  }

  private get level(): Texts {
    const { mine } = this.play;
    return this.texts.get([mine, mine.journal.orders, mine.content], () => {
      const level = levelOf(draftOf(mine), mine.content);
      return { whole: writeLevel(level), played: writeLevel({ ...level, stars: [] }) };
    });
  }

  /** What has changed since the last report was begun, if anything has. */
  get change(): 'level' | 'stars' | undefined {
    const { last, level } = this;
    if (!last || last.level.whole === level.whole) return undefined;
    return last.level.played === level.played ? 'stars' : 'level';
  }

  get hasTakenStars(): boolean {
    const [own, proposed] = [draftOf(this.play.mine).brief.stars, this.last?.report.stars ?? []];
    return JSON.stringify(own.map(argsOfStar)) === JSON.stringify(proposed.map(argsOfStar));
  }

  /** Begins a playtest, unless there is one of the level as it is now. */
  refresh(): void {
    const { level, play } = this;
    if (this.job ? this.begunOn === level.whole : this.last?.level.whole === level.whole) return;
    this.cancel();
    this.begunOn = level.whole;
    const onAnswer = (report: Report): void => {
      Object.assign(this, { job: undefined, last: { level, report } });
    };
    const onNoAnswer = (): void => {
      this.job = undefined;
    };
    this.job = play.jobs.start('playtest', { text: level.whole }, onAnswer, { isQuiet: true, onNoAnswer });
  }

  cancel(): void {
    this.job?.cancel();
  }

  /** Puts the proposed stars in place of the level's own. */
  takeStars(): void {
    const { play, last } = this;
    if (!last) return;
    if (play.mine.world.options.mode === 'trial') play.give(edit, {});
    for (let n = play.mine.world.brief.stars.length; n > 0; n--) play.give(star, { remove: n });
    for (const goal of last.report.stars) play.give(star, argsOfStar(goal));
  }

  watch(run: Run): void {
    if (this.last) this.watching = new Watching(this.play, this.last.level.whole, run);
  }

  stopWatching(): void {
    this.watching?.stop();
    this.watching = undefined;
  }
}
