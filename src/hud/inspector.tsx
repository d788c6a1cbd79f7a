import type { VNode } from 'preact';
import { blast, isCharged } from '../core/orders/blasting.ts';
import { demolish } from '../core/orders/buildings.ts';
import { cancel } from '../core/orders/cancel.ts';
import { dismiss } from '../core/orders/crew.ts';
import { type Order, quote } from '../core/orders/order.ts';
import { oneWay } from '../core/orders/ramps.ts';
import { attempt, dollars, Refusal } from '../core/state/refusal.ts';
import type { Play } from '../tools/play.ts';
import { Probe } from '../tools/probe.ts';
import type { Subject } from '../tools/selection.ts';
import { Card } from './controls.tsx';
import { descriptionOf } from './describe.ts';

type Offer = [label: string, order: Order, args: Record<string, unknown>];

const WAYS = { both: 'Two-way', down: 'Down only', up: 'Up only' };

function offersFor(subject: Subject): Offer[] {
  if (subject.kind === 'building') return [['Demolish', demolish, { id: subject.building.id }]];
  if (subject.kind === 'agent') return [['Let go', dismiss, { id: subject.agent.id }]];
  if (subject.kind === 'ramp') {
    const { id, oneWay: way } = subject.ramp;
    const others = Object.entries(WAYS).filter(([dir]) => dir !== (way ?? 'both'));
    return [
      ['Stop digging', cancel, { id }],
      ...others.map(([dir, label]): Offer => [label, oneWay, { id, dir }]),
    ];
  }
  if (subject.kind !== 'pattern') return [];
  const { id, state, holes } = subject.pattern;
  const offers: Offer[] = [];
  if (state === 'open' || state === 'held') offers.push(['Blast', blast, { id }]);
  if (!holes.every(isCharged)) offers.push(['Fire what is charged', blast, { id, now: true }]);
  return [...offers, ['Cancel pattern', cancel, { id }]];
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
          if (planned instanceof Refusal) return null;
          return (
            <button key={label} type="button" onClick={() => play.give(order, args)}>
              {label} {planned.cost < 0 && <small>+{dollars(-planned.cost)}</small>}
            </button>
          );
        })}
      </div>
    </Card>
  );
}
