import { capitalise, spaced, titled } from '../../../../shared/english.ts';
import {
  craftWords,
  withCount,
  type CarriedWeapon,
  featKeys,
  ROLES,
  type Sheet,
  type WholeView,
} from '../../../../shared/game/client.ts';
import { gathered } from '../grouping.ts';

/** The line under a name: "Adept 8 · Imperial Sorcery". */
export function rolesLine(character: WholeView): string {
  const { levels, philosophy, minion, background } = character.sheet;
  const roles = ROLES.filter((role) => levels[role])
    .sort((one, other) => (levels[other] ?? 0) - (levels[one] ?? 0))
    .map((role) => `${capitalise(role)} ${levels[role] ?? 0}`);
  return (
    [...roles, background && capitalise(background), philosophy && titled(philosophy), minion && 'Minion']
      .filter(Boolean)
      .join(' · ') || 'Level 1'
  );
}

/** Each feat, and how many times it was taken. */
export function countedFeats({ feats = [] }: Sheet): [string, number][] {
  const keys = feats.flatMap(featKeys);
  return [...new Set(keys)].map((key) => [key, keys.filter((each) => each === key).length]);
}

export const describeCraft = (weapon: CarriedWeapon) => capitalise(craftWords(weapon).join(', '));

export function gearOf({ armour, shield, armourMastercraft, shieldMastercraft, gear = [] }: Sheet): string[] {
  const worn = (name: string, mastercraft?: number) =>
    `${name}${mastercraft ? ` (mastercraft +${mastercraft})` : ''}`;
  return [
    armour && worn(`${spaced(armour)} armour`, armourMastercraft),
    shield && worn(`${shield} shield`, shieldMastercraft),
    ...gathered(gear, (written) => written).map((alike) => withCount(alike[0], alike.length)),
  ].filter((each) => each !== undefined);
}
