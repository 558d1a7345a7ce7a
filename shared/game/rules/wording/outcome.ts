// The words that headlines are made of. Each topic says what came of its events, and these put like results together.
import { seenAmong, type Viewpoint } from '../../../engine/index.ts';
import { capitalise, listed } from '../../../english.ts';
import { agreeing, inShort } from './groups.ts';

/** What a headline should fit in. A lesser part is left out rather than go past it. */
export const HEADLINE_LENGTH = 90;

/** How much a result matters, least first. Of all that befalls one character, only what matters most is told. */
export const WEIGHTS = [
  'missed',
  'touched',
  'withstood',
  'tired',
  'affected',
  'stopped',
  'changed',
  'hurt',
  'grave',
  'down',
  'dead',
] as const;
export type Weight = (typeof WEIGHTS)[number];

/** What came of an event for one character. It needs `is`, `does` or both. */
export interface Result {
  characterId: string;
  weight: Weight;
  /** Which is the worse, of two with the same weight. */
  degree?: number;
  /** With them as the subject: "is dying". */
  is?: string;
  /** With whoever did it as the subject, and % for them: "cuts down %". */
  does?: string;
  /** It is a blow, which a map can show, and this is whether it struck. */
  struck?: boolean;
}

export const rankOf = (weight: Weight) => WEIGHTS.indexOf(weight);

export const atLeast = (least: Weight, results: readonly Result[]) =>
  results.filter(({ weight }) => rankOf(weight) >= rankOf(least));

const byWeight = (one: Result, other: Result) =>
  rankOf(other.weight) - rankOf(one.weight) || (other.degree ?? 0) - (one.degree ?? 0);

/** One for each character, with what matters most first. Of equals, the later stands. */
export function weightiest(results: readonly Result[]): Result[] {
  const each = new Map<string, Result>();
  for (const result of results)
    if (byWeight(result, each.get(result.characterId) ?? result) <= 0) each.set(result.characterId, result);
  return [...each.values()].sort(byWeight);
}

export const namesOf = (viewpoint: Viewpoint, ids: readonly string[]) =>
  inShort(ids.map((id) => viewpoint.name(id)));

/** "Four marines flee", to open a sentence with. */
export const allDo = (viewpoint: Viewpoint, ids: readonly string[], predicate: string) =>
  `${openingWith(viewpoint, ids)} ${agreeing(new Set(ids).size, predicate)}`;

/** Someone's own name keeps its case. */
export function openingWith(viewpoint: Viewpoint, ids: readonly string[]): string {
  const names = namesOf(viewpoint, ids);
  return ids.some((id) => names.startsWith(viewpoint.name(id))) ? names : capitalise(names);
}

/** Those with the same result, together. */
function alike(results: readonly Result[]): (Result & { ids: string[] })[] {
  const groups = new Map<string, Result & { ids: string[] }>();
  for (const result of weightiest(results)) {
    const key = `${result.is} ${result.does}`;
    if (!groups.get(key)?.ids.push(result.characterId))
      groups.set(key, { ids: [result.characterId], ...result });
  }
  return [...groups.values()];
}

/** The line with as many of the parts as fit, and always the first. */
export function fitted<Part>(
  parts: readonly Part[],
  write: (parts: Part[]) => string,
  room = HEADLINE_LENGTH,
) {
  let count = 1;
  while (count < parts.length && write(parts.slice(0, count + 1)).length <= room) count++;
  return write(parts.slice(0, count));
}

/** "Two apes are dying. Kana is bruised." */
export function whatBefell(viewpoint: Viewpoint, results: readonly Result[]): string | undefined {
  const told = alike(results.filter(({ is }) => is)).map(
    ({ ids, is = '' }) => `${allDo(viewpoint, ids, is)}.`,
  );
  return fitted(told, (sentences) => sentences.join(' ')) || undefined;
}

export interface Deed {
  /** Those who do it. */
  ids: readonly string[];
  /** Who they are, to open a sentence with. */
  who: string;
  /** What they set out to do, for when no result says it: "casts Sleep on two apes". */
  tries: string;
  /** What does it for them, such as a power. */
  means?: string;
}

/** It leaves room for a cry such as "Natural 20!". */
const DEED_LENGTH = HEADLINE_LENGTH - 12;

const isSetback = ({ weight }: Result) => ['missed', 'withstood', 'tired', 'stopped'].includes(weight);

const bySetback = (one: Result, other: Result) => Number(isSetback(one)) - Number(isSetback(other));

/** A deed by what came of it: "Kana's Fire cuts down two apes, but Goran resists." */
export function whatCameOf(viewpoint: Viewpoint, deed: Deed, results: readonly Result[]): string {
  const isOwn = ({ characterId }: Result) => deed.ids.includes(characterId);
  const whose = seenAmong(viewpoint, deed.ids).length > 0 ? `${deed.who}'s ` : '';
  const groups = [
    // What worked on some goes before what failed on others.
    ...alike(results.filter((result) => !isOwn(result))).sort(bySetback),
    // A doer's stances and the like go without saying.
    ...alike(
      results.filter((each) => isOwn(each) && each.is && !['changed', 'withstood'].includes(each.weight)),
    ),
  ];
  // That they fall matters more than anything that they did to a second target.
  const [first, ...rest] = groups;
  rest.sort(byWeight);

  function write(told: typeof groups): string {
    const done = told.filter((group) => group.does && !isOwn(group));
    const subject = deed.means && done.length > 0 ? `${whose}${deed.means}` : deed.who;
    const verbs = done.map(({ does = '', ids }) => does.replace('%', () => namesOf(viewpoint, ids)));
    const count = subject === deed.who ? deed.ids.length : 1;
    const clauses = told
      .filter((group) => !done.includes(group))
      .map((group, index, all) => {
        const isSubject = index === 0 && subject === deed.who && isOwn(group) && deed.ids.length === 1;
        const whom = isSubject ? '' : `${namesOf(viewpoint, group.ids)} `;
        const isBut = index === 0 && isSetback(group) && group.weight !== 'tired';
        const link = isBut ? 'but ' : isSubject || index === all.length - 1 ? 'and ' : '';
        return `, ${link}${whom}${agreeing(group.ids.length, group.is ?? '')}`;
      });
    const did = listed((verbs.length > 0 ? verbs : [deed.tries]).map((verb) => agreeing(count, verb)));
    return `${subject} ${did}${clauses.join('')}.`;
  }
  return fitted(first ? [first, ...rest] : [], write, DEED_LENGTH);
}
