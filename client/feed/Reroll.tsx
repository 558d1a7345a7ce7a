import { useState } from 'react';
import { counted } from '../../shared/english.ts';
import { DIE_NAMES } from '../../shared/game/core/roll.ts';
import type { OfType } from '../../shared/unions.ts';
import { isWhole, type Command, type FeedEntry } from '../connection/index.ts';
import { useTable, type Table } from '../table/context.ts';
import { useCommand } from '../table/useCommand.tsx';
import { Button } from '../ui/Button.tsx';
import { PickOne } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useOpenDialog } from '../ui/DialogHost.tsx';
import { Form, FormActions } from '../ui/Form.tsx';
import { OptionalStepper } from '../ui/Stepper.tsx';

/** N1: only its dice can be re-rolled. */
export const latestGameEntry = (entries: readonly FeedEntry[]) =>
  entries.findLast(({ kind, undone }) => kind === 'game' && !undone);

interface Choice {
  value: string;
  label: string;
  failed: boolean;
  points: number;
  command: OfType<Command, 'Reroll'>;
}

function choicesIn({ seq, rolls }: FeedEntry, { state, plays }: Table): Choice[] {
  const choices = new Map<string, Choice>();
  for (const { name, characterId = '', nth, rerolled, success, text = '' } of rolls) {
    const character = state.characters[characterId];
    const roll = DIE_NAMES.find((each) => each === name);
    if (
      !roll ||
      roll === 'percentile' ||
      rerolled ||
      !character ||
      !isWhole(character) ||
      !plays(characterId)
    )
      continue;
    // One die may be listed against several Difficulties.
    const value = `${characterId} ${roll} ${nth ?? 0}`;
    const points = character.conviction.current;
    if (!points || choices.get(value)?.failed) continue;
    const command = { type: 'Reroll', seq, characterId, roll, nth } as const;
    choices.set(value, { value, label: text, failed: success === false, points, command });
  }
  return [...choices.values()];
}

export function Reroll({ entry }: { entry: FeedEntry }) {
  const choices = choicesIn(entry, useTable());
  const openDialog = useOpenDialog();
  if (!choices.length) return null;
  return (
    <Button
      small
      icon="star"
      aria-label="Re-roll with Conviction"
      onClick={() => openDialog((close) => <RerollDialog choices={choices} onClose={close} />)}
    >
      Re-roll
    </Button>
  );
}

/** If play moves on while it is open, it stays, and the table's refusal says so. */
function RerollDialog({ choices, onClose }: { choices: Choice[]; onClose: () => void }) {
  const { state, isGm } = useTable();
  const { send, pending, refusal } = useCommand();
  const [picked, setPicked] = useState<string>();
  const [die, setDie] = useState<number>();
  const choice =
    choices.find(({ value }) => value === picked) ?? choices.find(({ failed }) => failed) ?? choices[0];
  if (!choice) return null;

  return (
    <Dialog brief title="Re-roll with Conviction" onClose={onClose}>
      <Form
        edited={die !== undefined}
        pending={pending}
        onSubmit={async () => {
          if (await send(choice.command, { dice: die === undefined ? undefined : { reroll: die } }))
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
          <span className="grow hint">{counted(choice.points, 'point')} left</span>
          <Button type="submit" variant="primary" icon="star" pending={pending} data-autofocus>
            Spend a point
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
