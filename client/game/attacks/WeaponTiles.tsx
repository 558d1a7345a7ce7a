import { capitalise } from '../../../shared/english.ts';
import { findWeapon, obstacleToWeapon } from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';
import { describeWeapon, freshAttack, mainWeapons, weaponName } from '../common/arms.ts';
import { Again } from '../common/controls/Again.tsx';
import { useLast } from '../common/controls/lastActions.ts';
import type { Actor } from '../common/controls/useActor.ts';
import { whyHelpless } from '../common/helpless.ts';
import { Tile } from '../common/Tile.tsx';

/** One tile for each weapon. Bare hands get one only where they are someone's best or only weapon. */
export function WeaponTiles({ actor }: { actor: Actor }) {
  const { state } = useTable();
  const { character, open } = actor;
  const { sheet } = character;
  const last = useLast('Attack', character.id);
  const weapons = mainWeapons(character).filter((weapon) => weapon ?? !sheet.powers?.length);
  const target = last && state.characters[last.targetId];
  const lastWeapon = last?.weapon === undefined ? undefined : findWeapon(character, last.weapon);
  const mayRepeat =
    target?.conscious &&
    !whyHelpless(character) &&
    (lastWeapon ? !obstacleToWeapon(character, lastWeapon) : last?.weapon === undefined);
  if (weapons.length === 0 && !mayRepeat) return null;
  return (
    <div className="stack tight" role="group" aria-label="Weapons">
      <span className="eyebrow">Weapons</span>
      {last && mayRepeat && (
        <Again actor={actor} command={last}>
          {lastWeapon?.name ?? 'attack'} on {target.name}
        </Again>
      )}
      <div className="tiles">
        {weapons.map((weapon) => {
          const obstacle = whyHelpless(character) ?? (weapon && obstacleToWeapon(character, weapon));
          return (
            <Tile
              key={weapon?.id ?? ''}
              verb="Attack with"
              name={weaponName(character, weapon)}
              detail={describeWeapon(character, weapon)}
              obstacle={obstacle && capitalise(obstacle)}
              onClick={() => open(freshAttack(state, character, weapon))}
            />
          );
        })}
      </div>
    </div>
  );
}
