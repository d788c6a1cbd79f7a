import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type App, startGame } from '../app.ts';
import { fieldsOf } from '../controls/controls.tsx';

const SIZES = [96, 128, 256, 512];
const WAYS = [
  [
    'quotas',
    'With quotas',
    'Each quarter asks for more ore than the last. Miss too many, and the run ends with a score.',
  ],
  ['endless', 'Endless', 'No quota. Only the bank can end it.'],
];
const ABOUT = {
  career: 'Grow one mine from bare ground: find the ore, plan pits, take contracts and stay solvent.',
  sandbox: 'No goals, running costs or ranks. Every machine is on sale from the start.',
};

/** The form that begins a career or a sandbox. */
export function NewSite({ app, isCareer }: { app: App; isCareer: boolean }): VNode {
  const [seed] = useState(() => 1 + Math.floor(Math.random() * 9999));
  const start = async (event: Event): Promise<void> => {
    const { site, size, seed: typed, way, mining } = fieldsOf(event);
    const reply = await startGame(app, {
      site: site === 'flat' ? 'flat' : 'generated',
      size: Number(size),
      seed: Number(typed),
      progression: 'on',
      career: isCareer ? 'on' : 'off',
      endless: way === 'endless' ? 'on' : undefined,
      mining: mining === 'simple' ? 'simple' : 'full',
    });
    if (reply.ok) app.front.resume();
  };
  return (
    <form class="scroll form" onSubmit={start}>
      <p>{isCareer ? ABOUT.career : ABOUT.sandbox}</p>
      {(isCareer ? WAYS : []).map(([way, name, about]) => (
        <label key={way} class="way">
          <input type="radio" name="way" value={way} defaultChecked={way === 'quotas'} />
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
