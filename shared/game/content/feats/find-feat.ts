import { idOf, spaced } from '../../../english.ts';
import { memoized, memoizedByText } from '../../../memoized.ts';
import { checkIdOf, checkName } from '../../model/checks.ts';
import type { Roller } from '../../model/condition.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Effects } from '../conditions/grants.ts';
import { featsInItems } from '../gear/supernatural.ts';
import { listedWeapon } from '../gear/weapon-list.ts';
import { FEATS } from './feat-list.ts';
import type { Feat, Taken } from './feat.ts';

const BY_ID = new Map(FEATS.flatMap((feat) => [[feat.id, feat] as const, [idOf(feat.name), feat] as const]));

export const listedFeat = (id: string) => BY_ID.get(id);

/** A feat's name, with any choice after a colon or in brackets. */
const FEAT = /^([^:(：（]*)(?:[:：](.*)|[(（](.*)[)）])?$/;
/** The rank that a stat block puts after a name, or after a choice in brackets: "2", "x2", "×2" or "(2)". */
const RANK = /^(.*?\S)(?:\s+x?|\s*×\s*|\s*\(\s*[x×]?)([1-9]\d?)\s*\)?$/i;

interface ReadFeat extends Pick<Taken, 'choice' | 'chosen'> {
  feat: Feat;
  /** How many times it is taken. */
  ranks: number;
}

function readUnranked(written: string, ranks: number): ReadFeat | undefined {
  const [, name = '', afterColon, inBrackets] = FEAT.exec(written) ?? [];
  const feat = listedFeat(idOf(name.normalize('NFKC')));
  if (!feat) return undefined;
  const choice = (afterColon ?? inBrackets ?? '').trim();
  const plain = choice.normalize('NFKC');
  const isWeapon = feat.choice?.of === 'attack' || feat.choice?.of === 'exotic-weapon';
  const chosen = isWeapon
    ? [listedWeapon(idOf(plain))?.id ?? idOf(plain)]
    : plain.split(',').map(checkIdOf).filter(Boolean);
  return { feat, choice, chosen, ranks: Math.min(ranks, feat.stacks ?? 1) };
}

/** One of a sheet's feats, if it is listed. It may be `skill-focus:bluff`, or as someone typed it: "Skill Focus (Bluff)", "Defensive Roll 2". */
export const readFeat = memoizedByText((written): ReadFeat | undefined => {
  // After a colon, a number is part of the choice.
  const [, rest, ranks] = /^[^(]*:/.test(written) ? [] : (RANK.exec(written.normalize('NFKC').trim()) ?? []);
  return (rest === undefined ? undefined : readUnranked(rest, Number(ranks))) ?? readUnranked(written, 1);
});

export const ranksOf = (written: string) => readFeat(written)?.ranks ?? 1;

/** The same feat with the same choice has the same key, however it was written. */
export function featKey(written: string): string {
  const read = readFeat(written);
  if (!read) return written;
  const choice = read.feat.choice?.of === 'words' ? read.choice : read.chosen.join(',');
  return choice ? `${read.feat.id}:${choice}` : read.feat.id;
}

/** What a typed feat puts on a sheet: its key, once for each rank. */
export const featKeys = (written: string) => Array<string>(ranksOf(written)).fill(featKey(written));

/** "Skill Focus (Bluff)". One that is not listed reads as it was written. */
export function featName(written: string): string {
  const read = readFeat(written);
  if (!read) return written;
  const { feat, choice, chosen } = read;
  const nameOf = (id: string) => listedWeapon(id)?.name ?? checkName(id);
  const what = feat.choice?.of === 'words' ? choice : chosen.filter(Boolean).map(nameOf).join(', ');
  return what ? `${feat.name} (${what})` : feat.name;
}

/** What a circumstance is called: by its feat, if it comes of one. */
export const switchName = (id: string) => (readFeat(id) ? featName(id) : spaced(id));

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
    const times = Math.min(read.feat.stacks ?? 1, (taken.get(key)?.times ?? 0) + read.ranks);
    taken.set(key, { key, sheet, times, ...read });
  }
  return [...taken.values()];
}

export const effectsOf = (taken: TakenFeat): Effects =>
  typeof taken.feat.effects === 'function' ? taken.feat.effects(taken) : (taken.feat.effects ?? {});

const featsAndItems = (sheet: Sheet) => [...(sheet.feats ?? []), ...featsInItems(sheet)];

/** Most commands ask, and a sheet seldom changes. */
export const featsOnSheet = memoized((sheet: Sheet): readonly TakenFeat[] =>
  takenFeats(sheet, featsAndItems(sheet)),
);

/** A character's own feats, those of their items, and any that Conviction has lent them (V2). */
export const featsOf = ({ sheet, conditions }: Pick<Roller, 'sheet' | 'conditions'>) =>
  conditions.some(({ feat }) => feat)
    ? takenFeats(sheet, [...featsAndItems(sheet), ...conditions.flatMap(({ feat }) => feat ?? [])])
    : featsOnSheet(sheet);

export const hasFeat = (character: Pick<Roller, 'sheet' | 'conditions'>, id: string) =>
  featsOf(character).some(({ feat }) => feat.id === id);
