import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/browsers.mjs';
import { isTooNew, MDN } from '../support/compatibility.ts';

test('the built styles use nothing that the oldest browsers lack', () => {
  const css = readdirSync('dist/web/assets')
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(`dist/web/assets/${name}`, 'utf8').replace(/url\(".*?"\)|url\(.*?\)/g, ''))
    .join('');
  const { properties, selectors, types } = MDN.css;
  const features = new Map();
  for (const [, name, value] of css.matchAll(/[{;]([a-z][a-z-]*):([^;{}]*)(?=[;}])/g)) {
    // A phone has no cursor, and a prefixed copy stands in where the plain name is too new.
    if (name === 'cursor' || css.includes(`-webkit-${name}:${value}`)) continue;
    features.set(name, properties[name]);
    for (const word of value.match(/[a-z-]+/g) ?? [])
      features.set(`${name}: ${word}`, properties[name]?.[word]);
  }
  for (const [, name] of css.matchAll(/([a-z-]+)\(/g))
    features.set(`${name}()`, types[name] ?? types.color[name]);
  for (const [, name] of css.matchAll(/:([a-z-]+)(?=[^;{}]*\{)/g)) features.set(`:${name}`, selectors[name]);
  for (const [, name] of css.matchAll(/@([a-z-]+)/g)) features.set(`@${name}`, MDN.css['at-rules'][name]);
  if (css.includes('&')) features.set('nesting', selectors.nesting);

  expect([...features.keys()]).toEqual(expect.arrayContaining(['zoom', ':has', '@container', 'min()']));
  expect([...features.keys()].filter((name) => isTooNew(features.get(name)))).toEqual([]);
});

test.each(['index.html', 'docs/platform.md'])('%s names the browsers that are built for', (file) => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  expect(readFileSync(file, 'utf8')).toContain(`Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`);
});
