import { Link, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockText } from '../../../core/base/wording.ts';
import { careerLink, settingsIn } from '../../../core/features/career/link.ts';
import { careerOf } from '../../../core/features/career/ranks.ts';
import { scoreOf } from '../../../core/features/career/run.ts';
import { type App, startGame } from '../../app.ts';
import { Frame } from '../economy/level-card.tsx';
import { Film } from '../timelapse/timelapse-card.tsx';

/** The card with which a run ends. */
export function CareerCard({ app }: { app: App }): VNode {
  const { play, front } = app;
  const { world } = play.mine;
  const [isCopied, setCopied] = useState(false);
  const link = location.origin + location.pathname + careerLink(world);
  // Where the clipboard is out of bounds, the link is still there to select.
  const copy = (): unknown =>
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  const again = async (): Promise<void> => {
    if ((await startGame(app, settingsIn(careerLink(world)))).ok) front.resume();
  };
  const buttons = (
    <>
      <button type="button" onClick={() => front.putCardAway()}>
        Look around
      </button>
      <button type="button" class="primary" onClick={again}>
        <RotateCcw size={18} /> Same seed again
      </button>
    </>
  );
  const { tick = 0, tonnes = 0, cause } = world.ending ?? {};
  return (
    <Frame
      kicker="The run is over"
      title={`Score: ${scoreOf(world).toLocaleString('en-US')}`}
      buttons={buttons}
    >
      <p>
        {cause} It ran for {clockText(tick)}, sold {tonnes.toLocaleString('en-US')} t of ore, and had the rank
        of {careerOf(play.mine).rank.name}.
      </p>
      <div class="timelapse last-film">
        <Film app={app} blank="Nothing was dug." />
      </div>
      <div class="row same-seed">
        <input
          readOnly
          aria-label="Link to the same seed"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" onClick={copy}>
          <Link size={18} /> {isCopied ? 'Copied' : 'Copy'}
        </button>
      </div>
    </Frame>
  );
}
