import { Refusal } from '../../core/base/refusal.ts';
import type { Complaint } from '../../core/doctor/complaints.ts';
import type { Fix } from '../../core/doctor/faults.ts';
import { type Flow, flowOf } from '../../core/doctor/flow.ts';
import { fixReply } from '../../core/doctor/why.ts';
import { replyOf } from '../../core/game/game.ts';
import type { Plan } from '../../core/geometry/plane.ts';
import { Consultation } from '../features/doctor/consultation.ts';
import { LevelChecks } from '../features/doctor/level-checks.ts';
import type { Probe } from '../features/routes/probe.ts';
import type { RunningJob } from '../worker/long-jobs.ts';
import { revisionOf, THROTTLE_MS, ThrottledMemo } from './memo.ts';
import type { OpenGame } from './open-game.ts';
import type { Selection } from './selection.ts';

/** The views that take a tool's place. */
export type OpenViews = Partial<Pick<Inspection, 'probe' | 'showsTraffic' | 'showsChecks'>>;

/** Whether two lists of fixes give the same orders at the same price. */
function isSameFix(a: readonly Fix[], b: readonly Fix[]): boolean {
  return JSON.stringify(fixReply(a)) === JSON.stringify(fixReply(b));
}

/** What the player is looking into: a selection, routes, traffic or the checks, and the doctor's answer about it. */
export class Inspection {
  selection?: Selection;
  probe?: Probe;
  /** The question that has been put to the doctor. Whichever panel asked it shows the answer. */
  consultation?: Consultation;
  readonly checks: LevelChecks;
  showsChecks = false;
  /** Whether the heat map and its panel are showing. */
  showsTraffic = false;
  private readonly game: OpenGame;
  /** The job that finds what is wrong with the thing last tapped. */
  private tapped?: RunningJob;
  private readonly flowing = new ThrottledMemo<Flow>(THROTTLE_MS.flow);

  constructor(game: OpenGame) {
    this.game = game;
    this.checks = new LevelChecks(game);
  }

  get flow(): Flow {
    return this.flowing.get(this.game, [], () => flowOf(this.game.mine));
  }

  /** Closes everything but these. */
  showOnly({ probe, showsChecks = false, showsTraffic = false }: OpenViews): void {
    this.selection = undefined;
    this.beginConsultation(undefined);
    Object.assign(this, { probe, showsChecks, showsTraffic });
  }

  select(selection: Selection | undefined, complaint?: Complaint): void {
    this.selection = selection;
    this.consult(complaint);
  }

  /** Selects what was tapped at a place. If it is a red ghost or someone in trouble, the doctor is asked about it. */
  selectAt(selection: Selection | undefined, at: Plan, slack: number): void {
    this.select(selection);
    this.tapped = this.game.jobs.start('complaint', { selection, at, slack }, (complaint) =>
      this.consult(complaint),
    );
  }

  consult(complaint: Complaint | undefined): void {
    this.beginConsultation(complaint);
    this.game.update();
  }

  private beginConsultation(complaint: Complaint | undefined): void {
    this.tapped?.cancel();
    const before = this.consultation;
    this.consultation = complaint && new Consultation(this.game, complaint);
    before?.stop();
  }

  /** Gives the doctor's orders, unless the site has changed so that they are no longer the fix. Then the card shows what is. */
  mend(fixes: readonly Fix[]): void {
    const { consultation, game } = this;
    if (!consultation || game.clock.isHeld) return;
    const decide = (): void => {
      if (!consultation.isExact || !isSameFix(consultation.outcome?.fixes ?? [], fixes)) this.withdraw();
      else if (this.carryOut(fixes)) this.consult(consultation.complaint);
      game.update();
    };
    if (consultation.isExact) {
      decide();
      return;
    }
    const release = game.clock.hold();
    consultation.renew(() => {
      release();
      if (this.consultation === consultation) decide();
    });
  }

  /** The same for one of a notice's own fixes, or a cure for the flow. */
  accept(offer: Fix): void {
    const { game } = this;
    if (game.clock.isHeld) return;
    const [{ nav }, revision] = [game.mine, revisionOf(game.mine)];
    const release = game.clock.hold();
    const decide = (offers: readonly Fix[]): void => {
      release();
      const isSameGame = game.mine.nav === nav && revisionOf(game.mine) === revision;
      if (isSameGame && offers.some((each) => isSameFix([each], [offer]))) this.carryOut([offer]);
      else this.withdraw();
    };
    game.jobs.start('offers', null, decide, { onNoAnswer: release });
  }

  /** Returns whether all the orders were taken. */
  private carryOut(fixes: readonly Fix[]): boolean {
    return fixes.flatMap(({ calls }) => calls).every(({ order, args }) => this.game.give(order, args).ok);
  }

  private withdraw(): void {
    const refusal = new Refusal(
      'out_of_date',
      'Things have changed since that fix was offered, so nothing was ordered.',
    );
    this.game.emit({ kind: 'replied', reply: replyOf(refusal) });
  }

  /** To be called in each frame. It keeps the checks and the doctor's answer up to date. */
  refresh(): void {
    const { game, consultation, checks } = this;
    const { report } = checks;
    const outcome = consultation?.outcome;
    if (this.showsChecks || game.mine.world.options.mode === 'edit') checks.refresh(!this.showsChecks);
    else checks.stop();
    consultation?.refresh();
    if (consultation?.outcome && !consultation.isShown) {
      const [fault] = consultation.outcome.faults;
      consultation.isShown = true;
      if (fault) game.show(fault.at, fault.rect);
    }
    if (report !== checks.report || outcome !== consultation?.outcome) game.update();
  }
}
