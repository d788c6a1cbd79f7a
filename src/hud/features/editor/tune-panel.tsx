import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tune } from '../../../core/features/editor/tuning.ts';
import { tunablesOf, waitsFor } from '../../../core/state/tuning.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card, IconButton } from '../../controls/controls.tsx';
import { SettingField } from './setting-field.tsx';

/** The units that do not speak for themselves. */
const UNIT_NAMES: Record<string, string> = { share: 'from 0 to 1', 'rise/run': 'rise over run' };

/** Every value that the content's schemas mark as tunable. A change takes effect at once, and goes with the level. */
export function TunePanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { content, world } = play.mine;
  const [wanted, setWanted] = useState('');
  const all = useMemo(() => tunablesOf(play.mine.pack.content, world), [content]);
  const words = wanted.toLowerCase().split(/\s+/);
  const set = (path: string, value?: string): void => void play.give(tune, { path, value });
  return (
    <Card title="Tuning" kind="palette" onClose={onClose}>
      <input
        aria-label="Find a value"
        placeholder="Find: speed, slope, price…"
        value={wanted}
        onInput={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      <div class="scroll">
        {all
          .filter(({ name, path }) => words.every((word) => `${name} ${path}`.toLowerCase().includes(word)))
          .map(({ path, name: label, unit, value: usual, minimum, maximum }) => {
            const value = world.tuning[path] ?? usual;
            const notes = [UNIT_NAMES[unit] ?? unit, value !== usual && `was ${usual}`];
            return (
              <div key={path} class="line tunable">
                <span>
                  {label}
                  <small>{notes.filter(Boolean).join(' · ')}</small>
                  <small class="warn">{waitsFor(world, path)}</small>
                </span>
                {Object.hasOwn(world.tuning, path) && (
                  <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => set(path)} />
                )}
                {typeof value === 'boolean' ? (
                  <input
                    type="checkbox"
                    aria-label={label}
                    checked={value}
                    onChange={() => set(path, String(!value))}
                  />
                ) : (
                  <SettingField
                    type="number"
                    aria-label={label}
                    step="any"
                    min={minimum}
                    max={maximum}
                    value={value}
                    onSet={(text) => set(path, text || undefined)}
                  />
                )}
              </div>
            );
          })}
      </div>
    </Card>
  );
}
