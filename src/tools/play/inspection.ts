import type { Complaint } from '../../core/doctor/diagnose.ts';
import type { Fix } from '../../core/doctor/faults.ts';
import { Consultation } from '../features/doctor/consultation.ts';
import { LevelChecks } from '../features/doctor/level-checks.ts';
import type { Probe } from '../features/routes/probe.ts';
import type { OpenGame } from './open-game.ts';
import type { Selection } from './selection.ts';

/** The views that take a tool's place. */
export type OpenViews = Partial<Pick<Inspection, 'probe' | 'showsTraffic' | 'showsChecks'>>;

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

  constructor(game: OpenGame) {
    this.game = game;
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

  /** Gives the doctor's orders, as far as they are taken, and asks again. */
  mend(fixes: readonly Fix[]): void {
    fixes.flatMap(({ calls }) => calls).every(({ order, args }) => this.game.give(order, args).ok);
    this.consult(this.consultation?.complaint);
  }

  /** Gives one frame's share of time to the checks and the doctor. */
  workSlice(): void {
    const { game, consultation } = this;
    const isChecking = this.showsChecks || game.mine.world.options.mode === 'edit';
    if (isChecking && this.checks.workSlice(game.mine)) game.update();
    if (!consultation?.workSlice()) return;
    const [fault] = consultation.outcome?.faults ?? [];
    if (fault) game.show(fault.at, fault.rect);
    else game.update();
  }
}
