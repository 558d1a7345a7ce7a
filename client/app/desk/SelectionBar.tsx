import type { Command } from '../../../shared/game/client.ts';
import { OfferButtons, useOffers } from '../../game/common/controls/useOffers.tsx';
import { nameOf, SendRefusal, useTable } from '../../table/index.ts';
import { Button, classes, IconButton, Menu } from '../../ui/index.ts';
import { reveal } from './reveal.ts';

/** With no one ticked, each form starts by asking who. The ticks go once their action is done. */
export function SelectionBar({ selected, onClear }: { selected: string[]; onClear: () => void }) {
  const { state } = useTable();
  const { one, all, sender } = useOffers(selected, onClear);
  const npcs = selected.filter((id) => state.characters[id]?.kind === 'npc');
  const hidden = npcs.filter((id) => state.hidden.includes(id));
  const revealed = npcs.filter((id) => !hidden.includes(id));
  const send = (command: Command) => void sender.send(command).then((ack) => ack && onClear());
  const show = () => void reveal(sender, state, hidden).then((ack) => ack && onClear());
  const hide = () => send({ type: 'HideCharacter', characterIds: revealed });

  return (
    <div
      className={classes('selection-bar row', selected.length > 0 && 'in-use')}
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
        <OfferButtons choices={all('selection')} />
      </div>
      <div className="row">
        {npcs.length > 0 && (
          <Button
            small
            icon={hidden.length ? 'eye' : 'hidden'}
            pending={sender.pending}
            onClick={hidden.length ? show : hide}
          >
            {hidden.length ? 'Reveal' : 'Hide'}
          </Button>
        )}
        <Menu
          small
          label="More for the selected"
          items={[
            hidden.length > 0 && revealed.length > 0 && { label: 'Hide', icon: 'hidden', onSelect: hide },
            ...all('moreSelection'),
            one('RemoveCharacter', { label: 'Remove' }),
          ]}
        >
          More
        </Menu>
      </div>
      <SendRefusal sender={sender} />
    </div>
  );
}
