import { rule, type Refusal } from '../../../engine/index.ts';
import { titled } from '../../../english.ts';
import type { Character } from '../../model/character.ts';
import type { Play } from '../../rules/play/play.ts';
import { findWeapon, obstacleToWeapon } from '../../rules/totals/strikes.ts';
import { listedWeapon, type Weapon } from '../../content/gear/weapon-list.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';

/** The weapon that a command names, if it is at hand. `force` lends any listed one. */
export function weaponAtHand(
  play: Play,
  character: Character,
  id: string | undefined,
): { weapon?: Weapon } | Refusal {
  if (id === undefined) return {};
  const weapon = findWeapon(character, id) ?? (play.forced ? listedWeapon(id) : undefined);
  if (!weapon)
    return rule`${character} has no weapon called ${listedWeapon(id)?.name ?? titled(id)}. Add it to the sheet first.`;
  const obstacle = play.forced ? undefined : obstacleToWeapon(character, weapon);
  if (obstacle === 'dropped')
    return rule`${character} has dropped the ${weapon.name}. Picking it up is a move action.`;
  return obstacle ? rule`The ${weapon.name} needs reloading first.` : { weapon };
}

export function fire(play: Play, characterId: string, weapon?: Weapon): void {
  if (weapon?.reload)
    giveCondition(play, characterId, { key: 'fired', detail: weapon.name, weapon: weapon.id, ends: 'scene' });
}
