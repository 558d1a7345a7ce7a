import { useState } from 'react';
import type { Edition } from '../../../shared/game/client.ts';
import { EditionField } from '../../game/damage/EditionField.tsx';
import { useCommand, useTable } from '../../table/index.ts';
import { Checkbox, NameField } from '../../ui/fields/index.ts';
import { Form, FormActions, Submit } from '../../ui/index.ts';

interface Edits {
  name?: string;
  handDice?: boolean;
  lockedSheets?: boolean;
}

export function HouseRules() {
  const { state } = useTable();
  const { send, pending, refusal } = useCommand();
  const [edits, setEdits] = useState<Edits>({});
  const [chosen, setChosen] = useState<{ fatigue?: Edition }>({});
  const [saved, setSaved] = useState(false);
  const now = { name: state.name, ...state.settings };
  const { name, handDice, lockedSheets, fatigue } = { ...now, ...edits, ...chosen };
  const changes = Object.entries(edits).filter(([field, value]) => value !== now[field as keyof Edits]);
  const dirty = changes.length > 0 || fatigue !== now.fatigue;
  const edit = (fields: Edits) => setEdits({ ...edits, ...fields });

  async function save() {
    if (changes.length && !(await send({ type: 'ChangeSettings', ...Object.fromEntries(changes) }))) return;
    if (fatigue !== now.fatigue && !(await send({ type: 'ChooseEdition', fatigue }))) return;
    setEdits({});
    setChosen({});
    setSaved(true);
  }

  return (
    <Form edited={dirty} pending={pending} onSubmit={save}>
      <NameField label="Table name" required value={name} onChange={(next) => edit({ name: next })} />
      <EditionField value={fatigue} onChange={(next) => setChosen({ fatigue: next })} />
      <Checkbox
        label="Players may throw physical dice"
        hint="They type in what they threw, and the story says so. You always can."
        checked={handDice}
        onChange={(next) => edit({ handDice: next })}
      />
      <Checkbox
        label="Lock the sheets"
        hint="Only you can change a hero’s sheet. A player with no hero may still make one."
        checked={lockedSheets}
        onChange={(next) => edit({ lockedSheets: next })}
      />
      <FormActions refusal={refusal}>
        <span className="grow hint" role="status">
          {dirty ? 'Not saved yet' : saved && 'Saved'}
        </span>
        <Submit icon="check" pending={pending}>
          Save settings
        </Submit>
      </FormActions>
    </Form>
  );
}
