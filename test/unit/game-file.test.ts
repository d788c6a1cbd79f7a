import { expect, test } from 'vitest';
import { readGameFile, writeGameFile } from '../../src/core/saves/game-file.ts';

test('a game file opens with a save of more values than a level may have', () => {
  const save = `{"ahead":[${'1,'.repeat(2_500_000)}1]}`;
  const read = readGameFile(writeGameFile({ save, start: '{}' }));
  expect([read.save === save, read.start]).toEqual([true, '{}']);
});
