import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tickOf } from '../../../core/base/ticks.ts';
import { clockText, counted, dollars } from '../../../core/base/wording.ts';
import { borrow, creditOf, interestOn, noticeText, repay } from '../../../core/features/career/bank.ts';
import { spareTonnes, takeContract } from '../../../core/features/career/board.ts';
import { dealText, lotTicks } from '../../../core/features/career/deals.ts';
import { gainsOnOffer, takeGain } from '../../../core/features/career/gains.ts';
import { quarterEnds } from '../../../core/features/career/quota.ts';
import { type Reserves, reservesOf } from '../../../core/features/career/reserves.ts';
import { POINT, scoreOf } from '../../../core/features/career/run.ts';
import { ratesOf } from '../../../core/features/flow/reading.ts';
import type { Offer } from '../../../core/state/career.ts';
import type { Rock } from '../../../core/state/world.ts';
import { tonnesText } from '../../../tools/features/plans/figures.ts';
import { THROTTLE_MS, ThrottledMemo } from '../../../tools/play/memo.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';
import { OfferButton } from '../../inspector/offer-button.tsx';
import { ObjectiveList } from '../economy/objective-list.tsx';
import { dealObjective } from './objectives.ts';

/** Dollars that one press borrows or repays. */
const STEP = 5000;
const KINDS = { tonnes: 'By a date', rate: 'Steady rate', blend: 'Blended grade' };

function Figures({ rows }: { rows: [name: string, figure: string][] }): VNode {
  return (
    <dl>
      {rows.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function termsOf(offer: Offer): string {
  const { kind, ticks, lots } = offer;
  const every = lotTicks(offer);
  if (kind === 'rate')
    return `The first within ${clockText(ticks - (lots - 1) * every)}, then one every ${clockText(every)}.`;
  return `Within ${clockText(ticks)}.${kind === 'blend' ? ' Rich ore makes up for lean.' : ''}`;
}

interface OfferProps {
  play: Play;
  offer: Offer;
  place: number;
  /** Rubble, and what the crew will soon have dug of the plans. */
  inHand: Rock;
}

function OfferCard({ play, offer, place, inHand }: OfferProps): VNode {
  const { kind, reward, advance, penalty, tonnes, ticks, lots, ore } = offer;
  const pace = kind === 'rate' ? tonnes / lots / lotTicks(offer) : tonnes / ticks;
  const spare = Math.floor(spareTonnes(play.mine, inHand, ore));
  return (
    <section class="tender" aria-label={KINDS[kind]}>
      <header>
        <h3>
          <small>
            {KINDS[kind]} · {Math.ceil(60 * pace)} t/min
          </small>{' '}
          {dealText(play.mine, offer)}
        </h3>
        <OfferButton play={play} offer={['Take it', takeContract, { offer: place }]} />
      </header>
      <p>
        {termsOf(offer)} Pays <b>{dollars(reward)}</b> over the ore's price, {dollars(advance)} of it in
        advance. A miss costs the advance and {dollars(penalty)}.
      </p>
      <p class={spare < tonnes ? 'warn' : undefined}>
        {spare > 0
          ? `Your crew can dig ${spare < tonnes ? 'only ' : ''}${tonnesText(spare)} for it in time.`
          : 'No pit will bring this ore in time yet. Plan a shallow one over some.'}
      </p>
    </section>
  );
}

function Contracts({ play }: { play: Play }): VNode {
  const { mine } = play;
  const { board, boardDue, deals, endless } = mine.world.career;
  const [reserves] = useState(() => new ThrottledMemo<Reserves>(THROTTLE_MS.reserves));
  const { inHand } = reserves.get(play, [], () => reservesOf(mine));
  const next = clockText(Math.max(0, boardDue - tickOf(mine.world)));
  return (
    <>
      <ObjectiveList objectives={deals.map((deal) => dealObjective(mine, deal))} />
      {board.map(
        (offer, n) =>
          offer && <OfferCard key={offer} play={play} offer={offer} place={n + 1} inHand={inHand} />,
      )}
      <p>
        {board.length > 0
          ? `New offers in ${next}. The mine is selling ${ratesOf(mine).oreRate} t/min.`
          : `No buyer sees ore that this mine could reach soon. Plan a pit down to some. They look again in ${next}.`}
      </p>
      <p>
        You can hold {counted(mine.content.rules.career.contract.held, 'contract')}, and each tonne counts for
        the oldest that has room for it.
        {!endless && " The ore's price counts towards the quota, but what a contract adds does not."}
      </p>
    </>
  );
}

function Bank({ play }: { play: Play }): VNode {
  const { mine } = play;
  const { cash, career } = mine.world;
  const { economy, career: rules } = mine.content.rules;
  const { loan, closesAt } = career;
  const credit = creditOf(mine);
  const [lent, repaid] = [Math.min(STEP, credit), Math.min(STEP, loan)];
  return (
    <>
      {closesAt !== null && <p class="bad">{noticeText(mine, closesAt)}</p>}
      <Figures
        rows={[
          ['Loan', dollars(loan)],
          [
            `Interest, at ${+(100 * rules.loan.interest).toFixed(1)}% a quarter`,
            dollars(interestOn(mine, loan)),
          ],
          ['The bank would lend', `${dollars(credit)} more`],
        ]}
      />
      <div class="row even">
        {lent > 0 && (
          <button type="button" onClick={() => play.give(borrow, { amount: lent })}>
            Borrow {dollars(lent)}
          </button>
        )}
        {repaid > 0 && (
          <button type="button" disabled={cash < repaid} onClick={() => play.give(repay, { amount: repaid })}>
            Repay {dollars(repaid)}
          </button>
        )}
        {loan > STEP && cash >= loan && (
          <button type="button" onClick={() => play.give(repay, {})}>
            Repay all
          </button>
        )}
      </div>
      <p>
        The more you have earned, the more it lends. If your cash stays below {dollars(-economy.overdraft)}{' '}
        for {clockText(rules.loan.noticeTicks)}, it closes the mine, and the run is over.
      </p>
    </>
  );
}

function Gains({ play }: { play: Play }): VNode {
  const { mine } = play;
  const { gains: taken, freePlots } = mine.world.career;
  const { gains } = mine.content.rules.career;
  const offered = gainsOnOffer(mine);
  const timesOf = (id: string): number => taken.filter((each) => each === id).length;
  return (
    <>
      <p>
        {offered.length > 0
          ? 'Choose one. It lasts for the whole run.'
          : `Each quarter ends with a choice of two gains, which last for the whole run. This one ends in ${clockText(quarterEnds(mine) - tickOf(mine.world))}.`}
      </p>
      {offered.map((id) => (
        <button key={id} type="button" class="gain" onClick={() => play.give(takeGain, { gain: id })}>
          <b>{gains[id].name}</b>{' '}
          <small>
            {gains[id].about}
            {timesOf(id) > 0 && ' This comes on top of what you have.'}
          </small>
        </button>
      ))}
      {taken.length > 0 && <h3>Yours</h3>}
      {Object.entries(gains)
        .filter(([id]) => timesOf(id) > 0)
        .map(([id, { name, about, plots }]) => (
          <p key={id}>
            <b>
              {name}
              {timesOf(id) > 1 && ` × ${timesOf(id)}`}.
            </b>{' '}
            {plots > 0
              ? `${counted(freePlots, 'square')} of free land left, to take with the Land tool.`
              : `${timesOf(id) > 1 ? 'Each time: ' : ''}${about}`}
          </p>
        ))}
    </>
  );
}

const PAGES = { Contracts, Bank, Gains };

/** Where a career's contracts, loan and gains are dealt with. */
export function Office({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { mine } = play;
  const { cash } = mine.world;
  const [page, setPage] = useState<keyof typeof PAGES>(() =>
    gainsOnOffer(mine).length > 0 ? 'Gains' : cash < 0 ? 'Bank' : 'Contracts',
  );
  const Page = PAGES[page];
  return (
    <Card title="Office" kind="office" onClose={onClose}>
      <div key={page} class="scroll">
        <Page play={play} />
        <p>
          <b>Score: {scoreOf(mine.world).toLocaleString('en-US')}.</b> A point for each {dollars(POINT)}{' '}
          earned, less interest and penalties.
        </p>
      </div>
      {/* The card grows upwards, so here the tabs stay under the pointer. */}
      <div class="row even">
        {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) => (
          <button key={name} type="button" aria-pressed={name === page} onClick={() => setPage(name)}>
            {name}
          </button>
        ))}
      </div>
    </Card>
  );
}
