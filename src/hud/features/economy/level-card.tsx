import { ArrowRight, Play, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clockText, dollars } from '../../../core/base/wording.ts';
import { costPerTonne } from '../../../core/features/economy/costs.ts';
import { starsWon } from '../../../core/features/economy/goals.ts';
import { levelIdsOf } from '../../../core/game/campaign.ts';
import type { Sample } from '../../../core/state/books.ts';
import { type App, canRestart, restart, startGame } from '../../app.ts';
import { levelAfter } from '../../browser/progress.ts';
import { Hints, LaterStages } from './level-notes.tsx';
import { ObjectiveList } from './objective-list.tsx';
import { type Objective, objectivesOf, starObjectives } from './objectives.ts';
import { Stars } from './stars.tsx';

interface FrameProps {
  kicker: string;
  title: string;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

/** It is not modal: the map can be looked over behind it. */
export function Frame({ kicker, title, buttons, children }: FrameProps): VNode {
  const card = useRef<HTMLElement>(null);
  // The card takes the focus, and not its button, which a key meant for the game would press. The console keeps it.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('.console')) card.current?.focus();
  }, []);
  return (
    <section ref={card} class="panel level-card" aria-label={title} tabIndex={-1}>
      <hgroup>
        <p>{kicker}</p>
        <h2>{title}</h2>
      </hgroup>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="scroll" tabIndex={0}>
        {children}
      </div>
      <div class="row buttons">{buttons}</div>
    </section>
  );
}

function starsFor(app: App, state: Objective['state']): Objective[] {
  return [{ kind: 'star', text: 'Win the level', state }, ...starObjectives(app.play.mine)];
}

function Opening({ app }: { app: App }): VNode {
  const { mine, clock } = app.play;
  const { brief, campaign, cash } = mine.world;
  const number = levelIdsOf(mine.pack).indexOf(campaign ?? '') + 1;
  const start = (
    <button
      type="button"
      class="primary"
      onClick={() => app.play.update(() => Object.assign(clock, { paused: false, speed: 1 }))}
    >
      <Play size={18} /> Start
    </button>
  );
  return (
    <Frame
      kicker={`${number > 0 ? `Level ${number} · ` : ''}${dollars(cash)} to spend`}
      title={brief.name || 'A level'}
      buttons={
        <>
          <button type="button" onClick={() => app.front.putCardAway()}>
            Plan while paused
          </button>
          {start}
        </>
      }
    >
      <p>{brief.about}</p>
      <ObjectiveList
        objectives={objectivesOf(mine).map((objective) => ({
          ...objective,
          share: undefined,
          figure: objective.figure?.replace(/(.*) left/, 'by $1'),
        }))}
      />
      <LaterStages mine={mine} />
      {brief.stars.length > 0 && (
        <ObjectiveList
          objectives={starsFor(app, 'open').map(({ kind, text }) => ({ kind, text, state: 'open' }))}
        />
      )}
    </Frame>
  );
}

function Figures({ sample }: { sample: Sample }): VNode {
  const cost = costPerTonne(sample);
  return (
    <dl class="figures">
      {[
        ['Time', clockText(sample.tick)],
        ['Ore sold', `${sample.tonnes.toLocaleString('en-US')} t`],
        ['Cost a tonne', cost === undefined ? 'None sold' : `$${cost.toFixed(2)}`],
      ].map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Ending({ app }: { app: App }): VNode {
  const { play, front } = app;
  const { mine } = play;
  const { brief, campaign, outcome, ending } = mine.world;
  const isWon = outcome === 'won';
  const next = isWon ? levelAfter(mine.pack, campaign) : undefined;
  const holdUp = isWon ? undefined : play.verdicts.find(({ isAlert, complaint }) => isAlert && complaint);
  const buttons = (
    <>
      <button type="button" onClick={() => front.putCardAway()}>
        Play on
      </button>
      {mine.draft?.isOwn && (
        <button type="button" onClick={() => play.switchMode()}>
          Edit
        </button>
      )}
      {canRestart(play) && (
        <button type="button" class={isWon ? undefined : 'primary'} onClick={() => restart(app)}>
          <RotateCcw size={18} /> Try again
        </button>
      )}
      {isWon && campaign !== null && (
        <button
          type="button"
          class="primary"
          onClick={() => (next ? startGame(app, { level: next }) : front.toTitle())}
        >
          {next ? 'Next level' : 'Finish'} <ArrowRight size={18} />
        </button>
      )}
    </>
  );
  return (
    <Frame kicker={brief.name} title={isWon ? 'Level won' : 'Level lost'} buttons={buttons}>
      {isWon ? (
        <Stars won={starsWon(mine)} of={1 + brief.stars.length} size={48} />
      ) : (
        ending && <p class="bad">{ending.cause}</p>
      )}
      <ObjectiveList objectives={isWon ? starsFor(app, 'met') : []} />
      {holdUp && <p>{play.plain(holdUp.message)}</p>}
      {ending && <Figures sample={ending} />}
      {!isWon && <Hints hints={brief.hints} />}
    </Frame>
  );
}

/** The card with which a level opens, or is won or lost. */
export function LevelCard({ app }: { app: App }): VNode {
  const { card } = app.front;
  return card === 'playing' ? <Opening app={app} /> : <Ending key={card} app={app} />;
}
