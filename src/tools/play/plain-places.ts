import type { World } from '../../core/state/world.ts';

/** A ramp, a pattern or a tip by its id, and the colon after it if it is a heading. */
const WORK = /\b(ramp|pattern|tip) (\d+)(?!\d|[.,]\d| m\b)(:?)/gi;
const PLACE = /( has room)? at \(-?[\d.]+(?:, -?[\d.]+)+\)/g;

/** The only ramp, pattern or tip needs no number to tell it from others. The player's own words, in quotes, stay. */
export function withoutSoleIds({ ramps, patterns, tips }: World, text: string): string {
  const works: Record<string, readonly { id: number }[]> = { ramp: ramps, pattern: patterns, tip: tips };
  return text.replace(WORK, (whole, noun: string, id: string, colon: string, index: number) => {
    const [sole, other] = works[noun.toLowerCase()];
    const isQuoted = text.slice(0, index).split('"').length % 2 === 0;
    if (other || sole?.id !== Number(id) || isQuoted) return whole;
    if (colon) return `${noun}:`;
    return `${noun === noun.toLowerCase() ? 'the' : 'The'} ${noun.toLowerCase()}`;
  });
}

/** The map shows no coordinates, and a panel that tells of a place leads there. */
export function withoutCoordinates(text: string): string {
  return text.replace(PLACE, (_, hasRoom?: string) => (hasRoom ? `${hasRoom} nearby` : ' here'));
}
