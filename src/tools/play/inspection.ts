import { Refusal } from '../../core/base/refusal.ts';
import type { Complaint } from '../../core/doctor/complaints.ts';
import type { Fix } from '../../core/doctor/faults.ts';
import { type Flow, flowOf } from '../../core/doctor/flow.ts';
import { pricedOf } from '../../core/doctor/verdicts.ts';
import { fixReply } from '../../core/doctor/why.ts';
import { replyOf } from '../../core/game/game.ts';
import { notices } from '../../core/jobs/notices.ts';
import { Consultation } from '../features/doctor/consultation.ts';
import { LevelChecks } from '../features/doctor/level-checks.ts';
import type { Probe } from '../features/routes/probe.ts';
import { THROTTLE_MS, ThrottledMemo } from './memo.ts';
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
  /** It goes with whichever panel asked. */
  consultation?: Consultation;
  checks = new LevelChecks();
  showsChecks = false;
  /** Whether the heat map and its panel are showing. */
  showsTraffic = false;
  private readonly game: OpenGame;
  private readonly flowing = new ThrottledMemo<Flow>(THROTTLE_MS.flow);

  constructor(game: OpenGame) {
    this.game = game;
  }

  get flow(): Flow {
    return this.flowing.get(this.game, [], () => flowOf(this.game.mine));
  }

  /** Closes everything but these. */
  showOnly({ probe, showsChecks = false, showsTraffic = false }: OpenViews): void {
    this.selection = this.consultation = undefined;
    Object.assign(this, { probe, showsChecks, showsTraffic });
  }

  select(selection: Selection | undefined, complaint?: Complaint): void {
    this.selection = selection;
    this.consult(complaint);
  }

  consult(complaint: Complaint | undefined): void {
    this.consultation = complaint && new Consultation(this.game, complaint);
    this.game.update();
  }

  /** Gives the doctor's orders, unless the site has changed so that they are no longer the fix. Then the card shows what is. */
  mend(fixes: readonly Fix[]): void {
    const { consultation, game } = this;
    if (!consultation) return;
    if (!isSameFix(consultation.current().fixes, fixes)) this.withdraw();
    else if (this.carryOut(fixes)) this.consult(consultation.complaint);
    game.update();
  }

  /** The same for one of a notice's own fixes, or a cure for the flow. */
  accept(offer: Fix): void {
    const { mine } = this.game;
    const offers = [...notices(mine).flatMap(({ fixes }) => pricedOf(mine, fixes)), ...flowOf(mine).offers];
    if (offers.some((each) => isSameFix([each], [offer]))) this.carryOut([offer]);
    else this.withdraw();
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

  /** Gives one frame's share of time to the checks and the doctor. */
  workSlice(): void {
    const { game, consultation } = this;
    const isChecking = this.showsChecks || game.mine.world.options.mode === 'edit';
    if (isChecking && this.checks.workSlice(game.mine)) game.update();
    const isFirst = !consultation?.outcome;
    if (!consultation?.workSlice()) return;
    const [fault] = consultation.outcome?.faults ?? [];
    if (fault && isFirst) game.show(fault.at, fault.rect);
    else game.update();
  }
}
