import { useState } from 'react';
import { counted } from '../../../shared/english.ts';
import { isWhole } from '../../../shared/game/client.ts';
import { useCommand, useTable } from '../../table/index.ts';
import { OptionalStepper, PickOne } from '../../ui/fields/index.ts';
import { Dialog, Form, FormActions, Submit } from '../../ui/index.ts';
import { chosenDie, type DieChoice } from './openRolls.ts';

interface RerollDialogProps {
  choices: DieChoice[];
  onSent?: () => void;
  onClose: () => void;
}

/** If play moves on while it is open, it stays, and the table's refusal says so. */
export function RerollDialog({ choices, onSent, onClose }: RerollDialogProps) {
  const { state, isGm } = useTable();
  const { send, pending, refusal } = useCommand();
  const [picked, setPicked] = useState<string>();
  const [die, setDie] = useState<number>();
  const choice = chosenDie(choices, picked);
  if (!choice) return null;
  const roller = state.characters[choice.command.characterId];

  return (
    <Dialog brief title="Re-roll with Conviction" onClose={onClose}>
      <Form
        edited={die !== undefined}
        pending={pending}
        onSubmit={async () => {
          if (!(await send(choice.command, { dice: die === undefined ? undefined : { reroll: die } })))
            return;
          onSent?.();
          onClose();
        }}
      >
        <PickOne
          label="Which die"
          hint="A second die of 1 to 10 gains 10, and the better of the two stands."
          options={choices}
          value={choice.value}
          onChange={setPicked}
        />
        {(isGm || state.settings.handDice) && (
          <OptionalStepper
            label="Physical die"
            hint="Left blank, the server rolls."
            min={1}
            max={20}
            value={die}
            onChange={setDie}
          />
        )}
        <FormActions refusal={refusal}>
          <span className="grow hint">
            {counted(roller && isWhole(roller) ? roller.conviction.current : 0, 'point')} left
          </span>
          <Submit icon="star" pending={pending} data-autofocus>
            Spend a point
          </Submit>
        </FormActions>
      </Form>
    </Dialog>
  );
}
