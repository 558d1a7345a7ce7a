import { signed } from '../../../shared/english.ts';
import {
  attackParts,
  carriedWeapons,
  conditionRules,
  damageBasis,
  damageParts,
  mayBeLethal,
  obstacleToWeapon,
  strikeWith,
  sum,
  threatOf,
  UNARMED,
  weaponsOf,
  type Command,
  type Roller,
  type TableView,
  type Weapon,
  type WholeView,
} from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';
import type { Option } from '../../ui/fields/index.ts';
import { gathered } from './grouping.ts';
import { obviousFoe } from './targets.ts';

export type AttackCommand = OfType<Command, 'Attack'>;

/** "+6 damage", or the condition that a harmless weapon gives. */
export const describeDamage = (character: Roller, weapon: Weapon | undefined, strike = strikeWith(weapon)) =>
  weapon?.rider?.harmless && weapon.rider.gives
    ? conditionRules(weapon.rider.gives.condition).name
    : `${signed(sum(damageParts(character, strike, damageBasis(character, weapon))))} damage`;

/** "+9 to hit · +6 damage · crit 19-20" */
export function describeWeapon(
  character: Roller,
  weapon: Weapon | undefined,
  strike = strikeWith(weapon),
): string {
  const threat = threatOf(character, strike);
  return [
    `${signed(sum(attackParts(character, strike)))} to hit`,
    describeDamage(character, weapon, strike),
    threat < 20 && !character.sheet.minion && `crit ${threat}-20`,
    strike.reach === 'ranged' && weapon?.range && `${weapon.range}\u00a0ft`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What a character fights with unless they say. A sheet that gives its own damage needs no weapon. */
export const usualWeapon = (character: Roller): Weapon | undefined =>
  carriedWeapons(character.sheet).find((weapon) => !obstacleToWeapon(character, weapon));

/** Each kind of weapon once, or for the unarmed just an attack that names none. Bare hands count only where they can kill. */
export function mainWeapons(character: Roller): (Weapon | undefined)[] {
  const all = gathered(weaponsOf(character), ({ id }) => id).map(([weapon]) => weapon);
  return all.length > 1
    ? all.filter((each) => each !== UNARMED || mayBeLethal(character, each))
    : [undefined];
}

export const weaponName = ({ sheet }: Roller, weapon: Weapon | undefined) =>
  weapon?.name ?? (sheet.damage === undefined && !sheet.minion ? 'Bare hands' : 'Usual attack');

export const freshAttack = (state: TableView, character: WholeView, weapon?: Weapon): AttackCommand => ({
  type: 'Attack',
  characterId: character.id,
  targetId: obviousFoe(state, character.id),
  lethal: mayBeLethal(character, weapon),
  weapon: weapon?.id,
  approach: character.at && !weapon?.ranged ? true : undefined,
});

/** A character's weapons as a control's options. The empty value is an attack that names none. */
export function weaponOptions(character: Roller): Option<string>[] {
  const options = new Map(weaponsOf(character).map(({ id, name }) => [id, { value: id, label: name }]));
  return [...options.values(), { value: '', label: 'None in particular' }];
}
