import { capitalise } from '../../../shared/english.ts';
import {
  atRest,
  BESTIARY,
  isWhole,
  levelOf,
  sizeOf,
  speedOf,
  type Sheet,
} from '../../../shared/game/client.ts';
import { subjectsOf } from '../../../shared/engine/client.ts';
import { seatsFor } from '../../../shared/game/topics/riding/seats.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { Checkbox, PickOne } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { charactersIn } from '../common/grouping.ts';
import { mountIn } from '../common/mounted.ts';
import { useMayRide } from './useMayRide.ts';

const describe = (sheet: Sheet) => `${capitalise(sizeOf(sheet) ?? 'medium')}, ${speedOf(atRest(sheet))} ft`;

/** The shelf's animals that can move, the humblest first. */
const STABLE = BESTIARY.filter(({ type, sheet }) => type === 'animal' && speedOf(atRest(sheet)) > 0)
  .map(({ sheet }) => sheet)
  .sort((one, other) => levelOf(one) - levelOf(other));

function SeatForm({ state, command, change }: Draft<'SeatRiders'>) {
  const mayRide = useMayRide();
  const { mountId, sheet } = command;
  const riders = charactersIn(state, subjectsOf(command));
  const here = Object.values(state.characters)
    .filter(isWhole)
    .filter((each) => each.id === mountId || (each.size && riders.every((rider) => mayRide(rider, each))));
  const fresh = STABLE.filter((each) => riders.every(({ size }) => seatsFor(size, sizeOf(each)) > 0));
  const options = [
    ...here.map(({ id, name, sheet }) => ({
      value: id,
      label: name,
      detail: describe(sheet),
      section: 'All on one that is here',
    })),
    ...fresh.map((each) => ({
      value: each.name,
      label: each.name,
      detail: describe(each),
      section: 'One each, from the shelf',
    })),
  ];
  function pick(value: string) {
    const chosen = fresh.find(({ name }) => name === value);
    change({ mountId: chosen ? undefined : value, sheet: chosen && { ...chosen, minion: sheet?.minion } });
  }
  return (
    <CommandForm>
      <PickOne label="Mount" required options={options} value={mountId ?? sheet?.name} onChange={pick} />
      {sheet && (
        <Checkbox
          label="The mounts are minions"
          hint="One failed Toughness save fells a minion."
          checked={sheet.minion === true}
          onChange={(minion) => change({ sheet: { ...sheet, minion: minion || undefined } })}
        />
      )}
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    SeatRiders: {
      label: 'Seat on mounts',
      icon: 'move',
      who: 'many',
      waivable: true,
      offered: {
        moreSelection: { order: 75 },
        gmTools: ({ state, character }) =>
          !mountIn(state, character) && { order: 85, label: 'Seat on a mount' },
      },
      Form: SeatForm,
    },
  },
};
