import { readFileSync } from 'node:fs';

/** All the `js` blocks of a page, as one program. */
export function codeOf(page) {
  return [...readFileSync(page, 'utf8').matchAll(/^```js\r?\n(.*?)^```/gms)]
    .map(([, code]) => code)
    .join('\n');
}

/** Makes each `value; // => expected` an assertion. The program prints their number, and fails if any was never reached. */
export function withChecks(code) {
  const checked = code.replace(/^\s*(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2); checks++;');
  const count = code.split('// =>').length - 1;
  return `import assert from 'node:assert/strict'; let checks = 0;\n${checked}\nassert.equal(checks, ${count}); console.log(String(checks));`;
}
