import type { World } from '../../state/world.ts';

// A link that begins a career again. It holds the options of `new`, and nothing else.

export const CAREER_MARK = '#career=';

/** The part of the link from its `#`. */
export function careerLink({ career, terrain, options }: World): string {
  // A career from a save before version 6 has no settings, but most can be read from its world.
  const guessed = {
    site: terrain.source === 'flat' ? 'flat' : 'generated',
    seed: terrain.seed,
    mining: options.mining,
    progression: options.progression ? 'on' : 'off',
    endless: 'on',
  };
  const settings = 'site' in career.settings ? career.settings : guessed;
  return (
    CAREER_MARK +
    Object.entries(settings)
      .map((pair) => pair.join(':'))
      .join(',')
  );
}

/** The options in a link. They are not checked until they are given to `new`. */
export function settingsIn(link: string): Record<string, string | number> {
  const pairs = link
    .slice(CAREER_MARK.length)
    .split(',')
    .map((pair) => pair.split(':'));
  const values = pairs.map(([name, value = '']) => [name, /^-?\d+$/.test(value) ? Number(value) : value]);
  return { ...Object.fromEntries(values), career: 'on' };
}
