import { isWhole, type CharacterView } from '../../../shared/game/client.ts';
import { mustBeMastered } from '../../../shared/game/topics/riding/seats.ts';
import { SendRefusal, useCommand, usePressed, useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { charactersIn } from '../common/grouping.ts';
import { whyHelpless } from '../common/helpless.ts';
import { useOwnHeroes } from '../common/ownHeroes.ts';
import { nearestFirst } from '../common/targets.ts';
import { useMayRide } from './useMayRide.ts';

/** In the panel of a beast that is pressed. One that is not tame takes a check, so its form shows that first. */
export function RideButton({ mount }: { mount: CharacterView }) {
  const mayRide = useMayRide();
  const { state, canAct, plays } = useTable();
  const { press } = usePressed();
  const sender = useCommand();
  const close = () => press(undefined);
  const open = useOpenForm(close);
  const own = useOwnHeroes();
  const due = charactersIn(state, state.turn?.acting ?? []).filter((each) => isWhole(each) && plays(each.id));
  const [rider] = nearestFirst(mount, due.length > 0 ? due : own).filter(
    (each) => !whyHelpless(each) && mayRide(each, mount),
  );
  if (!rider || !canAct) return null;
  const command = { type: 'Ride', characterId: rider.id, mountId: mount.id } as const;
  const isWild = mustBeMastered(rider.side, mount.side);
  return (
    <>
      <Button
        small
        variant={isWild ? 'plain' : 'primary'}
        icon="move"
        pending={sender.pending}
        onClick={() => (isWild ? open(command) : void sender.send(command).then((ack) => ack && close()))}
      >
        {isWild ? 'Try to ride…' : 'Ride'}
      </Button>
      <SendRefusal sender={sender} />
    </>
  );
}
