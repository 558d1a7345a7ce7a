import {
  isWhole,
  mayBeLethal,
  obstacleToWeapon,
  type CharacterView,
  type Weapon,
  type WholeView,
} from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { describeDamage, freshAttack, mainWeapons, weaponName } from '../common/arms.ts';
import { useLast } from '../common/controls/lastActions.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { feetBetween, isOutOfReach } from '../common/targets.ts';
import { BlowRow } from './BlowRow.tsx';
import { freshGroupAttack } from './groupAttack.ts';

/** A row for each of a character's weapons. One that was last used to subdue is used so again. */
export function WeaponBlows({ attacker, target }: { attacker: WholeView; target: CharacterView }) {
  const { state } = useTable();
  const last = useLast('Attack', attacker.id);
  const weapons = mainWeapons(attacker);
  const isReady = (weapon: Weapon | undefined) => !weapon || !obstacleToWeapon(attacker, weapon);
  // Someone who has dropped or fired all that they carry still has their hands.
  return (weapons.some(isReady) ? weapons : [...weapons, undefined]).map((weapon) => {
    const fresh = { ...freshAttack(state, attacker, weapon), targetId: target.id };
    const wasGentle = last?.lethal === false && last.weapon === weapon?.id;
    const command = { ...fresh, lethal: mayBeLethal(attacker, weapon) && !wasGentle };
    const closesIn = !weapon?.ranged && isOutOfReach(state, attacker, target, weapon);
    const inPlace = { ...command, approach: undefined };
    return (
      <BlowRow
        key={weapon?.id ?? ''}
        name={weaponName(attacker, weapon)}
        effect={describeDamage(attacker, weapon)}
        command={command}
        otherWays={
          closesIn
            ? {
                Charge: { ...inPlace, charge: true },
                ...(weapon?.range && { Throw: { ...inPlace, thrown: true } }),
              }
            : {}
        }
      />
    );
  });
}

/** W3: of someone whom their hero controls, a player knows the weapons only by name. */
function orderedWeapons({ control }: CharacterView) {
  return control?.weapons.length ? control.weapons : [{ id: undefined, name: 'Usual attack', lethal: true }];
}

export function OrderedBlows({ attacker, target }: { attacker: CharacterView; target: CharacterView }) {
  const { state } = useTable();
  const isFar = (feetBetween(state, attacker, target) ?? 0) > (attacker.control?.reach ?? Infinity);
  return orderedWeapons(attacker).map(({ id: weapon, name, lethal }) => {
    const command = {
      type: 'Attack',
      characterId: attacker.id,
      targetId: target.id,
      weapon,
      lethal,
    } as const;
    return (
      <BlowRow
        key={weapon ?? ''}
        name={name}
        command={{ ...command, approach: attacker.at && true }}
        otherWays={isFar ? { Charge: { ...command, charge: true } } : {}}
      />
    );
  });
}

/** A whole group's turn, spent on one target. */
export function GroupBlows({ attackers, target }: { attackers: CharacterView[]; target: CharacterView }) {
  const { state } = useTable();
  const open = useOpenForm();
  const [first] = attackers;
  if (!first) return null;
  const [whole, ...others] = attackers.filter(isWhole);
  const weapons = whole
    ? mainWeapons(whole).map((weapon) => ({
        id: weapon?.id,
        name: weaponName(whole, weapon),
        lethal: mayBeLethal(whole, weapon),
      }))
    : orderedWeapons(first);
  return (
    <>
      {weapons.map(({ id: weapon, name, lethal }) => (
        <BlowRow
          key={weapon ?? ''}
          name={name}
          command={{
            type: 'GroupAttack',
            characterIds: attackers.map(({ id }) => id),
            targets: [{ characterId: target.id }],
            weapon,
            lethal,
          }}
        />
      ))}
      {whole && (
        <Button
          small
          icon="people"
          onClick={() => open(freshGroupAttack(state, [whole, ...others], mainWeapons(whole)[0]))}
        >
          Spread the attacks…
        </Button>
      )}
    </>
  );
}
