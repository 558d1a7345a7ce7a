import { capitalise, counted, spaced, titled } from '../../../english.ts';
import { own } from '../../../own.ts';
import { FEATS } from '../../content/feats/feat-list.ts';
import { checkName, isSkill, joinCheck } from '../../model/checks.ts';
import type { Detail, Part, Roll } from '../../model/roll.ts';
import { ABILITIES, PHILOSOPHIES, SAVES } from '../../model/terms.ts';
import { DEFENSES } from '../totals/defense.ts';

/** Events hold keys, and these give the words. A key with no entry reads as itself, with spaces for hyphens. */
export interface Labels {
  /** The terms of a sum. */
  parts?: Record<string, string | ((detail: Detail) => string)>;
  /** A kind of roll that only one topic makes. */
  kinds?: Record<string, string>;
  /** A roll with a `purpose`, given what its kind alone would be called. */
  rolls?: Record<string, string | ((plain: string, detail: Detail) => string)>;
}

export const CORE_LABELS = {
  parts: {
    ...Object.fromEntries(
      [...ABILITIES, ...SAVES, ...DEFENSES, 'wealth'].map((key) => [key, capitalise(key)]),
    ),
    ...Object.fromEntries(DEFENSES.map((key) => [`${key}-base`, `${capitalise(key)}: base`])),
    ...Object.fromEntries(PHILOSOPHIES.map((key) => [key, titled(key)])),
    ...Object.fromEntries(FEATS.map(({ id, name }) => [id, name])),
    'made-up': String,
    stunt: (skill) => `${checkName(String(skill))} stunt`,
    opposed: 'their roll',
    'makers-bonus': 'maker’s bonus',
    'half-makers-bonus': 'half the maker’s bonus',
    'half-ranks': (ranks) => counted(Number(ranks), 'rank'),
    // For an upgraded entry whose words have no key.
    words: String,
  },
} satisfies Labels;

const KIND_LABELS: Record<string, string> = {
  ...Object.fromEntries(SAVES.map((save) => [save, `${capitalise(save)} save`])),
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, `${capitalise(ability)} check`])),
  concentration: 'Concentration roll',
  combat: 'combat check',
  buying: 'Wealth check',
  concealment: 'roll to find the mark',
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
  { kind, specialty, purpose, detail = '' }: Pick<Roll, 'kind' | 'specialty' | 'purpose' | 'detail'>,
): string {
  const plain =
    own(KIND_LABELS, kind) ??
    own(labels.kinds ?? {}, kind) ??
    (isSkill(kind) ? `${checkName(joinCheck({ kind, specialty }))} check` : kind);
  const label =
    purpose === undefined ? plain : (own(labels.rolls ?? {}, purpose) ?? `${plain} to ${spaced(purpose)}`);
  return typeof label === 'string' ? label : label(plain, detail);
}
