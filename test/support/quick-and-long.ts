import { test } from 'vitest';

/** Like `test.each`, for cases that are too slow to run all at once: `npm test` has the first list, and `npm run test:long` the second. */
export function quickAndLong(quick, long) {
  return (title, body) => {
    test.each(quick)(title, body);
    test.each(long)(title, { tags: 'long' }, body);
  };
}
