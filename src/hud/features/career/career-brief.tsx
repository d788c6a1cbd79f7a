import { Briefcase, Gift, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../../../core/base/wording.ts';
import { gainsOnOffer } from '../../../core/features/career/gains.ts';
import { isRunning } from '../../../core/features/career/run.ts';
import type { App } from '../../app.ts';
import { Brief } from '../economy/brief.tsx';
import { careerObjectives } from './objectives.ts';

/** The quota, the contracts and the rank, over the way to the office. */
export function CareerBrief({ app, onOffice }: { app: App; onOffice: () => void }): VNode {
  const { play, front } = app;
  const { world } = play.mine;
  const offers = world.career.board.filter(Boolean).length;
  const hasChoice = gainsOnOffer(play.mine).length > 0;
  return (
    <Brief play={play} objectives={careerObjectives(play.mine)}>
      {isRunning(world) ? (
        <button type="button" class={hasChoice ? 'to-office primary' : 'to-office'} onClick={onOffice}>
          {hasChoice ? <Gift size={18} /> : <Briefcase size={18} />}
          {hasChoice ? 'Choose a gain' : 'Office'}
          {!hasChoice && offers > 0 && <small>{counted(offers, 'offer')}</small>}
        </button>
      ) : (
        <button type="button" class="to-office" onClick={() => front.showCardAgain()}>
          <Trophy size={18} /> Final score
        </button>
      )}
    </Brief>
  );
}
