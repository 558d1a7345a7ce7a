import { splitNumber } from '../../../shared/names.ts';
import type { CharacterView } from '../../connection/index.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { countUp, groupName, type Group } from '../../game/common/grouping.ts';
import { nearestFirst } from '../../game/common/targets.ts';
import { isActing } from '../../game/common/waiting.ts';
import { usePressed, useTable } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';
import { Troubles } from '../card/Troubles.tsx';
import { useWhoActs } from './useWhoActs.ts';

/** One character, or a crowd. Pressing a crowd picks the nearest of it who is up. */
export function PartyTile({ members }: { members: Group<CharacterView> }) {
  const { state } = useTable();
  const { pressedId, press } = usePressed();
  const [actor] = useWhoActs();
  const up = members.filter(({ conscious }) => conscious);
  const [nearest = members[0]] = nearestFirst(actor, up);
  const isCrowd = members.length > 1;
  const name = groupName(members);
  const isPressed = members.some(({ id }) => id === pressedId);
  const acts = members.some(({ id }) => isActing(state, id));
  return (
    <li aria-label={name}>
      <button
        type="button"
        className={classes('party-tile', acts && 'acting', up.length === 0 && 'fallen')}
        aria-expanded={isPressed}
        onClick={() => press(isPressed ? undefined : nearest.id)}
      >
        <Portrait
          character={isCrowd ? { ...nearest, name: splitNumber(nearest.name)[0] } : nearest}
          characters={state.characters}
        />
        <span>
          <b className="story">{name}</b> {acts && <span className="visually-hidden">acting</span>}{' '}
          <small>
            {isCrowd && <span>{countUp(members)}</span>} <Troubles members={members} />
          </small>
        </span>
      </button>
    </li>
  );
}
