import { capitalise, counted, listed, signed, spaced, titled } from '../../english.ts';
import { own } from '../../own.ts';
import type { Modifier } from './modifiers.ts';
import type { Detail, Part, Roll } from './roll.ts';
import { ABILITIES, SAVES } from './terms.ts';
import { ADEPT_FEATS, PHILOSOPHIES } from './traits.ts';

/** Events hold keys, and these give the words. A key with no entry reads as itself, with spaces for hyphens. */
export interface Labels {
  /** The terms of a sum. */
  parts?: Record<string, string | ((detail: Detail) => string)>;
  /** A roll with a `purpose`, given what its kind alone would be called. */
  rolls?: Record<string, string | ((plain: string, detail: Detail) => string)>;
}

export const CORE_LABELS = {
  parts: {
    ...Object.fromEntries(
      [...ABILITIES, ...SAVES, 'defense', 'resilient'].map((key) => [key, capitalise(key)]),
    ),
    ...Object.fromEntries([...ADEPT_FEATS, ...PHILOSOPHIES].map((key) => [key, titled(key)])),
    'half-ranks': (ranks) => counted(Number(ranks), 'rank'),
    // For an upgraded entry whose words have no key.
    words: String,
  },
} satisfies Labels;

const KIND_LABELS: Record<string, string> = {
  ...Object.fromEntries(SAVES.map((save) => [save, `${capitalise(save)} save`])),
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, `${capitalise(ability)} check`])),
  concentration: 'Concentration roll',
  resilience: 'Resilience roll',
  power: 'power check',
  invention: 'Ki invention',
};

export function partLabel(labels: Labels, [key, , detail = '']: Part): string {
  const label = own(labels.parts ?? {}, key) ?? spaced(key);
  return typeof label === 'string' ? label : label(detail);
}

export function rollLabel(
  labels: Labels,
  { kind, purpose, detail = '' }: Pick<Roll, 'kind' | 'purpose' | 'detail'>,
): string {
  const plain = own(KIND_LABELS, kind) ?? kind;
  const label =
    purpose === undefined ? plain : (own(labels.rolls ?? {}, purpose) ?? `${plain} to ${spaced(purpose)}`);
  return typeof label === 'string' ? label : label(plain, detail);
}

/** "+2 on the next Str check (aid)" */
export function conditionLabel(labels: Labels, { key, amount, on, ofDifficulty }: Modifier): string {
  const rolls = listed(
    on.map((kind) => rollLabel(labels, { kind })),
    'or',
  );
  return `${signed(amount)} ${ofDifficulty ? 'to the Difficulty of' : 'on'} the next ${rolls} (${partLabel(labels, [key, amount])})`;
}
