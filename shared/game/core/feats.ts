import { idOf } from '../../english.ts';
import { memoized } from '../../memoized.ts';
import { checkIdOf, checkName } from './checks.ts';
import type { Roller } from './condition.ts';
import { FEATS } from './feat-list.ts';
import type { Feat, Taken } from './feat.ts';
import type { Sheet } from './sheet.ts';
import type { Effects } from './traits.ts';
import { listedWeapon } from './weapon-list.ts';

const BY_ID = new Map(FEATS.flatMap((feat) => [[feat.id, feat] as const, [idOf(feat.name), feat] as const]));

export const listedFeat = (id: string) => BY_ID.get(id);

/** One of a sheet's feats, if it is listed. It may be `skill-focus:bluff`, or "Skill Focus (Bluff)" as someone typed it. */
export function readFeat(written: string): ({ feat: Feat } & Pick<Taken, 'choice' | 'chosen'>) | undefined {
  const [, name = '', afterColon, inBrackets] = /^([^:(]*)(?::(.*)|\((.*)\))?$/.exec(written) ?? [];
  const feat = listedFeat(idOf(name));
  if (!feat) return undefined;
  const choice = (afterColon ?? inBrackets ?? '').trim();
  const chosen = choice.split(',').map(checkIdOf).filter(Boolean);
  const isWeapon = feat.choice?.of === 'attack' || feat.choice?.of === 'exotic-weapon';
  return { feat, choice, chosen: isWeapon ? [listedWeapon(idOf(choice))?.id ?? idOf(choice)] : chosen };
}

/** The same feat with the same choice has the same key, however it was written. */
export function featKey(written: string): string {
  const read = readFeat(written);
  if (!read) return written;
  const choice = read.feat.choice?.of === 'words' ? read.choice : read.chosen.join(',');
  return choice ? `${read.feat.id}:${choice}` : read.feat.id;
}

/** "Skill Focus (Bluff)". One that is not listed reads as it was written. */
export function featName(written: string): string {
  const read = readFeat(written);
  if (!read) return written;
  const { feat, choice, chosen } = read;
  const nameOf = (id: string) => listedWeapon(id)?.name ?? checkName(id);
  const what = feat.choice?.of === 'words' ? choice : chosen.filter(Boolean).map(nameOf).join(', ');
  return what ? `${feat.name} (${what})` : feat.name;
}

export interface TakenFeat extends Taken {
  feat: Feat;
  key: string;
}

/** A sheet's listed feats, once each, with the times that each counts. */
export function takenFeats(sheet: Sheet, written = sheet.feats ?? []): TakenFeat[] {
  const taken = new Map<string, TakenFeat>();
  for (const each of written) {
    const read = readFeat(each);
    if (!read) continue;
    const key = featKey(each);
    const times = Math.min(read.feat.stacks ?? 1, (taken.get(key)?.times ?? 0) + 1);
    taken.set(key, { ...read, key, sheet, times });
  }
  return [...taken.values()];
}

export const effectsOf = (taken: TakenFeat): Effects =>
  typeof taken.feat.effects === 'function' ? taken.feat.effects(taken) : (taken.feat.effects ?? {});

/** Most commands ask, and a sheet seldom changes. */
export const featsOnSheet = memoized((sheet: Sheet): readonly TakenFeat[] => takenFeats(sheet));

/** A character's own feats, and any that Conviction has lent them (V2). */
export const featsOf = ({ sheet, conditions }: Pick<Roller, 'sheet' | 'conditions'>) =>
  conditions.some(({ feat }) => feat)
    ? takenFeats(sheet, [...(sheet.feats ?? []), ...conditions.flatMap(({ feat }) => feat ?? [])])
    : featsOnSheet(sheet);

export const hasFeat = (character: Pick<Roller, 'sheet' | 'conditions'>, id: string) =>
  featsOf(character).some(({ feat }) => feat.id === id);
