import { Portrait } from '../../features/pictures/Portrait.tsx';
import type { Group } from '../../game/common/grouping.ts';
import { isActing } from '../../game/common/waiting.ts';
import type { CharacterView } from '../../connection/index.ts';
import { useTable } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';
import { Troubles } from '../card/Troubles.tsx';
import { kindName, turnRows } from './turnRows.ts';

function Row({ members }: { members: Group<CharacterView> }) {
  const { state } = useTable();
  const [first] = members;
  const name = members.length > 1 ? kindName(first) : first.name;
  return (
    <li
      className={classes('line', `side-${first.side}`, !first.conscious && 'fallen')}
      aria-current={members.some(({ id }) => isActing(state, id)) || undefined}
    >
      <Portrait character={{ ...first, name }} characters={state.characters} size="small" />
      <div className="grow">
        <b className="story cut-short">{name}</b>
        {first.kind === 'npc' && (
          <p className="overlay-troubles cut-short">
            <Troubles members={members} />
          </p>
        )}
      </div>
      {members.length > 1 && <b>×{members.length}</b>}
    </li>
  );
}

export function TurnsSource() {
  const { state } = useTable();
  if (!state.combat) return null;
  const { rows, more, down } = turnRows(state);
  const rest = [more > 0 && `${more} more`, down > 0 && `${down} down`].filter(Boolean).join(' · ');
  return (
    <section className="overlay-turns" aria-label="Turn order">
      <h2>{state.turn?.isSurpriseRound ? 'Surprise round' : `Round ${state.combat.round}`}</h2>
      <ol>
        {rows.map((members) => (
          <Row key={members[0].id} members={members} />
        ))}
      </ol>
      {rest && <p className="overlay-rest">{rest}</p>}
    </section>
  );
}
