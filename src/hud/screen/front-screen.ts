import { attempt, Refusal } from '../../core/base/refusal.ts';
import { wordsOf } from '../../core/commands/parse.ts';
import { ORDERS } from '../../core/game/features.ts';
import { canBeWon } from '../../core/state/brief.ts';
import type { World } from '../../core/state/world.ts';
import type { Play } from '../../tools/play/play.ts';

const ACTS = new Set(['tick', 'step', ...ORDERS.map(({ name }) => name)]);

/** What stands in front of the game: the title, or the card with which a level opens or ends. */
export class FrontScreen {
  showsTitle = true;
  /** Whether the game behind the title is the player's own, and not just scenery. */
  canContinue: boolean;
  /** The outcome whose card has been put away. */
  private answered?: World['outcome'];
  private readonly play: Play;

  constructor(play: Play, canContinue: boolean) {
    this.play = play;
    this.canContinue = canContinue;
    play.listen(({ kind }) => {
      if (kind === 'opened')
        Object.assign(this, { showsTitle: false, canContinue: true, answered: undefined });
      else if (kind === 'updated' && this.isUnderWay) this.answered = 'playing';
    });
  }

  private get isUnderWay(): boolean {
    const { mine, clock } = this.play;
    const { tool } = this.play.hand;
    const { outcome, step } = mine.world;
    return (
      outcome === 'playing' &&
      (step > 0 || !clock.paused || tool !== undefined || mine.journal.all.length > 0)
    );
  }

  /** `playing` stands for the opening card. */
  get card(): World['outcome'] | undefined {
    const { outcome, brief, options } = this.play.mine.world;
    const asks = options.career
      ? outcome === 'lost'
      : canBeWon(brief) || brief.deadline !== null || brief.about !== '';
    return asks && !this.play.isEditing && this.answered !== outcome && !this.isUnderWay
      ? outcome
      : undefined;
  }

  putCardAway(): void {
    if (this.card !== 'playing') this.play.emit({ kind: 'played_on' });
    this.play.update(() => Object.assign(this, { answered: this.play.mine.world.outcome }));
  }

  showCardAgain(): void {
    this.play.hand.use(undefined);
    this.play.update(() => Object.assign(this, { answered: undefined }));
  }

  toTitle(): void {
    this.showsTitle = this.play.clock.paused = true;
    this.play.hand.use(undefined);
  }

  /** Leaves the title with only scenery behind it. */
  closeGame(): void {
    this.canContinue = false;
    this.toTitle();
  }

  toGame(): void {
    this.showsTitle = false;
  }

  /** Goes to the game, and runs it unless it is being edited or a card waits to be read. */
  resume(): void {
    this.toGame();
    this.play.update(() =>
      Object.assign(this.play.clock, { paused: this.play.isEditing || this.card !== undefined }),
    );
  }

  /** A program that gives an order or runs time wants to see the game. One that only asks leaves the screen alone. */
  giveWayTo(line: string): void {
    const words = attempt(() => wordsOf(line));
    if (words instanceof Refusal || !ACTS.has(words[0]?.toLowerCase())) return;
    Object.assign(this, { showsTitle: false, canContinue: true });
    if (this.card === 'playing') this.answered = 'playing';
  }
}
