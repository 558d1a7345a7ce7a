import { dieOf } from '../../shared/game/core/modifiers.ts';
import { ABILITIES, SAVES, type Check } from '../../shared/game/core/terms.ts';
import { DraftForm } from '../forms/DraftForm.tsx';
import { Odds } from '../forms/Odds.tsx';
import { wordOptions } from '../forms/options.ts';
import type { CommandFormProps } from '../forms/props.ts';
import { useDraft } from '../forms/useDraft.ts';
import { PickOne } from '../ui/Chips.tsx';
import { OptionalStepper, Stepper } from '../ui/Stepper.tsx';

const OPTIONS = wordOptions([...SAVES, 'concentration', ...ABILITIES]);

export function CheckForm(form: CommandFormProps<'RollCheck'>) {
  const draft = useDraft(form);
  const { command, change, preview } = draft;
  const die = dieOf(command.check);
  return (
    <DraftForm {...form} draft={draft} dice={[{ name: die, label: die }]} verb="Roll" icon="die">
      <CheckFields command={command} change={change} />
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}

interface AskedCheck {
  check: Check;
  difficulty?: number;
  modifier?: number;
}

export function CheckFields({
  command,
  change,
}: {
  command: AskedCheck;
  change: (fields: Partial<AskedCheck>) => void;
}) {
  return (
    <>
      <PickOne
        label="Save or check"
        options={OPTIONS}
        value={command.check}
        onChange={(check) => change({ check })}
      />
      <div className="columns">
        <OptionalStepper
          label="Difficulty"
          placeholder="none"
          min={-100}
          max={100}
          value={command.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
        <Stepper
          label="Modifier"
          min={-100}
          max={100}
          value={command.modifier ?? 0}
          onChange={(modifier) => change({ modifier: modifier || undefined })}
        />
      </div>
    </>
  );
}
