import { MAX_NAME } from '../../base/limits.ts';

// Blueprints are told apart by their designs, and no two on one shelf share a name. These work on their texts,
// which may hold pieces that the open game does not know.

/** All that a blueprint is but its name and the order of its pieces. */
export function designOf(text: string): string {
  return text.split('/').slice(2).sort().join('/');
}

export function nameIn(text: string): string {
  const name = text.split('/')[1] ?? '';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** "Hut 2" after "Hut", and "Hut 3" after that. The name loses only as many characters as the number needs. */
export function nextName(name: string): string {
  const [, stem, number] = /^(.*\S) (\d{1,6})$/.exec(name) ?? [name, name, 1];
  const ending = ` ${Number(number) + 1}`;
  return `${stem
    .slice(0, MAX_NAME - ending.length)
    .replace(/\p{Cs}$/u, '')
    .trimEnd()}${ending}`;
}

/** The first name from this one on that none of some blueprints has. */
export function freeName(wanted: string, texts: readonly string[]): string {
  const taken = new Set(texts.map((text) => nameIn(text).toLowerCase()));
  let name = wanted.trim();
  while (taken.has(name.toLowerCase())) name = nextName(name);
  return name;
}

/** Those of some blueprints whose designs a shelf does not have. One whose name is taken gets a name that no other wants. */
export function newcomers(shelf: readonly string[], offered: readonly string[]): string[] {
  const designs = new Set(shelf.map(designOf));
  const names = new Set(shelf.map((text) => nameIn(text).toLowerCase()));
  const fresh: string[] = [];
  for (const text of offered) {
    const design = designOf(text);
    if (designs.has(design)) continue;
    const wanted = nameIn(text);
    const name = names.has(wanted.toLowerCase())
      ? freeName(wanted, [...shelf, ...offered, ...fresh])
      : wanted;
    designs.add(design);
    names.add(name.toLowerCase());
    fresh.push(name === wanted ? text : text.split('/').toSpliced(1, 1, encodeURIComponent(name)).join('/'));
  }
  return fresh;
}
