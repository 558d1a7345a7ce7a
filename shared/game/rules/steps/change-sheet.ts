import { invalid, type Refusal } from '../../../engine/index.ts';
import { idOf } from '../../../english.ts';
import { sameJson } from '../../../json.ts';
import { LIMITS } from '../../../limits.ts';
import { usualSplitOf, type Allowances, type Character } from '../../model/character.ts';
import type { Power } from '../../model/power.ts';
import { allowancesOf, kindOf, knownPower, type Sheet, type SheetChanges } from '../../model/sheet.ts';
import { MOST_WEALTH } from '../../model/terms.ts';
import type { Play } from '../play/play.ts';
import { changedSheet, differences } from '../sheets/sheet-edits.ts';
import { wealthOf } from '../totals/basis.ts';
import { introduce, makeWayFor } from './numbering.ts';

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
    ({ id, name }) => id !== idOf(name) && !sameJson(knownPower(old, id), knownPower(sheet, id)),
  );
  return powers.length > 0 ? powers.map(({ id, name }) => ({ id, name })) : undefined;
}

const SHEET_LIMITS: [what: string, most: number, sizeIn: (sheet: Sheet) => number | undefined][] = [
  ['powers', LIMITS.powersPerSheet, ({ powers }) => powers?.length],
  ['feats', LIMITS.featsPerSheet, ({ feats }) => feats?.length],
  ['traits', LIMITS.traitsPerSheet, ({ traits }) => traits?.length],
  ['skills', LIMITS.skillsPerSheet, ({ skills = {} }) => Object.keys(skills).length],
  ['weapons', LIMITS.weaponsPerSheet, ({ weapons }) => weapons?.length],
  ['pieces of gear', LIMITS.gearPerSheet, ({ gear }) => gear?.length],
  ['supernatural items', LIMITS.itemsPerSheet, ({ items }) => items?.length],
  ['characters of notes', LIMITS.sheetNotesLength, ({ notes }) => notes?.length],
];

/** Each edit was within the limits, but two together may not be. */
export function whyOverfull(sheet: Sheet): Refusal | undefined {
  for (const [what, most, sizeIn] of SHEET_LIMITS)
    if ((sizeIn(sheet) ?? 0) > most) return invalid`A sheet holds at most ${most} ${what}.`;
}

export function changeWealth(play: Play, characterId: string, by: number): void {
  const from = wealthOf(play.character(characterId).sheet);
  const to = Math.min(MOST_WEALTH, Math.max(0, from + by));
  if (to !== from) play.emit({ type: 'WealthChanged', characterId, from, to });
}

export function changeSheet(play: Play, characterId: string, changes: SheetChanges): Refusal | undefined {
  const character = play.character(characterId);
  const sheet = changedSheet(character.sheet, changes);
  const overfull = whyOverfull(sheet);
  if (overfull) return overfull;
  play.emit({
    type: 'SheetChanged',
    characterId,
    ...differences(character.sheet, sheet),
    allowances: changedAllowances(character, sheet),
    powerNames: namesUnlikeIds(play.game.homemade, character.sheet, sheet),
  });
  if (kindOf(sheet) === 'hero' && character.stem !== undefined) introduce(play, [characterId]);
  else if (sheet.name !== character.sheet.name) makeWayFor(play, [characterId]);
  const changed = play.character(characterId);
  const ranks = usualSplitOf(changed);
  if (ranks < changed.ranksOnResilience) play.emit({ type: 'RanksSpentOnResilience', characterId, ranks });
  return undefined;
}
