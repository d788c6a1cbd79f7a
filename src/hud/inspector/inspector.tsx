import type { VNode } from 'preact';
import { rectsOf } from '../../core/decks/pieces.ts';
import { contains, cornersOf, gapBetween } from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Notice } from '../../core/sim/notice.ts';
import { isPlantNotice, unitInNotice, unitOf } from '../../tools/features/plant/picking.ts';
import { Probe } from '../../tools/features/routes/probe.ts';
import type { Play } from '../../tools/play/play.ts';
import type { Subject } from '../../tools/play/selection.ts';
import { Card } from '../controls/controls.tsx';
import { PieceActions } from '../features/camp/piece-actions.tsx';
import { RoomSummary } from '../features/camp/room-summary.tsx';
import { Doctor, WhyButton } from '../features/doctor/doctor.tsx';
import { Offers } from '../features/doctor/fix-button.tsx';
import { shutWayTo } from '../features/doctor/shut-way.ts';
import { PushbackButtons } from '../features/pits/pushback-buttons.tsx';
import { PlanLink } from '../features/plans/plan-link.tsx';
import { PlanSection } from '../features/plans/plan-section.tsx';
import { ConveyorButtons, UnitRecipe, UnitSettings, UnitState } from '../features/plant/unit-panel.tsx';
import { CoreButton } from '../features/prospecting/core-button.tsx';
import { RoadSuggestions } from '../features/ramps/road-suggestions.tsx';
import { NewTipButton } from '../features/tips/new-tip-button.tsx';
import { BoltButton } from '../features/walls/bolt-button.tsx';
import { OfferButton } from './offer-button.tsx';
import { Rows } from './rows.tsx';
import { useDescription } from './use-description.ts';

function isAbout(mine: Mine, notice: Notice, subject: Subject): boolean {
  const { agents = [], rects = [], at } = notice;
  if (isPlantNotice(notice))
    return subject.kind === 'piece' && unitInNotice(mine, notice)?.piece === subject.piece;
  // A conveyor's rect is only a bounding box, with much else in it.
  if (subject.kind === 'piece' && subject.piece.kind === 'conveyor') {
    const [tail] = rectsOf(subject.piece);
    return rects.some((rect) => `${cornersOf(rect)}` === `${cornersOf(tail)}`);
  }
  if (subject.kind === 'agent') return agents.includes(subject.agent);
  if (subject.kind === 'zone') return false;
  return (
    rects.some(
      (rect) => gapBetween(rect, subject.rect) < 0 || `${cornersOf(rect)}` === `${cornersOf(subject.rect)}`,
    ) ||
    (subject.kind !== 'cell' && rects.length === 0 && contains(subject.rect, ...at))
  );
}

export function Inspector({ play, subject }: { play: Play; subject: Subject }): VNode {
  const { mine } = play;
  const { title, rows, progress, offers = [] } = useDescription(play, subject);
  const plan = subject.kind === 'pit' ? subject.pit : subject.kind === 'tip' && subject.tip;
  const verdict = play.verdicts.find(({ notice }) => isAbout(mine, notice, subject));
  const unit = subject.kind === 'piece' ? unitOf(mine, subject.piece) : undefined;
  const cutOff = play.inspection.consultation ? undefined : shutWayTo(mine, subject);
  const chosen =
    subject.kind === 'piece'
      ? subject.piece
      : subject.kind === 'building' &&
        mine.world.pieces.find(({ building }) => building === subject.building.id);
  return (
    <Card title={play.plain(title)} kind="inspector" onClose={() => play.inspection.select(undefined)}>
      {verdict && (
        <p class={verdict.isAlert ? 'bad' : undefined}>
          {play.plain(play.inspection.consultation ? verdict.notice.message : verdict.message)}
        </p>
      )}
      {unit && !(verdict && isPlantNotice(verdict.notice)) && <UnitState play={play} unit={unit} />}
      <Offers play={play} offers={verdict?.offers ?? []} />
      <Doctor play={play} />
      <RoomSummary mine={mine} subject={subject} />
      {plan && <PlanSection play={play} plan={plan} />}
      {progress !== undefined && <div class="gauge" style={{ '--share': `${100 * progress}%` }} />}
      {unit && <UnitSettings play={play} unit={unit} />}
      <Rows rows={rows.map(([label, value, ...rest]) => [play.plain(label), play.plain(value), ...rest])} />
      {unit && <UnitRecipe play={play} unit={unit} />}
      <div class="row">
        {subject.kind === 'agent' && (
          <button
            type="button"
            onClick={() =>
              play.showViews({ probe: new Probe(mine.kindOf(subject.agent).body, subject.agent.at) })
            }
          >
            Show its reach
          </button>
        )}
        {cutOff && <WhyButton play={play} complaint={cutOff} label="Why is it cut off?" />}
        {subject.kind === 'cell' && <RoadSuggestions play={play} at={subject.at} />}
        {unit && <ConveyorButtons play={play} unit={unit} />}
        {chosen && <PieceActions key={`${title} ${chosen.building}`} play={play} piece={chosen} />}
        {subject.kind === 'pit' && <PushbackButtons play={play} pit={subject.pit} />}
        <BoltButton play={play} subject={subject} />
        {subject.kind === 'cell' && <CoreButton play={play} at={subject.at} />}
        {subject.kind === 'pit' && <CoreButton play={play} />}
        {subject.kind === 'tip' && <NewTipButton play={play} />}
        <PlanLink play={play} subject={subject} />
        {offers.map((offer) => (
          <OfferButton key={offer[0]} play={play} offer={offer} />
        ))}
      </div>
    </Card>
  );
}
