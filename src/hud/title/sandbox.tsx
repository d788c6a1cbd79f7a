import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type App, startGame } from '../app.ts';
import { fieldsOf } from '../controls/controls.tsx';

const SIZES = [96, 128, 256, 512];
const WAYS = [
  ['career', 'Career', 'Take contracts, meet a rising quota and stay solvent, for a score.'],
  ['endless', 'Endless career', 'The same with no quota. Only the bank can end it.'],
  ['free', 'Free play', 'No running costs and no ranks. Every machine is on sale from the start.'],
];

export function Sandbox({ app }: { app: App }): VNode {
  const [seed] = useState(() => 1 + Math.floor(Math.random() * 9999));
  const start = async (event: Event): Promise<void> => {
    const { site, size, seed: typed, way, mining } = fieldsOf(event);
    const reply = await startGame(app, {
      site: site === 'flat' ? 'flat' : 'generated',
      size: Number(size),
      seed: Number(typed),
      progression: 'on',
      career: way === 'free' ? 'off' : 'on',
      endless: way === 'endless' ? 'on' : undefined,
      mining: mining === 'simple' ? 'simple' : 'full',
    });
    if (reply.ok) app.front.resume();
  };
  return (
    <form class="scroll form" onSubmit={start}>
      {WAYS.map(([way, name, about]) => (
        <label key={way} class="way">
          <input type="radio" name="way" value={way} defaultChecked={way === 'career'} />
          <span>
            <b>{name}</b>
            <small>{about}</small>
          </span>
        </label>
      ))}
      <div class="row">
        <label class="number">
          Ground
          <select name="site">
            <option value="generated">Hills</option>
            <option value="flat">Flat</option>
          </select>
        </label>
        <label class="number">
          Size
          <select name="size">
            {SIZES.map((size) => (
              <option key={size} value={size} selected={size === 256}>
                {size} m
              </option>
            ))}
          </select>
        </label>
        <label class="number">
          Seed
          <input name="seed" type="number" defaultValue={seed} required />
        </label>
      </div>
      <div class="row last">
        <label class="number">
          Mining rules
          <select name="mining">
            <option value="full">Full: benches, tips, slips</option>
            <option value="simple">Simple: any wall stands</option>
          </select>
        </label>
        <button type="submit" class="primary">
          Start
        </button>
      </div>
    </form>
  );
}
