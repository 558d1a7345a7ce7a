import { dieOf, splitCheck } from '../../../shared/game/client.ts';
import { CheckSelect } from '../common/forms/CheckSelect.tsx';
import { DraftForm } from '../common/forms/CommandForm.tsx';
import { Odds } from '../common/forms/Odds.tsx';
import type { CommandFormProps } from '../common/forms/props.ts';
import { TargetField } from '../common/forms/TargetField.tsx';
import { allyOptions, opponentOptions } from '../common/targets.ts';
import { useDraft } from '../common/forms/useDraft.ts';
import { useTable } from '../../table/context.ts';
import { Select } from '../../ui/fields/fields.tsx';

const IN_A_FIGHT = { attack: 'Their next attack', defense: 'Their Defense' };

export function AidForm({ character, ...form }: CommandFormProps<'Aid'>) {
  const draft = useDraft(form, ({ targetId }) => targetId !== '');
  const { command, change, preview } = draft;
  const { state } = useTable();
  const isFighting = command.check in IN_A_FIGHT;
  const name = isFighting ? 'attack' : dieOf(splitCheck(command.check).kind);
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={[{ name, label: name }]}
      verb="Aid"
      icon="people"
      summary="Success is +2 for them"
    >
      <TargetField
        label="Whom"
        options={allyOptions(state, character.id)}
        value={command.targetId}
        onChange={(targetId) => change({ targetId })}
      />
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
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}
