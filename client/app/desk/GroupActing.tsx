import { carriedWeapons, type WholeView } from '../../../shared/game/client.ts';
import { GroupRemedies } from '../../game/actions/GroupRemedies.tsx';
import { freshGroupAttack } from '../../game/attacks/groupAttack.ts';
import { describeWeapon } from '../../game/common/arms.ts';
import { useOpenForm } from '../../game/common/controls/useOpenForm.tsx';
import { gathered, groupName } from '../../game/common/grouping.ts';
import { whyHelpless } from '../../game/common/helpless.ts';
import { Tile } from '../../game/common/Tile.tsx';
import { TraitTexts, TraitTiles } from '../../game/feats/Traits.tsx';
import { promptsOf } from '../../game/rolls/Prompts.tsx';
import { useTable } from '../../table/index.ts';
import { useFresh, Button } from '../../ui/index.ts';

/** What a group does as one. Anything else is done from a member's own row. */
export function GroupActing({ members }: { members: WholeView[] }) {
  const { state } = useTable();
  const open = useOpenForm();
  useFresh();

  const able = members.filter((member) => !whyHelpless(member));
  const [first, ...others] = able;
  if (!first) return <p className="roster-acting hint">None of them can act.</p>;
  const weapons = gathered(carriedWeapons(first.sheet), ({ id }) => id).map(([weapon]) => weapon);
  const next = able.find(({ id }) => state.turn?.actionsLeft[id]?.includes('standard')) ?? first;
  return (
    <div className="roster-acting stack" role="group" aria-label={`Actions of ${groupName(members)}`}>
      {members.flatMap(promptsOf)}
      {state.combat?.order.includes(first.id) === false && (
        <Button
          variant="primary"
          icon="sword"
          onClick={() => open({ type: 'JoinCombat', characterIds: able.map(({ id }) => id) })}
        >
          Join the fight
        </Button>
      )}
      <GroupRemedies members={able} />
      <div className="stack tight">
        <span className="eyebrow">All attack</span>
        <div className="tiles">
          {(weapons.length > 0 ? weapons : [undefined]).map((weapon) => (
            <Tile
              key={weapon?.id ?? ''}
              verb="All attack with"
              name={weapon?.name ?? 'Usual attack'}
              detail={describeWeapon(first, weapon)}

              onClick={() => open(freshGroupAttack(state, [first, ...others], weapon))}
            />
          ))}
        </div>
      </div>
      <TraitTiles character={next} title={`Special attacks, by ${next.name}`} open={open} />
      <TraitTexts sheet={first.sheet} />
    </div>
  );
}
