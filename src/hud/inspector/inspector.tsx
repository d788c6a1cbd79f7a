import type { VNode } from 'preact';
import { leastFirst } from '../../core/base/choosing.ts';
import { cancel } from '../../core/commands/cancel.ts';
import { isOpen, type Question } from '../../core/doctor/question.ts';
import { blast, isCharged } from '../../core/features/blasting/orders.ts';
import { isStuck } from '../../core/features/crew/idling.ts';
import { dismiss, refit, sell, shift, tow, train } from '../../core/features/crew/orders.ts';
import { assign } from '../../core/features/haulage/orders.ts';
import {
  backfillRamp,
  oneWay,
  regradeRamp,
  resumeRamp,
  widenRamp,
} from '../../core/features/ramps/rework.ts';
import { TIERS } from '../../core/features/ramps/survey.ts';
import { cover, gapBetween, type Plan, planOf, squaredDistance } from '../../core/geometry/plane.ts';
import { pileSite } from '../../core/jobs/work-sites.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Notice } from '../../core/sim/notice.ts';
import type { BodyId } from '../../core/state/content.ts';
import type { Agent } from '../../core/state/world.ts';
import type { Play } from '../../tools/play.ts';
import { Probe } from '../../tools/probe.ts';
import { cutOffTiers, RampTool } from '../../tools/ramps/ramp-tool.ts';
import type { Subject } from '../../tools/selection.ts';
import { PieceActions } from '../camp/piece-actions.tsx';
import { Card } from '../controls.tsx';
import { type Offer, OfferButton } from '../offer-button.tsx';
import { descriptionOf } from './describe.ts';
import { Doctor, WhyButton } from './doctor.tsx';

/** Metres by which one press lengthens a ramp at its top. */
const EASING = 5;
const DIGGERS_OFFERED = 3;
const WAYS = { both: 'Two-way', down: 'Down only', up: 'Up only' };

function crewOffers(mine: Mine, agent: Agent): Offer[] {
  const { id, tiedTo } = agent;
  const person = agent.person ?? mine.roster.claimantOf(agent)?.person;
  const other = person?.shift === 'early' ? 'late' : 'early';
  const diggers =
    mine.kindOf(agent).role === 'hauler' ? mine.crew('digger').filter((digger) => digger.id !== tiedTo) : [];
  const near = [...leastFirst(diggers, ({ at }) => squaredDistance(planOf(at), planOf(agent.at)))].slice(
    0,
    DIGGERS_OFFERED,
  );
  const offers: (Offer | false)[] = [
    ...near
      .sort((a, b) => a.id - b.id)
      .map((digger): Offer => [`Tie to ${mine.nameOf(digger)}`, assign, { id, digger: digger.id }]),
    tiedTo !== null && ['Untie', assign, { id }],
    !agent.person && ['Upgrade', refit, { id }],
    Boolean(person) && [agent.person ? 'Train' : 'Train driver', train, { id }],
    Boolean(person) && [`To ${other} shift`, shift, { id, shift: other }],
    !agent.person && isStuck(agent) && ['Tow to the flag', tow, { id }],
    !agent.person && ['Sell', sell, { id }],
    Boolean(agent.person ?? mine.roster.hiredWith(agent)) && ['Let go', dismiss, { id }],
  ];
  return offers.filter((offer) => offer !== false);
}

function offersFor(mine: Mine, subject: Subject): Offer[] {
  if (subject.kind === 'agent') return crewOffers(mine, subject.agent);
  if (subject.kind === 'zone') return [['Lift the zone', cancel, { id: subject.zone.id }]];
  if (subject.kind === 'ramp') {
    const { id, oneWay: way, work, shape } = subject.ramp;
    if (work) return [['Stop work', cancel, { id }]];
    const ways = Object.entries(WAYS).filter(([dir]) => dir !== (way ?? 'both'));
    return [
      ['Dig the rest', resumeRamp, { id }],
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
  const tool = new RampTool(play.mine);
  tool.suggest(play.mine, at, tier);
  play.use(tool);
  play.update(() => Object.assign(play, { staged: true }));
}

/** The way to some ground, or for people to some floor, if it is shut to a body that is on the site. */
function shutWayTo(mine: Mine, subject: Subject): Question | undefined {
  if (subject.kind !== 'cell' && (subject.kind !== 'piece' || subject.piece.kind !== 'floor'))
    return undefined;
  const site =
    subject.kind === 'cell'
      ? pileSite(mine, subject.at)
      : { rect: cover(subject.rect), z: subject.piece.z, gap: [-1e6, -1] as const, reach: 0 };
  const present =
    subject.kind === 'cell'
      ? TIERS.filter((tier) => mine.world.agents.some((agent) => mine.kindOf(agent).body === tier))
      : [];
  return [...present, 'walker' as const]
    .map((body): Question => ({ body, from: 'home', to: { site } }))
    .find((question) => !isOpen(mine, question));
}

export function Inspector({ play, subject }: { play: Play; subject: Subject }): VNode {
  const { mine } = play;
  const { title, rows } = descriptionOf(mine, subject);
  const isHeldUp = ({ rects }: Notice): boolean =>
    rects?.some((rect) => gapBetween(rect, subject.rect) < 0 || rect === subject.rect) ?? false;
  const why = subject.kind === 'agent' || subject.kind === 'zone' ? undefined : play.notices.find(isHeldUp);
  const cutOff = play.visit ? undefined : shutWayTo(mine, subject);
  const chosen =
    subject.kind === 'piece'
      ? subject.piece
      : subject.kind === 'building' &&
        mine.world.pieces.find(({ building }) => building === subject.building.id);
  return (
    <Card title={title} kind="inspector" onClose={() => play.select(undefined)}>
      <Doctor play={play} />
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
      {why && !play.visit && <p class="bad">{why.message}</p>}
      <div class="row">
        {subject.kind === 'agent' && (
          <button
            type="button"
            onClick={() => play.ask(new Probe(mine.kindOf(subject.agent).body, subject.agent.at))}
          >
            Show its reach
          </button>
        )}
        {cutOff && <WhyButton play={play} complaint={cutOff} label="Why is it cut off?" />}
        {subject.kind === 'cell' &&
          cutOffTiers(mine, subject.at).map((tier) => (
            <button key={tier} type="button" onClick={() => suggestRoad(play, subject.at, tier)}>
              Suggest a road for {tier.toUpperCase()}
            </button>
          ))}
        {chosen && <PieceActions key={title} play={play} piece={chosen} />}
        {offersFor(mine, subject).map((offer) => (
          <OfferButton key={offer[0]} play={play} offer={offer} />
        ))}
      </div>
    </Card>
  );
}
