import { Memo, revisionOf } from '../../play/memo.ts';
import { StandingJob, type WorkingGame } from '../../worker/standing-job.ts';
import { readSurvey, type Seen } from './survey.ts';

const NOTHING: Seen = { notices: [], verdicts: [], crests: {} };

/** What holds work up in a game, and why. It is looked into again as the game changes, for as long as anyone asks. */
export class VerdictWatch {
  private readonly game: WorkingGame;
  private readonly job: StandingJob<'survey'>;
  private readonly read = new Memo<Seen>();

  constructor(game: WorkingGame) {
    this.game = game;
    this.job = new StandingJob(game, 'survey', () => revisionOf(game.mine));
  }

  get seen(): Seen {
    this.job.refresh(null);
    const { answer } = this.job;
    return answer ? this.read.get([answer], () => readSurvey(this.game.mine, answer)) : NOTHING;
  }

  /** Whether this game has been looked at yet. */
  get hasLooked(): boolean {
    return this.seen !== NOTHING;
  }

  get isCurrent(): boolean {
    return this.job.isCurrent(null);
  }
}
