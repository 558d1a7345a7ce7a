import { mustBeMastered } from '../../../shared/game/topics/riding/seats.ts';
import type { Draft } from '../../table/index.ts';
import { Checkbox } from '../../ui/fields/index.ts';
import { CommandForm, Odds, TargetField } from '../common/forms/index.ts';
import { allyOptions } from '../common/targets.ts';
import { isInFight } from '../common/waiting.ts';
import { useMayRide } from './useMayRide.ts';

export function RideForm({ state, character, command, field, flag, rolls, amending }: Draft<'Ride'>) {
  const mayRide = useMayRide();
  const options = allyOptions(state, character.id).filter(({ value }) => {
    const mount = state.characters[value];
    return value === command.mountId || (mount && mayRide(character, mount));
  });
  const chosen = state.characters[command.mountId];
  const isWild = chosen && mustBeMastered(character.side, chosen.side);
  return (
    <CommandForm dice={amending ? ['check'] : undefined}>
      <TargetField label="Mount" options={options} {...field('mountId')} />
      {isWild && (
        <p className="story">
          {chosen.name} is not tame, so it takes a Ride check against {chosen.side === 'neutral' ? 10 : 20} or
          more, and a failure is a fall. There is no check if the GM makes it an ally, or uses{' '}
          <b>Seat on a mount</b>.
        </p>
      )}
      {!isWild && isInFight(state, character.id) && (
        <Checkbox
          label="Vault on"
          hint="A Ride check against 20 saves the move action."
          {...flag('quickly')}
        />
      )}
      <Odds rolls={rolls} />
    </CommandForm>
  );
}
