import { ChevronDown, ChevronUp, MessageSquare } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openingMessages } from '../../../core/features/story/opening.ts';
import type { Play } from '../../../tools/play/play.ts';
import { isRoomy } from '../../controls/controls.tsx';
import { MessageLine } from '../story/messages.tsx';
import { Hints, LaterStages } from './level-notes.tsx';
import { ObjectiveLine, ObjectiveList } from './objective-list.tsx';
import { EVERY_GOAL, mostPressing, type Objective, objectivesOf, starObjectives } from './objectives.ts';

interface BriefProps {
  play: Play;
  objectives?: readonly Objective[];
  /** What stays under it when it is folded. */
  children?: ComponentChildren;
}

/** Whether it is still to be done, and is more than a rank or the level's time limit. */
function isOwed({ kind, state, text }: Objective): boolean {
  return state === 'open' && kind !== 'rank' && text !== EVERY_GOAL;
}

/** What the level asks and how far the player has got. Folded, it is the one line that matters now. */
export function Brief({ play, objectives = objectivesOf(play.mine), children }: BriefProps): VNode | null {
  const { mine } = play;
  const { name, hints } = mine.world.brief;
  const [isOpen, setOpen] = useState(isRoomy);
  const said = [...mine.world.story.said, ...openingMessages(mine)];
  if (objectives.length + hints.length + said.length === 0) return null;
  const current = mostPressing(objectives);
  const others = objectives.filter((each) => each !== current && isOwed(each)).length;
  return (
    <section class="panel brief" aria-label="Goals">
      <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen || !current ? <b>{name || 'Goals'} </b> : <ObjectiveLine {...current} note={undefined} />}
        {!isOpen && others > 0 && <small>+{others} more</small>}
        {isOpen ? <ChevronUp size={18} /> : <ChevronDown size={18} />}
      </button>
      {isOpen && (
        <div class="scroll">
          <ObjectiveList objectives={objectives} />
          <LaterStages mine={mine} />
          <ObjectiveList objectives={starObjectives(mine)} />
          {said.length > 0 && (
            <details>
              <summary>
                <MessageSquare size={17} /> Messages
              </summary>
              {said.toReversed().map((message) => (
                <MessageLine key={`${message.tick} ${message.text}`} play={play} message={message} />
              ))}
            </details>
          )}
          <Hints hints={hints} />
        </div>
      )}
      {children}
    </section>
  );
}
