import { mineIn } from '../../../core/game/opening.ts';
import type { Run } from '../../../core/playtest/play.ts';
import { Replay } from '../../../core/playtest/replay.ts';
import { Play } from '../../play/play.ts';

export const REPLAY_SPEEDS = [1, 8, 32];

/** A bot's game, drawn in place of the level. It is a game of its own, so the level and its history are not touched. */
export class Watching {
  readonly run: Run;
  readonly game: Play;
  /** What the bot's last orders replied, or the level last said. */
  caption = '';
  private readonly editor: Play;
  private readonly replay: Replay;

  constructor(editor: Play, level: string, run: Run) {
    const game = new Play(mineIn(level, editor.mine.pack));
    [this.editor, this.run, this.game] = [editor, run, game];
    this.replay = new Replay(game.mine, run.moves);
    Object.assign(game.settings, editor.settings);
    game.sharesCamera = true;
    game.listen((event) => {
      if (event.kind === 'said') this.caption = event.said.text;
    });
    Object.assign(game.clock, { speed: REPLAY_SPEEDS[1], paused: false });
    game.clock.mayStep = () => this.prepareStep();
    editor.backdrop = game;
  }

  get isOver(): boolean {
    return this.replay.isOver;
  }

  stop(): void {
    this.editor.backdrop = undefined;
  }

  private prepareStep(): boolean {
    const { game, replay } = this;
    const replies = replay.giveDue();
    if (replies.length > 0) {
      game.update();
      this.caption = game.plain(replies.join(' '));
    }
    if (replay.isOver) game.clock.paused = true;
    return !replay.isOver;
  }
}
