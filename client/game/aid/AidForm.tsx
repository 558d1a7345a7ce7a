import { dieOf, splitCheck } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { Select } from '../../ui/fields/index.ts';
import { CheckSelect, CommandForm, Odds, TargetField } from '../common/forms/index.ts';
import { allyOptions, opponentOptions } from '../common/targets.ts';

const IN_A_FIGHT = { attack: 'Their next attack', defense: 'Their Defense' };

export function AidForm({ state, character, command, change, field, rolls }: Draft<'Aid'>) {
  const isFighting = command.check in IN_A_FIGHT;
  const name = isFighting ? 'attack' : dieOf(splitCheck(command.check).kind);
  return (
    <CommandForm dice={[name]} summary="Success is +2 for them">
      <TargetField label="Whom" options={allyOptions(state, character.id)} {...field('targetId')} />
      <CheckSelect
        label="With what"
        rollers={[character]}
        abilities
        more={IN_A_FIGHT}
        value={command.check}
        onChange={(check) => change({ check, against: check in IN_A_FIGHT ? command.against : undefined })}
      />
      {isFighting && (
        <Select
          label="Against"
          options={[{ value: '', label: 'Any foe' }, ...opponentOptions(state, character.id)]}
          value={command.against?.characterId ?? ''}
          onChange={(characterId) => change({ against: characterId ? { characterId } : undefined })}
        />
      )}
      <Odds rolls={rolls} />
    </CommandForm>
  );
}
