import { Circle, CircleCheck, Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { goalText, progressOf } from '../core/mine/goals.ts';
import { play as playAgain } from '../core/orders/modes.ts';
import { STEPS_PER_TICK } from '../core/state/limits.ts';
import { clockText } from '../core/state/refusal.ts';
import type { Play } from '../tools/play.ts';

/** What the level asks of its player and how far they have got, with its hints a press away. */
export function Brief({ play }: { play: Play }): VNode | null {
  const { mine } = play;
  const { brief, outcome, step } = mine.world;
  const [showsHints, setShowsHints] = useState(false);
  if (brief.goals.length + brief.hints.length === 0) return null;
  const left =
    brief.deadline === null ? undefined : Math.max(0, brief.deadline - Math.floor(step / STEPS_PER_TICK));
  return (
    <section class="panel brief" aria-label="Goals">
      <div>
        {brief.name && <b>{brief.name}</b>}
        {outcome === 'playing' && left !== undefined && <small>{clockText(left)} left</small>}
        {brief.goals.map((goal) => {
          const share = progressOf(mine, goal);
          return (
            <span key={goalText(mine, goal)} class={share === 1 ? 'good' : undefined}>
              {share === 1 ? <CircleCheck size={15} /> : <Circle size={15} />} {goalText(mine, goal)}
              {share > 0 && share < 1 && <small> {Math.floor(100 * share)}%</small>}
            </span>
          );
        })}
        {showsHints && brief.hints.map((text) => <p key={text}>{text}</p>)}
        {outcome !== 'playing' && (
          <strong role="status" class={outcome === 'won' ? 'good' : 'bad'}>
            {outcome === 'won' ? 'Level won. You can play on.' : 'Out of time. You can play on.'}
          </strong>
        )}
      </div>
      {brief.hints.length > 0 && (
        <button
          type="button"
          class="icon"
          aria-label="Hints"
          title="Hints"
          aria-pressed={showsHints}
          onClick={() => setShowsHints(!showsHints)}
        >
          <Lightbulb size={20} />
        </button>
      )}
      {outcome !== 'playing' && mine.draft && (
        <button type="button" onClick={() => play.give(playAgain, {})}>
          Again
        </button>
      )}
    </section>
  );
}
