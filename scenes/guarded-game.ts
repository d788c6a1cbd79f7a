import Phaser from 'phaser';

const NOT_RESTORED = 'Switchback could not start drawing again after the graphics were reset.';

/** What the player is told of an error. Phaser's errors for a shader have no type of their own. */
export function inPlainWords(cause: unknown): Error {
  const [detail] = String(cause instanceof Error ? cause.message : cause).split('\n');
  const message = /Shader failed/.test(detail)
    ? "Switchback cannot draw here: this device's graphics driver refused one of its shaders. A newer driver or another browser may help."
    : `Switchback has stopped drawing because of an error: ${detail}`;
  return new Error(message, { cause });
}

/** A game that stops and says why on an error in a frame. Phaser's own loop would end without a word. */
export class GuardedGame extends Phaser.Game {
  /** Resolves with the first error, in the player's words. Nothing is run or drawn after it. */
  readonly failure: Promise<Error>;
  hasFailed = false;
  /** Set for a frame of the screen that is left out. Its time goes to the next. */
  isSkipping = false;
  /** While it is set the game runs, but the canvas keeps its last picture. */
  isHeld = false;
  private skippedMs = 0;
  private tell!: (error: Error) => void;

  constructor(config: Phaser.Types.Core.GameConfig) {
    super(config);
    this.failure = new Promise((resolve) => {
      this.tell = resolve;
    });
    // Phaser compiles its shaders again in a listener of its own, which has run before this one.
    const renderer = this.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    this.canvas.addEventListener('webglcontextrestored', () => {
      if (renderer.contextLost && !renderer.gl.isContextLost()) this.fail(new Error(NOT_RESTORED));
    });
  }

  override step(time: number, delta: number): void {
    const ms = this.skippedMs + delta;
    this.skippedMs = this.isSkipping ? ms : 0;
    if (!this.isSkipping)
      this.guard(() => (this.isHeld ? this.headlessStep(time, ms) : super.step(time, ms)));
  }

  /** Does a part of a frame's work. */
  guard(work: () => void): void {
    if (this.hasFailed) return;
    try {
      work();
    } catch (error) {
      // No shader compiles once the context is lost, and all are made again when it is back.
      if ((this.context as WebGLRenderingContext).isContextLost()) return;
      this.fail(inPlainWords(error));
      reportError(error);
    }
  }

  fail(error: Error): void {
    this.hasFailed = true;
    this.tell(error);
  }
}
