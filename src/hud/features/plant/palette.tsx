import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isFullMining } from '../../../core/state/world.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';
import { pictureOf } from '../../controls/pictures.ts';
import { PlantSketch } from './sketch.tsx';
import { type Ware, waresOf } from './wares.ts';

function Wares({ play, scrolled }: { play: Play; scrolled: { current: number } }): VNode {
  const { mine, decks } = play;
  const list = useRef<HTMLDivElement>(null);
  const wares = useMemo((): Ware[] => waresOf(mine), [mine, mine.content, mine.journal.orders]);
  useLayoutEffect(() => list.current?.scrollTo(0, scrolled.current), []);
  return (
    <div
      ref={list}
      class="scroll wares"
      onScroll={({ currentTarget }) => Object.assign(scrolled, { current: currentTarget.scrollTop })}
    >
      {wares.map(({ id, name, price, figures, about, art, pieces = [], take }, n) => {
        const picture = art && pictureOf(art);
        return (
          <button
            key={id}
            type="button"
            aria-label={name}
            aria-describedby={`ware-${n}`}
            onClick={() => play.hand.use(take(decks))}
          >
            {picture ? <img src={picture} alt="" /> : <PlantSketch content={mine.content} pieces={pieces} />}
            <span id={`ware-${n}`}>
              <b>
                {name} <i>{price}</i>
              </b>
              <small class="terms">{figures.join(' · ')}</small>
              <small>{about}</small>
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** Everything that a plant is built with. It stays mounted while shut, so that it opens where it was left. */
export function PlantPalette({
  play,
  open,
  onClose,
}: {
  play: Play;
  open: boolean;
  onClose: () => void;
}): VNode | null {
  const scrolled = useRef(0);
  if (!open || !isFullMining(play.mine.world)) return null;
  return (
    <Card title="Plant" kind="plant-palette" onClose={onClose}>
      <Wares play={play} scrolled={scrolled} />
    </Card>
  );
}
