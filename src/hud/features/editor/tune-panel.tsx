import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tune } from '../../../core/features/editor/tuning.ts';
import { type Tunable, tunablesOf, waitsFor } from '../../../core/state/tuning.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card, IconButton } from '../../controls/controls.tsx';
import { SettingField } from './setting-field.tsx';

/** `crew.hauler-t1.speed` is "Hauler: speed", by the name of the nearest thing on its path that has one. */
function labelOf(content: object, { path }: Tunable): string {
  let [holder, words]: [unknown, string[]] = [content, []];
  for (const key of path.split('.')) {
    holder = (holder as Record<string, unknown>)[key];
    const { name } = Object(holder) as { name?: string };
    words = name ? [`${name}:`] : [...words, key.replace(/[A-Z]/g, ' $&').replace('_', ' ').toLowerCase()];
  }
  const label = words.filter((word) => word !== 'rules' && word !== 'pieces').join(' ');
  return label[0].toUpperCase() + label.slice(1);
}

/** Every value that the content's schemas mark as tunable. A change takes effect at once, and goes with the level. */
export function TunePanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { content, world } = play.mine;
  const [wanted, setWanted] = useState('');
  const all = useMemo(
    () =>
      tunablesOf(play.mine.pack.content, world).map((each) => ({ ...each, label: labelOf(content, each) })),
    [content],
  );
  const words = wanted.toLowerCase().split(/\s+/);
  const set = (path: string, value?: string): void => void play.give(tune, { path, value });
  return (
    <Card title="Tuning" kind="palette" onClose={onClose}>
      <input
        aria-label="Find a value"
        placeholder="Find: speed, degrees, price…"
        value={wanted}
        onInput={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      <div class="scroll">
        {all
          .filter(({ label, path }) => words.every((word) => `${label} ${path}`.toLowerCase().includes(word)))
          .map(({ path, label, unit, value: usual, minimum, maximum }) => {
            const value = world.tuning[path] ?? usual;
            return (
              <div key={path} class="line tunable" title={path}>
                <span>
                  {label} <small>{value === usual ? unit : `${unit}; was ${usual}`}</small>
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
