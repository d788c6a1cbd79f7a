import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockText, counted, dollars } from '../../../core/base/refusal.ts';
import { tickOf } from '../../../core/base/ticks.ts';
import { borrow, creditOf, interestOn, noticeText, repay } from '../../../core/features/career/bank.ts';
import { takeContract } from '../../../core/features/career/board.ts';
import { dealText, lotTicks } from '../../../core/features/career/deals.ts';
import { gainsOnOffer, takeGain } from '../../../core/features/career/gains.ts';
import { quarterEnds } from '../../../core/features/career/quota.ts';
import { POINT, scoreOf } from '../../../core/features/career/run.ts';
import type { Offer } from '../../../core/state/career.ts';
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

function OfferCard({ play, offer, place }: { play: Play; offer: Offer; place: number }): VNode {
  const { kind, reward, advance, penalty, inHand, tonnes } = offer;
  return (
    <section class="tender" aria-label={KINDS[kind]}>
      <h3>
        <small>{KINDS[kind]}</small> {dealText(play.mine, offer)}
      </h3>
      <p>
        {termsOf(offer)} Pays <b>{dollars(reward)}</b> over the ore's price, {dollars(advance)} of it now. If
        it is missed, that goes back with a penalty of {dollars(penalty)}.
      </p>
      <p class={inHand < tonnes ? 'warn' : undefined}>
        {inHand > 0
          ? `${inHand.toLocaleString('en-US')} t was broken or planned when it was offered.`
          : 'None was broken or planned when it was offered. It lies near the surface.'}
      </p>
      <OfferButton play={play} offer={['Take it', takeContract, { offer: place }]} />
    </section>
  );
}

function Contracts({ play }: { play: Play }): VNode {
  const { mine } = play;
  const { board, boardDue, deals } = mine.world.career;
  const next = clockText(Math.max(0, boardDue - tickOf(mine.world)));
  return (
    <>
      <ObjectiveList objectives={deals.map((deal) => dealObjective(mine, deal))} />
      {board.map((offer, n) => offer && <OfferCard key={offer} play={play} offer={offer} place={n + 1} />)}
      <p>
        {board.length > 0
          ? `New offers take the place of these in ${next}.`
          : `No buyer sees ore that this mine could reach soon. Plan a pit down to some. They look again in ${next}.`}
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
          : `Each quarter ends with a choice of two. This one ends in ${clockText(quarterEnds(mine) - tickOf(mine.world))}.`}
      </p>
      {offered.map((id) => (
        <button key={id} type="button" class="gain" onClick={() => play.give(takeGain, { gain: id })}>
          <b>{gains[id].name}</b> <small>{gains[id].about}</small>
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
            {plots > 0 ? `${counted(freePlots, 'chunk')} of free land left.` : about}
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
      <div class="row even">
        {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) => (
          <button key={name} type="button" aria-pressed={name === page} onClick={() => setPage(name)}>
            {name}
          </button>
        ))}
      </div>
      <div key={page} class="scroll">
        <Page play={play} />
        <p>
          <b>Score: {scoreOf(mine.world).toLocaleString('en-US')}.</b> A point for each {dollars(POINT)}{' '}
          earned, less interest and penalties.
        </p>
      </div>
    </Card>
  );
}
