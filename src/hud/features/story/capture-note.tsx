import type { VNode } from 'preact';
import type { Play } from '../../../tools/play/play.ts';

/** Shown while the editor's tools give their order to a rule. */
export function CaptureNote({ play }: { play: Play }): VNode | null {
  const back = play.capture?.back;
  const leave = (): void => {
    play.capture = undefined;
    back?.();
  };
  return back ? (
    <section class="panel message" aria-label="Adding to a rule">
      <p>Use any tool. What you do with it goes into the rule, and is not done now.</p>
      <button type="button" onClick={leave}>
        Back
      </button>
    </section>
  ) : null;
}
