import type { VNode } from 'preact';
import type { Plan } from '../core/geometry/plane.ts';
import { blast, isCharged } from '../core/orders/blasting.ts';
import { demolish } from '../core/orders/buildings.ts';
import { cancel } from '../core/orders/cancel.ts';
import { dismiss } from '../core/orders/crew.ts';
import { type Order, quote } from '../core/orders/order.ts';
import { backfillRamp, oneWay, regradeRamp, widenRamp } from '../core/orders/rework.ts';
import type { BodyId } from '../core/state/content.ts';
import { attempt, dollars, Refusal } from '../core/state/refusal.ts';
import type { Play } from '../tools/play.ts';
import { Probe } from '../tools/probe.ts';
import { cutOffTiers, RampTool } from '../tools/ramp-tool.ts';
import type { Subject } from '../tools/selection.ts';
import { Card } from './controls.tsx';
import { descriptionOf } from './describe.ts';

type Offer = [label: string, order: Order, args: Record<string, unknown>];

/** Metres by which one press lengthens a ramp at its top. */
const EASING = 5;
/** Refusals that only mean that an offer does not apply. Any other is shown. */
const POINTLESS = ['no_change', 'not_charged'];
const WAYS = { both: 'Two-way', down: 'Down only', up: 'Up only' };

function offersFor(subject: Subject): Offer[] {
  if (subject.kind === 'building') return [['Demolish', demolish, { id: subject.building.id }]];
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
  const building = subject.kind === 'building' ? subject.building : undefined;
  const hasUpstairs = mine.world.pieces.some(
    (piece) => piece.building === building?.id && piece.z > building.z,
  );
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
        {hasUpstairs && (
          <button
            type="button"
            onClick={() => play.update(() => Object.assign(play, { cutaway: !play.cutaway }))}
          >
            {play.cutaway ? 'Show upper floor' : 'Show ground floor'}
          </button>
        )}
        {offersFor(subject).map(([label, order, args]) => {
          const planned = attempt(() => quote(mine, order, args));
          const refused = planned instanceof Refusal;
          if (refused && POINTLESS.includes(planned.code)) return null;
          // A refused offer can still be pressed, which says why.
          return (
            <button
              key={label}
              type="button"
              class={refused ? 'refused' : undefined}
              title={refused ? planned.message : undefined}
              onClick={() => play.give(order, args)}
            >
              {label}
              {!refused && planned.cost !== 0 && (
                <small>{planned.cost < 0 ? `+${dollars(-planned.cost)}` : dollars(planned.cost)}</small>
              )}
            </button>
          );
        })}
      </div>
    </Card>
  );
}
