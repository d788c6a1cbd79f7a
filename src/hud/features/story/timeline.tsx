import type { VNode } from 'preact';
import { tickOf } from '../../../core/base/ticks.ts';
import { clockText, counted } from '../../../core/base/wording.ts';
import { callsOf } from '../../../core/features/story/lines.ts';
import { actionText, timingText } from '../../../core/features/story/wording.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { byName, type Entry, type Rule, ruleName, watchOf } from '../../../core/state/story.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';

const VERDICTS = { fired: '', failed: 'Nothing was done. ', looped: 'A loop. ' };

function EntryLine({ play, entry: { tick, rule, outcome, why, note } }: { play: Play; entry: Entry }): VNode {
  const { mine } = play;
  const fired = outcome === 'fired' ? byName(mine.world.brief.rules, rule) : undefined;
  return (
    <li>
      <time>{clockText(tick)}</time>
      <div>
        <b>{ruleName(rule)}</b> {play.plain(why)}
        {fired ? (
          callsOf(mine.pack, fired).map((call, n) => <small key={n}>{actionText(mine, call)}</small>)
        ) : (
          <small class="bad">
            {VERDICTS[outcome]}
            {play.plain(note)}
          </small>
        )}
      </div>
    </li>
  );
}

/** What a rule is still waiting for, unless it has had all its turns. */
function waitingText(mine: Mine, rule: Rule): string | undefined {
  const watch = watchOf(mine.world.story, rule.name);
  const [turn] = watch?.turns ?? [];
  if (turn) return `Due at ${clockText(tickOf(turn))}. ${turn.why}`;
  if (watch && (watch.stopped || watch.tried >= (rule.times ?? Number.POSITIVE_INFINITY))) return undefined;
  return `${timingText(mine, rule)}${watch?.fired ? ` (${counted(watch.fired, 'time')} so far)` : ''}`;
}

/** For the designer who is trying a level: what has fired and why, and what is to come. */
export function Timeline({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { brief, story } = play.mine.world;
  const toCome = brief.rules.flatMap((rule) => {
    const text = waitingText(play.mine, rule);
    return text ? { name: rule.name, text } : [];
  });
  return (
    <Card title="Timeline" kind="palette events" onClose={onClose}>
      <div class="scroll">
        {story.timeline.length === 0 && <p>No rule has fired yet.</p>}
        <ol class="timeline" aria-label="Fired">
          {story.timeline.map((entry, n) => (
            <EntryLine key={n} play={play} entry={entry} />
          ))}
        </ol>
        <ul class="timeline to-come" aria-label="To come">
          {toCome.map(({ name, text }) => (
            <li key={name}>
              <time>Later</time>
              <div>
                <b>{ruleName(name)}</b> {play.plain(text)}
              </div>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
