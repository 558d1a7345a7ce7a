import { useState } from 'react';
import { splitNumber } from '../../../shared/names.ts';
import type { WholeView } from '../../connection/index.ts';
import { countUp, groupName, type Group } from '../../game/common/grouping.ts';
import { isActing } from '../../game/common/waiting.ts';
import { useTable } from '../../table/index.ts';
import { Button, classes, IconButton } from '../../ui/index.ts';
import { GroupBadges } from '../card/GroupBadges.tsx';
import { GroupActing } from './GroupActing.tsx';
import { Notes } from './Notes.tsx';
import { Numbers } from './Numbers.tsx';
import { RosterRow } from './RosterRow.tsx';
import { RowName, type Ticks } from './RowName.tsx';
import { useOpenWhenDue } from './useOpenWhenDue.ts';

/** A group of minions as one row, which opens to a row for each. */
export function GroupRow({ members, selected, onTick }: Ticks & { members: Group<WholeView> }) {
  const { state, canAct } = useTable();
  const ids = members.map(({ id }) => id);
  const name = groupName(members);
  const typical = members.find(({ conscious }) => conscious) ?? members[0];
  const acting = ids.some((id) => isActing(state, id));
  const initiative = state.turn?.initiative[typical.id];
  const ticked = ids.filter((id) => selected.includes(id)).length;
  const [hasControls, toggleControls, row] = useOpenWhenDue(acting);
  const [isOpen, setOpen] = useState(false);

  return (
    <li
      ref={row}
      className={classes('roster-row', acting && 'acting', ticked === ids.length && 'selected')}
      aria-label={name}
    >
      <RowName
        character={{ ...typical, name: splitNumber(typical.name)[0] }}
        name={name}
        ids={ids}
        ticks={{ selected, onTick }}
      >
        <b className="story">
          {name}, {countUp(members)}
        </b>{' '}
        {initiative !== undefined && <small>initiative {initiative}</small>}
      </RowName>
      <Numbers character={typical} />
      <div className="roster-tracks roster-tally" aria-hidden="true">
        {members.map((member, index) => (
          <span key={member.id} className={classes('track-box', !member.conscious && 'filled')}>
            {splitNumber(member.name)[1] ?? index + 1}
          </span>
        ))}
      </div>
      <div className="roster-buttons">
        {canAct && (
          <Button small aria-label={`Act for ${name}`} aria-expanded={hasControls} onClick={toggleControls}>
            Act
          </Button>
        )}
        <IconButton
          small
          icon={isOpen ? 'down' : 'next'}
          label={`Show each of ${name}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      <div className="roster-conditions badges">
        <GroupBadges members={members} />
        <Notes notes={typical.sheet.notes} />
      </div>
      {canAct && hasControls && <GroupActing members={members} />}
      {isOpen && (
        <ul className="roster-members" aria-label={`Each of ${name}`}>
          {members.map((member) => (
            <RosterRow key={member.id} character={member} isMember selected={selected} onTick={onTick} />
          ))}
        </ul>
      )}
    </li>
  );
}
