import { listed } from '../../../shared/english.ts';
import { hasTrait, isWhole, type CharacterView, type Command } from '../../../shared/game/client.ts';
import { SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { Button, Menu } from '../../ui/index.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { mountIn, ridersIn } from '../common/mounted.ts';
import { isActing } from '../common/waiting.ts';

/** On the card of a rider or a mount: who is on whom, and what the rider can do about it. */
export function Saddle({ character }: { character: CharacterView }) {
  const { state, canAct, plays } = useTable();
  const sender = useCommand();
  const open = useOpenForm();
  const { id: characterId } = character;
  const mount = mountIn(state, character);
  if (!mount)
    return <p className="hint">Ridden by {listed(ridersIn(state, character).map(({ name }) => name))}.</p>;

  const hasReins = mount.leaderId === characterId;
  const speed = isWhole(mount) ? mount.speed : mount.control?.speed;
  const item = (label: string, command: Command) => ({ label, onSelect: () => void sender.send(command) });
  const isPaced = hasReins && !mount.at;
  const items = [
    isPaced && item('Ride on: a move for the mount', { type: 'TakeAction', characterId, action: 'move' }),
    isPaced && item('Gallop: all of its turn', { type: 'TakeAction', characterId, action: 'run' }),
    item('Leap down: Ride against 20, for no action', { type: 'Dismount', characterId, quickly: true }),
    hasReins &&
      isWhole(character) &&
      hasTrait(character, 'shields-mount') && {
        label: 'Weave…',
        onSelect: () => open({ type: 'Weave', characterId }),
      },
  ].filter((each) => each !== false);
  return (
    <div className="stack tight">
      <div className="line">
        <p className="grow">
          {hasReins ? 'Riding' : 'Carried by'} <b>{mount.name}</b>
          {speed !== undefined && <small> {speed}&nbsp;ft</small>}
        </p>
        {canAct && plays(characterId) && (
          <>
            <Button
              small
              pending={sender.pending}
              onClick={() => void sender.send({ type: 'Dismount', characterId })}
            >
              Dismount
            </Button>
            {isActing(state, characterId) && <Menu small label="More in the saddle" items={items} />}
          </>
        )}
      </div>
      <SendRefusal sender={sender} />
    </div>
  );
}
