import { sameJson } from '../../json.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Play } from '../play.ts';
import { powerIdOf, type Power } from '../powers/power.ts';
import { invalid, type Verdict } from '../refusal.ts';
import type { Character } from './character.ts';
import { changedSheet, differences } from './edit.ts';
import { knownPower } from './numbers.ts';
import { balanceAfter, POOLS, resized } from './pools.ts';
import type { Sheet, SheetChanges } from './sheet.ts';

/** C7: the points that each pool must go without, so that changing its maximum and back again refills nothing. */
function withheldFrom(character: Character, sheet: Sheet) {
  const amounts = POOLS.flatMap((pool) => {
    const amount = resized(character, pool, sheet) - Math.max(0, balanceAfter(character, pool, sheet));
    return amount > 0 ? [[pool, amount] as const] : [];
  });
  return amounts.length > 0 ? Object.fromEntries(amounts) : undefined;
}

/** The story spells a power's name from its id, which is wrong for one that was renamed or numbered. */
function namesUnlikeIds(homemade: readonly Power[], old: Sheet, sheet: Sheet) {
  const powers = homemade.filter(
    ({ id, name }) => id !== powerIdOf(name) && !sameJson(knownPower(old, id), knownPower(sheet, id)),
  );
  return powers.length > 0 ? powers.map(({ id, name }) => ({ id, name })) : undefined;
}

export function changeSheet(play: Play, characterId: string, changes: SheetChanges): Verdict {
  const character = play.character(characterId);
  const sheet = changedSheet(character.sheet, changes);
  // Each edit was within these limits, but two together may not be.
  if (
    (sheet.powers?.length ?? 0) > LIMITS.powersPerSheet ||
    (sheet.feats?.length ?? 0) > LIMITS.featsPerSheet
  )
    return invalid`A sheet holds at most ${LIMITS.powersPerSheet} powers and ${LIMITS.featsPerSheet} feats.`;
  play.emit({
    type: 'SheetChanged',
    characterId,
    ...differences(character.sheet, sheet),
    withheld: withheldFrom(character, sheet),
    powerNames: namesUnlikeIds(play.game.homemade, character.sheet, sheet),
  });
  return undefined;
}
