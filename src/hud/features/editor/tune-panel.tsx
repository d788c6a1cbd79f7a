import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { searched } from '../../../core/features/editor/tune-search.ts';
import { tune } from '../../../core/features/editor/tuning.ts';
import { amountText, rangeText, type Tunable, tunablesOf, waitsFor } from '../../../core/state/tuning.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card, IconButton } from '../../controls/controls.tsx';
import { OwnContent } from './own-content.tsx';
import { SettingField } from './setting-field.tsx';

/** The tables of the content, in the order in which they are listed. */
const HEADINGS = {
  crew: 'People and machines',
  rules: 'Rules of the site',
  geology: 'Rock and ore',
  blueprints: 'Buildings',
  plant: 'Plant',
  pieces: 'Floors, walls and doors',
  objects: 'Furniture',
};

function Value({ play, tunable }: { play: Play; tunable: Tunable }): VNode {
  const { world } = play.mine;
  const { path, name, unit, value: usual, minimum, maximum } = tunable;
  const value = world.tuning[path] ?? usual;
  const set = (text?: string): void => void play.give(tune, { path, value: text });
  const notes = [rangeText(tunable), value !== usual && `usually ${amountText(usual, unit)}`];
  return (
    <div class="line tunable">
      <span>
        {name}
        <small>{notes.filter(Boolean).join(' · ')}</small>
        <small class="warn">{waitsFor(world, path)}</small>
      </span>
      {Object.hasOwn(world.tuning, path) && (
        <IconButton icon={RotateCcw} label={`Reset ${name}`} onClick={() => set()} />
      )}
      {typeof value === 'boolean' ? (
        <input type="checkbox" aria-label={name} checked={value} onChange={() => set(String(!value))} />
      ) : (
        <SettingField
          type="number"
          aria-label={name}
          step="any"
          min={minimum}
          max={maximum}
          value={value}
          onSet={(text) => set(text || undefined)}
        />
      )}
    </div>
  );
}

function Values({ play, wanted }: { play: Play; wanted: string }): VNode {
  const { content, pack, world } = play.mine;
  const found = useMemo(() => searched(content, tunablesOf(pack.content, world), wanted), [content, wanted]);
  return (
    <div class="scroll">
      {found.length === 0 && <p>No value is called that. Try truck, slope, wage or ore.</p>}
      {Object.entries(HEADINGS).flatMap(([table, heading]) => {
        const values = found.filter(({ path }) => path.startsWith(`${table}.`));
        return [
          values.length > 0 && <h3 key={table}>{heading}</h3>,
          ...values.map((each) => <Value key={each.path} play={play} tunable={each} />),
        ];
      })}
    </div>
  );
}

/** Every value that the content's schemas mark as tunable, and what the level carries of its own. */
export function TunePanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const [wanted, setWanted] = useState('');
  const [showsOwn, showOwn] = useState(false);
  const find = (words: string): void => {
    setWanted(words);
    showOwn(false);
  };
  return (
    <Card title="Tuning" kind="palette" onClose={onClose}>
      <div class="row tabs">
        {['Values', 'Your own'].map((label, n) => (
          <button key={label} type="button" aria-pressed={showsOwn === n > 0} onClick={() => showOwn(n > 0)}>
            {label}
          </button>
        ))}
      </div>
      {showsOwn ? (
        <OwnContent play={play} onFind={find} />
      ) : (
        <>
          <input
            aria-label="Find a value"
            placeholder="Find: truck, slope, price…"
            value={wanted}
            onInput={({ currentTarget }) => setWanted(currentTarget.value)}
          />
          <Values play={play} wanted={wanted} />
        </>
      )}
    </Card>
  );
}
