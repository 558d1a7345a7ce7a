import type { Command } from '../../../shared/game/client.ts';
import { useTable } from '../../table/context.ts';
import { nameOf } from '../../table/names.ts';
import { SendRefusal } from '../../table/SendRefusal.tsx';
import { useCommand } from '../../table/useCommand.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Menu } from '../../ui/Menu.tsx';
import { blankChase, BLANKS } from './blanks.ts';
import { useOpenGmForm } from './useOpenGmForm.tsx';

/** With no one ticked, each form starts by asking who. The ticks go once their action is done. */
export function SelectionBar({ selected, onClear }: { selected: string[]; onClear: () => void }) {
  const { state } = useTable();
  const sender = useCommand();
  const open = useOpenGmForm(onClear);
  const npcs = selected.filter((id) => state.characters[id]?.kind === 'npc');
  const hidden = npcs.filter((id) => state.hidden.includes(id));
  const revealed = npcs.filter((id) => !hidden.includes(id));
  const fighting = selected.filter((id) => state.combat?.order.includes(id));
  const idle = selected.filter((id) => !fighting.includes(id) && !state.characters[id]?.dead);
  const heroes = Object.values(state.characters).flatMap(({ id, kind, conscious }) =>
    kind === 'hero' && conscious ? id : [],
  );
  const send = (command: Command) => void sender.send(command).then((ack) => ack && onClear());
  const reveal = () => send({ type: 'RevealCharacter', characterIds: hidden });
  const hide = () => send({ type: 'HideCharacter', characterIds: revealed });

  return (
    <div
      className={classes('selection-bar', selected.length > 0 && 'in-use')}
      role="group"
      aria-label="Selected characters"
    >
      <div className="row selection-count">
        <span role="status">
          {selected.length ? (
            <b>{selected.length > 1 ? selected.length : nameOf(state, selected[0])} selected</b>
          ) : (
            'No one selected'
          )}
        </span>
        {selected.length > 0 && (
          <IconButton small icon="close" label="Clear the selection" onClick={onClear} />
        )}
      </div>
      <div className="row selection-trouble">
        <Button small onClick={() => open(BLANKS.damage(selected))}>
          Damage
        </Button>
        <Button small onClick={() => open(BLANKS.condition(selected))}>
          Condition
        </Button>
        <Button small onClick={() => open(BLANKS.check(selected.length > 0 ? selected : heroes))}>
          Call for a check
        </Button>
      </div>
      <div className="row">
        {npcs.length > 0 && (
          <Button
            small
            icon={hidden.length ? 'eye' : 'hidden'}
            pending={sender.pending}
            onClick={hidden.length ? reveal : hide}
          >
            {hidden.length ? 'Reveal' : 'Hide'}
          </Button>
        )}
        <Menu
          small
          label="More for the selected"
          items={[
            hidden.length > 0 && revealed.length > 0 && { label: 'Hide', icon: 'hidden', onSelect: hide },
            { label: 'Distract…', icon: 'warning', onSelect: () => open(BLANKS.distraction(selected)) },
            {
              label: 'End a condition…',
              icon: 'close',
              onSelect: () => open({ type: 'EndCondition', characterIds: selected, condition: '' }),
            },
            { label: 'Award Conviction…', icon: 'star', onSelect: () => open(BLANKS.award(selected)) },
            { label: 'Rest…', icon: 'moon', onSelect: () => open({ type: 'Rest', characterIds: selected }) },
            state.combat !== null && {
              label: 'Join the fight…',
              icon: 'sword',
              onSelect: () => open({ type: 'JoinCombat', characterIds: idle }),
            },
            state.combat !== null && {
              label: 'Leave the fight…',
              icon: 'back',
              onSelect: () => open({ type: 'LeaveCombat', characterIds: fighting }),
            },
            !state.turn?.chase && {
              label: 'Start a chase…',
              icon: 'next',
              onSelect: () => open(blankChase(state, selected)),
            },
            {
              label: 'Remove…',
              icon: 'trash',
              danger: true,
              onSelect: () => open({ type: 'RemoveCharacter', characterIds: selected }),
            },
          ]}
        >
          More
        </Menu>
      </div>
      <SendRefusal sender={sender} />
    </div>
  );
}
