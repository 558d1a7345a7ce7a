import { DraftForm } from '../common/forms/CommandForm.tsx';
import { Odds } from '../common/forms/Odds.tsx';
import type { CommandFormProps } from '../common/forms/props.ts';
import { useDraft } from '../common/forms/useDraft.ts';
import { Checkbox } from '../../ui/fields/fields.tsx';
import { Stepper } from '../../ui/fields/Stepper.tsx';

const VERBS = {
  FinishCasting: 'Finish casting',
  MaintainPower: 'Keep it up',
  ResistPower: 'Roll the save',
  ChargeKi: 'Charge Ki',
  TotalDefense: 'Take total defense',
  StandUp: 'Stand up',
  DismissCheck: 'Leave it unrolled',
};

/** For a command that leaves little to choose but the dice. */
export function RollForm({ character, ...form }: CommandFormProps<keyof typeof VERBS>) {
  const draft = useDraft(form);
  const { command, change, preview } = draft;
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={preview.result?.rolls ?? []}
      verb={VERBS[command.type]}
      icon="die"
      warning={preview.result?.cast?.knockout && `If Resilience fails, ${character.name} falls unconscious.`}
    >
      {command.type === 'ResistPower' && (
        <Stepper
          label="Modifier"
          hint="The GM says when a fresh save is due. Success breaks free."
          min={-100}
          max={100}
          value={command.modifier ?? 0}
          onChange={(modifier) => change({ modifier: modifier || undefined })}
        />
      )}
      {command.type === 'StandUp' && (
        <Checkbox
          label="Spring up"
          hint="Acrobatics against 20 makes it free. Otherwise it takes a move action, as usual."
          checked={command.acrobatic ?? false}
          onChange={(on) => change({ acrobatic: on || undefined })}
        />
      )}
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}
