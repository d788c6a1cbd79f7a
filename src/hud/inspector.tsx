import type { VNode } from 'preact';
import type { Plan } from '../core/geometry/plane.ts';
import { blast, isCharged } from '../core/orders/blasting.ts';
import { cancel } from '../core/orders/cancel.ts';
import { dismiss } from '../core/orders/crew.ts';
import { backfillRamp, oneWay, regradeRamp, widenRamp } from '../core/orders/rework.ts';
import type { BodyId } from '../core/state/content.ts';
import type { Play } from '../tools/play.ts';
import { Probe } from '../tools/probe.ts';
import { cutOffTiers, RampTool } from '../tools/ramp-tool.ts';
import type { Subject } from '../tools/selection.ts';
import { Card } from './controls.tsx';
import { descriptionOf } from './describe.ts';
import { type Offer, OfferButton } from './offer-button.tsx';
import { PieceActions } from './piece-actions.tsx';

/** Metres by which one press lengthens a ramp at its top. */
const EASING = 5;
const WAYS = { both: 'Two-way', down: 'Down only', up: 'Up only' };

function offersFor(subject: Subject): Offer[] {
  if (subject.kind === 'agent') return [['Let go', dismiss, { id: subject.agent.id }]];
  if (subject.kind === 'ramp') {
    const { id, oneWay: way, work, shape } = subject.ramp;
    if (work) return [['Stop work', cancel, { id }]];
    const ways = Object.entries(WAYS).filter(([dir]) => dir !== (way ?? 'both'));
    return [
      ...[5, 7]
        .filter((width) => width > shape.width)
        .map((width): Offer => [`Widen to ${width} m`, widenRamp, { id, width }]),
      [`Ease by ${EASING} m`, regradeRamp, { id, extend: EASING }],
      ['Regrade', regradeRamp, { id }],
      ['Backfill', backfillRamp, { id }],
      ...ways.map(([dir, label]): Offer => [label, oneWay, { id, dir }]),
    ];
  }
  if (subject.kind !== 'pattern') return [];
  const { id, state, holes } = subject.pattern;
  const offers: Offer[] = [];
  if (state === 'open' || state === 'held') offers.push(['Blast', blast, { id }]);
  if (!holes.every(isCharged)) offers.push(['Fire what is charged', blast, { id, now: true }]);
  return [...offers, ['Cancel pattern', cancel, { id }]];
}

function suggestRoad(play: Play, at: Plan, tier: BodyId): void {
  const tool = new RampTool();
  tool.suggest(play.mine, at, tier);
  play.use(tool);
  play.update(() => Object.assign(play, { staged: true }));
}

export function Inspector({ play, subject }: { play: Play; subject: Subject }): VNode {
  const { mine } = play;
  const { title, rows } = descriptionOf(mine, subject);
  const chosen =
    subject.kind === 'piece'
      ? subject.piece
      : subject.kind === 'building' &&
        mine.world.pieces.find(({ building }) => building === subject.building.id);
  return (
    <Card title={title} kind="inspector" onClose={() => play.select(undefined)}>
      <dl>
        {rows.map(([label, value, swatch]) => (
          <div key={label + value}>
            <dt>
              {swatch && <i class="swatch" style={{ background: swatch }} />}
              {label}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {subject.kind === 'agent' && (
          <button
            type="button"
            onClick={() => play.ask(new Probe(mine.kindOf(subject.agent).body, subject.agent.at))}
          >
            Show its reach
          </button>
        )}
        {subject.kind === 'cell' &&
          cutOffTiers(mine, subject.at).map((tier) => (
            <button key={tier} type="button" onClick={() => suggestRoad(play, subject.at, tier)}>
              Suggest a road for {tier.toUpperCase()}
            </button>
          ))}
        {chosen && <PieceActions key={title} play={play} piece={chosen} />}
        {offersFor(subject).map((offer) => (
          <OfferButton key={offer[0]} play={play} offer={offer} />
        ))}
      </div>
    </Card>
  );
}
