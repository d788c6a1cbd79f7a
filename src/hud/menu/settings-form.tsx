import type { VNode } from 'preact';
import { percent } from '../../core/base/wording.ts';
import type { Play } from '../../tools/play/play.ts';
import { changeSettings, SCALES } from '../browser/stored-settings.ts';

export function SettingsForm({ play }: { play: Play }): VNode {
  const { settings } = play;
  const toggle = (label: string, key: 'muted' | 'reducedMotion' | 'alwaysSharp'): VNode => (
    <label class="setting">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={settings[key]}
        onChange={() => changeSettings(play, { [key]: !settings[key] })}
      />
    </label>
  );
  return (
    <div class="settings">
      <label class="setting">
        <span>
          Volume <small aria-hidden="true">{percent(settings.volume)}</small>
        </span>
        <input
          type="range"
          min={0}
          max={100}
          step={5}
          value={100 * settings.volume}
          onInput={({ currentTarget }) => changeSettings(play, { volume: currentTarget.valueAsNumber / 100 })}
        />
      </label>
      {toggle('Mute', 'muted')}
      {toggle('Reduced motion', 'reducedMotion')}
      {toggle('Always sharp, even if slow', 'alwaysSharp')}
      <label class="setting">
        <span>Size of the panels</span>
        <select
          value={settings.scale}
          onChange={({ currentTarget }) => changeSettings(play, { scale: Number(currentTarget.value) })}
        >
          {SCALES.map((scale) => (
            <option key={scale} value={scale}>
              {percent(scale)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
