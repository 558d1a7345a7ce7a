import { invalid, type Refusal } from '../../engine/refusal.ts';
import { sameJson } from '../../json.ts';
import { LIMITS } from '../../limits.ts';
import { usualSplitOf, type Allowances, type Character } from '../core/character.ts';
import { allowancesOf, knownPower } from '../core/numbers.ts';
import type { Play } from '../core/play.ts';
import { powerIdOf, type Power } from '../core/power.ts';
import { changedSheet, differences } from '../core/sheet-edits.ts';
import type { Sheet, SheetChanges } from '../core/sheet.ts';

/** Those of a character's allowances that a sheet changes, under today's rules. */
function changedAllowances({ allowances }: Character, sheet: Sheet): Partial<Allowances> | undefined {
  const changed = Object.entries(allowancesOf(sheet)).filter(
    ([key, amount]) => amount !== allowances[key as keyof Allowances],
  );
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** The story spells a power's name from its id, which is wrong for one that was renamed or numbered. */
function namesUnlikeIds(homemade: readonly Power[], old: Sheet, sheet: Sheet) {
  const powers = homemade.filter(
    ({ id, name }) => id !== powerIdOf(name) && !sameJson(knownPower(old, id), knownPower(sheet, id)),
  );
  return powers.length > 0 ? powers.map(({ id, name }) => ({ id, name })) : undefined;
}

export function changeSheet(play: Play, characterId: string, changes: SheetChanges): Refusal | undefined {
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
    allowances: changedAllowances(character, sheet),
    powerNames: namesUnlikeIds(play.game.homemade, character.sheet, sheet),
  });
  const changed = play.character(characterId);
  const ranks = usualSplitOf(changed);
  if (ranks < changed.ranksOnResilience) play.emit({ type: 'RanksSpentOnResilience', characterId, ranks });
  return undefined;
}
