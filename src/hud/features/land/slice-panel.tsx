import { ChevronDown, ChevronUp, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { dollars } from '../../../core/base/refusal.ts';
import { cellOf, centreOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt } from '../../../core/state/terrain.ts';
import { benchOf } from '../../../core/terrain/earthworks.ts';
import { oresIn } from '../../../core/terrain/rock.ts';
import type { Play } from '../../../tools/play/play.ts';
import { clamp } from '../../../tools/tool.ts';
import { IconButton } from '../../controls/controls.tsx';

/** It opens on the bench that a blast in the middle of the screen would take out. */
export function toggleSlice(play: Play): void {
  const { world, content } = play.mine;
  const under = benchOf(content.rules, heightAt(world.terrain, ...cellOf(centreOf(play.decks.seen)))) + 1;
  play.update(() => Object.assign(play, { slice: play.slice === undefined ? under : undefined }));
}

/** One bench deeper, or with -1 higher, for as long as there is rock. */
export function stepSlice(play: Play, by: 1 | -1): void {
  if (play.slice === undefined) {
    toggleSlice(play);
    return;
  }
  const { rules } = play.mine.content;
  const { heights, base } = play.mine.world.terrain;
  const highest = heights.reduce((a, b) => Math.max(a, b), base);
  const slice = clamp(play.slice + by, benchOf(rules, highest), benchOf(rules, base));
  play.update(() => Object.assign(play, { slice }));
}

/** The ores that this site can hold, the cheapest first. */
function oresOf({ world: { terrain }, content: { geology } }: Mine): string[] {
  const isSeeded = (id: string): boolean =>
    terrain.ore === 'seeded' ? !geology.rocks[id].gradeOf : terrain.ore !== 'painted';
  return oresIn(geology)
    .filter((id) => isSeeded(id) || terrain.paint.some(({ rock }) => rock === id))
    .sort((a, b) => geology.rocks[a].price - geology.rocks[b].price);
}

export function SlicePanel({ play, bench }: { play: Play; bench: number }): VNode {
  const { geology, rules } = play.mine.content;
  return (
    <section class="panel slice" aria-label="Ore by bench">
      <header>
        <output>
          <b>Bench {bench}</b>{' '}
          <small>
            {(1 - bench) * rules.bench} to {-bench * rules.bench} m
          </small>
        </output>
        <IconButton icon={ChevronUp} label="Bench up" shortcut="[" onClick={() => stepSlice(play, -1)} />
        <IconButton icon={ChevronDown} label="Bench down" shortcut="]" onClick={() => stepSlice(play, 1)} />
        <IconButton icon={X} label="Hide the ore" shortcut="Z" onClick={() => toggleSlice(play)} />
      </header>
      <ul>
        {oresOf(play.mine).map((id) => (
          <li key={id}>
            <i class="swatch" style={{ background: geology.rocks[id].colour }} />
            {geology.rocks[id].name} <b>{dollars(geology.rocks[id].price)}/t</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
