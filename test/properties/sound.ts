import { expect } from 'vitest';
import type { Entry } from '../../shared/engine/model/entry.ts';
import { viewEntry } from '../../shared/engine/views/feed.ts';
import { RULES } from '../../shared/game/index.ts';
import { flawIn } from '../../shared/game/soundness.ts';
import { isWhole } from '../../shared/game/view/types.ts';
import { GM } from '../history/session.ts';
import type { GameTable } from '../support/game-table.ts';
import { viewOf } from '../support/viewers.ts';

/** M2 M3 K2 K9: what must hold after any entry, which is also told in whole sentences. */
export function expectSound(table: GameTable, entry: Entry): void {
  expect(flawIn(table.game)).toBeUndefined();
  const unsound = Object.values(viewOf({ table }).characters)
    .filter(isWhole)
    .filter(
      ({ conscious, maintained, casting, ki, conviction }) =>
        (!conscious && (maintained.length > 0 || casting !== null)) ||
        !(Math.min(ki.current, ki.tries, conviction.current) >= 0),
    );
  expect(unsound).toEqual([]);
  expect(viewEntry({ rules: RULES, now: table, viewer: GM }, { entry })?.text).toMatch(
    /^(?!.*(undefined|NaN|\[object|someone)).+$/,
  );
}
