import { capitalise, counted, idOf, signed } from '../../../shared/english.ts';
import {
  addends,
  attackParts,
  bonusPartsOf,
  canDodge,
  canParry,
  carriedWeapons,
  checkName,
  CORE_LABELS,
  damageBasis,
  damageParts,
  defenseAgainst,
  defenseParts,
  hasTrait,
  isHelpless,
  kiSkillOf,
  levelOf,
  maxConvictionOf,
  partLabel,
  POWER_SAVES,
  powerBonusParts,
  powerRanksOf,
  reachOf,
  ROLES,
  saveDifficultyParts,
  sheetNow,
  skillsOf,
  speedOf,
  strikeWith,
  sum,
  wealthOf,
  workedOut,
  type Part,
  type Roller,
  type Save,
} from '../../../shared/game/client.ts';

/** A number on a sheet, and the sum behind it. */
export interface Total {
  name: string;
  /** For a narrow cell. */
  short?: string;
  value: string;
  working?: string;
}

/** "+5 (combat 2 + Str 3)" */
export const describeSum = (terms: readonly Part[], isBonus: boolean) =>
  `${isBonus && sum(terms) >= 0 ? '+' : ''}${workedOut({ labels: CORE_LABELS }, terms)}`;

function total(name: string, terms: readonly Part[], isBonus = true, more?: Partial<Total>): Total {
  const [first = ['base', 0], ...rest] = terms;
  const isTyped = idOf(partLabel(CORE_LABELS, first)) === idOf(name.replace(/^Base /, ''));
  const lead = isTyped ? 'typed' : partLabel(CORE_LABELS, first).replace(/.*: /, '');
  return {
    name,
    value: isBonus ? signed(sum(terms)) : `${sum(terms)}`,
    working: `${lead} ${first[1]}${addends({ labels: CORE_LABELS }, rest)}`,
    ...more,
  };
}

const SHORT: Partial<Record<Save, string>> = { toughness: 'Tough', fortitude: 'Fort' };

/** A Dodge or a Parry that cannot be used shows no number, since no attack would meet it. */
function guard(character: Roller, kind: 'dodge' | 'parry', isUsable: boolean): Total {
  const usual = total(capitalise(kind), defenseParts(character, kind), false);
  return isUsable
    ? usual
    : { name: usual.name, value: 'none', working: `it is ${usual.value} when it can be used` };
}

/** What a character meets blows and powers with. */
export const guardTotals = (character: Roller): Total[] => [
  total(
    'Defense',
    isHelpless(character) || character.sheet.minion
      ? defenseAgainst(character, { reach: 'melee' }).against
      : defenseParts(character, 'defense'),
    false,
  ),
  guard(character, 'dodge', canDodge(character)),
  hasTrait(character, 'no-parry')
    ? { name: 'Parry', value: 'none', working: 'it meets every blow with its Dodge' }
    : guard(character, 'parry', canParry(character)),
  ...(['toughness', ...POWER_SAVES] as const).map((save) =>
    total(capitalise(save), bonusPartsOf(character, save), true, { short: SHORT[save] }),
  ),
];

export function fightingTotals(character: Roller): Total[] {
  const strike = strikeWith(undefined);
  return [
    total('Attack', attackParts(character, strike)),
    total('Damage', damageParts(character, strike, damageBasis(character))),
    total('Maneuver', bonusPartsOf(character, 'maneuver')),
    total('Initiative', bonusPartsOf(character, 'initiative')),
    {
      name: 'Speed',
      value: `${speedOf(character)} ft`,
      working: `one move action, with any feats and conditions counted. Reach is ${reachOf(character.sheet)} ft`,
    },
    ...carriedWeapons(character.sheet).flatMap((weapon) => [
      total(weapon.name, attackParts(character, strikeWith(weapon))),
      total(
        `${weapon.name} damage`,
        damageParts(character, strikeWith(weapon), damageBasis(character, weapon)),
      ),
    ]),
  ];
}

export const skillTotals = (character: Roller): Total[] =>
  skillsOf(character.sheet).map((skill) => total(checkName(skill), bonusPartsOf(character, skill)));

export function otherTotals(character: Roller): Total[] {
  const { sheet } = character;
  const [ranks, level] = [powerRanksOf(sheet), levelOf(sheet)];
  const casting = [
    {
      name: 'Power ranks',
      value: `${ranks}`,
      working:
        sheet.powerRanks === undefined
          ? 'an adept’s level + 3, or half a generalist’s + 3'
          : `typed ${ranks}`,
    },
    total('Power bonus', powerBonusParts(sheetNow(character), ranks)),
    total('Save Difficulty', saveDifficultyParts(sheetNow(character), ranks), false),
    total('Resilience', bonusPartsOf(character, 'resilience')),
  ];
  return [
    {
      name: 'Level',
      value: `${level}`,
      working:
        ROLES.flatMap((role) => (sheet.levels[role] ? `${role} ${sheet.levels[role]}` : [])).join(' + ') ||
        'at least 1',
    },
    ...(ranks > 0 ? casting : []),
    {
      name: 'Conviction',
      value: `${maxConvictionOf(sheet)}`,
      working: '3, and 1 more at each odd level after the first',
    },
    {
      name: 'Wealth',
      value: `${wealthOf(sheet)}`,
      working:
        sheet.wealth === undefined ? '5 + Cha, and any feats' : 'as it stands after buying and earning',
    },
    {
      name: 'Ki skill',
      value: `${kiSkillOf(sheet)}%`,
      working: `50 + 10 for each of ${counted(level, 'level')}`,
    },
  ];
}

export const allTotals = (character: Roller) =>
  [guardTotals, fightingTotals, skillTotals, otherTotals].map((of) => of(character));
