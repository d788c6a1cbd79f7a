import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { dollars } from '../../../core/base/wording.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { isOreHidden } from '../../../core/terrain/known.ts';
import { oresIn } from '../../../core/terrain/rock.ts';
import { benchName, levelText } from '../../../tools/features/land/level-selector.ts';
import type { Play } from '../../../tools/play/play.ts';
import { IconButton } from '../../controls/controls.tsx';
import { CoreButton } from '../prospecting/core-button.tsx';

export function toggleSlice(play: Play): void {
  play.update(() => play.levels.toggleOre());
}

/** The ores that this site can hold, the cheapest first. */
function oresOf({ world: { terrain }, content: { geology } }: Mine): string[] {
  const isSeeded = (id: string): boolean =>
    terrain.ore === 'seeded' ? !geology.rocks[id].gradeOf : terrain.ore !== 'painted';
  return oresIn(geology)
    .filter((id) => isSeeded(id) || terrain.paint.some(({ rock }) => rock === id))
    .sort((a, b) => geology.rocks[a].price - geology.rocks[b].price);
}

/** The legend of the Ore view, whose bench the level selector chooses. */
export function SlicePanel({ play, bench }: { play: Play; bench: number }): VNode {
  const { geology, rules } = play.mine.content;
  return (
    <section class="panel slice" aria-label="Ore by bench">
      <header>
        <output>
          <b>{benchName(bench) ?? 'Hill'}</b>{' '}
          <small>
            {levelText((1 - bench) * rules.bench)} to {levelText(-bench * rules.bench)}
          </small>
        </output>
        {!play.hand.tool && <CoreButton play={play} />}
        <IconButton icon={X} label="Hide the ore" shortcut="Z" onClick={() => toggleSlice(play)} />
      </header>
      <ul>
        {oresOf(play.mine).map((id) => (
          <li key={id}>
            <i class="swatch" style={{ background: geology.rocks[id].colour }} />
            {geology.rocks[id].name} <b>{dollars(geology.rocks[id].price)}/t</b>
          </li>
        ))}
        {isOreHidden(play.mine.world) && (
          <li>
            <i class="swatch unknown" />
            Not known
          </li>
        )}
      </ul>
    </section>
  );
}
