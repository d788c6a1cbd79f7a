import type { VNode } from 'preact';
import type { Lesson } from '../../tools/tutorial/lesson.ts';
import { STEP_IDS } from '../../tools/tutorial/steps.ts';
import { type App, restart } from '../app.ts';
import { skipTutorial } from '../browser/progress.ts';
import { ObjectiveLine } from '../features/economy/objective-list.tsx';
import { objectivesOf } from '../features/economy/objectives.ts';

export function LessonCard({ app, lesson }: { app: App; lesson: Lesson }): VNode {
  const { id, title, text, prompt, cue, warning } = lesson;
  const [objective] = id === 'contract' ? objectivesOf(app.play.mine) : [];
  return (
    <section class="panel lesson" aria-label="Tutorial">
      <header>
        <span class="count">
          {STEP_IDS.indexOf(id) + 1}/{STEP_IDS.length}
        </span>
        <h2>{title}</h2>
        <button type="button" class="quiet" onClick={() => app.play.update(() => skipTutorial(true))}>
          Skip
        </button>
      </header>
      <p>
        {text} <b role="status">{prompt}</b>
      </p>
      {warning && (
        <p class="warn" role="alert">
          {warning}
        </p>
      )}
      {objective && <ObjectiveLine {...objective} figure={undefined} />}
      {cue === 'restart' && (
        <button type="button" class="cued" onClick={() => restart(app)}>
          Start again
        </button>
      )}
    </section>
  );
}
