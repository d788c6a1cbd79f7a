import { ChevronDown, ChevronUp, Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Play } from '../../tools/play.ts';
import { isRoomy } from '../controls.tsx';
import { AimLine, AimList } from './aim-list.tsx';
import { aimsOf, starAims } from './aims.ts';

/** What the level asks and how far the player has got. Folded, it is the one line that matters now. */
export function Brief({ play }: { play: Play }): VNode | null {
  const { mine } = play;
  const { name, hints } = mine.world.brief;
  const [isOpen, setOpen] = useState(isRoomy);
  const aims = aimsOf(mine);
  if (aims.length + hints.length === 0) return null;
  const current = aims.find(({ state }) => state === 'open') ?? aims.at(-1);
  return (
    <section class="panel brief" aria-label="Goals">
      <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen || !current ? <b>{name || 'Goals'} </b> : <AimLine {...current} note={undefined} />}
        {isOpen ? <ChevronUp size={18} /> : <ChevronDown size={18} />}
      </button>
      {isOpen && (
        <div class="scroll">
          <AimList aims={aims} />
          <AimList aims={starAims(mine)} />
          {hints.length > 0 && (
            <details>
              <summary>
                <Lightbulb size={17} /> Hints
              </summary>
              {hints.map((text) => (
                <p key={text}>{text}</p>
              ))}
            </details>
          )}
        </div>
      )}
    </section>
  );
}
