import type { Character } from './character.ts';
import { abilityPart, attackOf, concentrationParts, initiativeOf, saveOf } from './numbers.ts';
import { DIE_NAMES, parts, ROLL_KINDS, type DieName, type Part, type Roll, type RollKind } from './roll.ts';
import type { Sheet } from './sheet.ts';
import { SAVES, type Save } from './terms.ts';
import { fatiguePenalty } from './tracks.ts';
import { philosophyOf } from './traits.ts';

/** Something about a character that changes some of their rolls. */
export interface Modifier {
  key: string;
  amount: number;
  on: readonly RollKind[];
  /** It adds to the Difficulty, and not to the roll. */
  ofDifficulty?: boolean;
}

/** A modifier that lasts until the first roll that it applies to, or else to the end of the scene. */
export interface Condition extends Modifier {
  id: string;
}

const D20_KINDS = ROLL_KINDS.filter((kind) => kind !== 'invention');

/** F1: Str, Dex, and the rolls that rest on them. */
const PHYSICAL_KINDS: RollKind[] = ['str', 'dex', 'reflex', 'initiative', 'attack'];

/** Every source of modifiers, in the order in which a sum lists them. */
const modifiersOf = ({ sheet, fatigue, damage, conditions }: Character): Modifier[] => [
  { key: 'resilient', amount: sheet.resilienceBonus ?? 0, on: ['resilience'] },
  ...(philosophyOf(sheet).modifiers ?? []),
  { key: fatigue, amount: fatiguePenalty(fatigue), on: PHYSICAL_KINDS },
  { key: 'disabled', amount: damage.disabled ? -2 : 0, on: D20_KINDS },
  ...conditions,
];

const isSave = (kind: RollKind): kind is Save => SAVES.some((save) => save === kind);

/** What the sheet itself gives to a kind of roll. */
function sheetParts(sheet: Sheet, kind: RollKind): Part[] {
  if (isSave(kind)) return [[kind, saveOf(sheet, kind)]];
  if (kind === 'attack') return [[kind, attackOf(sheet)]];
  if (kind === 'initiative') return [[kind, initiativeOf(sheet)]];
  if (kind === 'concentration') return concentrationParts(sheet);
  if (kind === 'resilience') return [abilityPart(sheet, 'wis')];
  // These rest on the ranks of one cast, or on a chance, which the roll's own topic gives.
  return kind === 'power' || kind === 'invention' ? [] : [abilityPart(sheet, kind)];
}

export function dieOf(kind: RollKind): DieName {
  if (kind === 'invention') return 'percentile';
  return DIE_NAMES.find((name) => name === kind) ?? (isSave(kind) ? 'save' : 'check');
}

/** `bonus` is what this one roll adds, such as a modifier that a player typed. */
export type RollRequest = Pick<Roll, 'kind' | 'against'> & Partial<Omit<Roll, 'characterId'>>;

/** The one way to make a roll, so that none escapes a modifier. */
export function rollOf(character: Character, request: RollRequest): Roll {
  const { kind, name = dieOf(kind), purpose, detail, bonus = [], against, sourceId } = request;
  const { id: characterId, sheet } = character;
  const applying = modifiersOf(character).filter(({ amount, on }) => amount !== 0 && on.includes(kind));
  const partsOf = (ofDifficulty: boolean) =>
    applying
      .filter((each) => (each.ofDifficulty ?? false) === ofDifficulty)
      .map(({ key, amount }): Part => [key, amount]);

  return {
    characterId,
    kind,
    name,
    purpose,
    detail,
    bonus: parts(...sheetParts(sheet, kind), ...bonus, ...partsOf(false)),
    against: against && [...against, ...partsOf(true)],
    targetId: request.targetId ?? (isSave(kind) ? characterId : undefined),
    sourceId,
  };
}
