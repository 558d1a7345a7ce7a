import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hashCode } from '../../server/package/code-version.ts';
import { removeFolder, tempFolder } from '../support/server.ts';

test('G10: the version that snapshots carry changes with any module, however deep', () => {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  mkdirSync(join(folder, 'game/core'), { recursive: true });
  const hashes = ['ki: 0', 'ki: 0, luck: 0', 'ki: 0'].map((fields) => {
    writeFileSync(join(folder, 'game/core/character.js'), `export const fresh = { ${fields} };`);
    return hashCode(folder);
  });
  expect(hashes.map((hash) => hash === hashes[0])).toEqual([true, false, true]);
});
