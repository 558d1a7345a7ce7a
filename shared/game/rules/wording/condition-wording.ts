import { capitalise, counted, listed, signed } from '../../../english.ts';
import { own } from '../../../own.ts';
import { readFeat } from '../../content/feats/find-feat.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { checkName } from '../../model/checks.ts';
import type { Condition } from '../../model/condition.ts';
import { ABILITIES } from '../../model/terms.ts';
import { HINDRANCES } from '../../model/traits.ts';

/** The numbers that a made-up condition can change, by their tags. Any save, ability check or skill can be named too. */
export const MODIFIABLE = {
  attack: 'attacks',
  maneuver: 'maneuvers',
  damage: 'damage',
  defense: 'Defense',
  dodge: 'Dodge',
  parry: 'Parry',
  saves: 'saves',
  checks: 'checks',
  skills: 'skills',
  initiative: 'initiative',
  power: 'power checks',
  resilience: 'Resilience',
  'str-score': 'Str',
  'dex-score': 'Dex',
  'con-score': 'Con',
  'int-score': 'Int',
  'wis-score': 'Wis',
  'cha-score': 'Cha',
};

const isAbility = (tag: string) => ABILITIES.some((ability) => ability === tag);

const OTHER_TAGS = {
  'melee-damage': 'melee damage',
  'ranged-attack': 'ranged attacks',
  'fist-damage': 'unarmed damage',
  'damage:psychic-weapon': 'its damage',
  sprint: 'gaining ground in a chase',
  'poison-check': 'stand for a save',
};

export const tagName = (tag: string) =>
  own(MODIFIABLE, tag) ?? own(OTHER_TAGS, tag) ?? `${checkName(tag)}${isAbility(tag) ? ' checks' : ''}`;

type Worded = Partial<Condition> & Pick<Condition, 'key'>;

/** "Prone", "Disarmed (Rapier)", or a made-up one's own name. */
export function conditionName({ key, detail }: Worded): string {
  const { name, isUnnamed } = conditionRules(key);
  if (detail === undefined) return name;
  return isUnnamed ? detail : `${name} (${detail})`;
}

/** What a condition carries of its own, such as "+2 to attacks". */
export function ownEffects({ modifiers = [], traits = [] }: Worded): string {
  return listed([
    ...modifiers.map(({ amount, on }) => `${signed(amount)} to ${listed(on.map(tagName))}`),
    ...traits.flatMap((trait) => own(HINDRANCES, trait) ?? []),
  ]);
}

/** All that a condition does, in sentences. */
export function conditionText(condition: Worded): string {
  const own = ownEffects(condition);
  const lent = condition.feat === undefined ? undefined : readFeat(condition.feat)?.feat.text;
  return [own && `${capitalise(own)}.`, conditionRules(condition.key).text, lent].filter(Boolean).join(' ');
}

/** "2 hours and 10 minutes", for a count of rounds. What is less than its second unit is left out. */
export function inTime(rounds: number): string {
  const all = Object.entries({ day: 14_400, hour: 600, minute: 10, round: 1 }).map(
    ([unit, size], index, units) => ({
      unit,
      count: Math.floor((rounds % (units[index - 1]?.[1] ?? Infinity)) / size),
    }),
  );
  const told = all.slice(all.findIndex(({ count }) => count > 0)).slice(0, 2);
  return listed(told.flatMap(({ unit, count }) => (count > 0 ? counted(count, unit) : [])));
}

/** "until Kana's next turn". `rounds` is how many are left. */
export function conditionEnd(
  { ends, turnOf, usedBy }: Worded,
  rounds: number,
  nameOf: (id?: string) => string,
): string {
  if (usedBy && ends === 'scene') return 'until it is used';
  switch (ends) {
    case 'rounds':
      return rounds > 0 ? `for ${counted(rounds, 'round')}` : 'until later this round';
    case 'turn':
      return `until ${nameOf(turnOf)}'s next turn`;
    case 'turn-end':
      return `${usedBy ? 'until it is used, or ' : ''}through ${nameOf(turnOf)}'s ${rounds > 0 ? 'next ' : ''}turn`;
    case 'power':
      return 'while the power lasts';
    case 'scene':
      return 'for the scene';
    default:
      return 'until it is ended';
  }
}
