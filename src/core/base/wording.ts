// Figures, places and names as messages give them.
import { closest, distance } from 'fastest-levenshtein';

/** The nearest whole number, with commas between its thousands. */
export function grouped(amount: number): string {
  return String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function dollars(amount: number): string {
  return `${amount < 0 ? '-' : ''}$${grouped(Math.abs(Math.round(amount)))}`;
}

/** A place, in a sentence. Put "at" before it, so that a panel can say "here" in its stead. */
export function placeText(metres: readonly (number | undefined)[]): string {
  return `(${metres.join(', ')})`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Someone's own text, cut to a length that suits a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** " Did you mean …?" if one of the names is close to what was typed. */
export function suggestion(typed: string, names: readonly string[]): string {
  if (names.length === 0 || typed.length > 40) return '';
  const nearest = closest(typed, names);
  return distance(typed, nearest) <= Math.max(2, typed.length / 2) ? ` Did you mean ${nearest}?` : '';
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
