import { useState } from 'react';
import { changedSheet, differences, type Sheet } from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { useTable, type SheetProps } from '../../../table/index.ts';
import { bind, NameField, TextArea } from '../../../ui/fields/index.ts';
import { Form, FormActions, Submit } from '../../../ui/index.ts';
import { NumberFields, OwnerField, QualityField } from './ShipFields.tsx';

const BLANK: Sheet = { name: '', levels: {} };

export function ShipSheetForm({
  character,
  initial,
  onSubmit,
  pending,
  refusal,
  amending,
  verb,
}: SheetProps) {
  const { isGm } = useTable();
  const { command } = initial;
  // Only what is changed here is sent, so that it does not undo what someone else changes meanwhile.
  const [base] = useState(character?.sheet ?? BLANK);
  const [opened] = useState(() => changedSheet(base, command.sheet));
  const [sheet, setSheet] = useState(opened);
  const bound = { value: sheet, onChange: setSheet };
  const { field, text } = bind(sheet, (fields) => setSheet({ ...sheet, ...fields }));

  function submit() {
    const { from, to } = differences(base, sheet);
    onSubmit({
      ...initial,
      command: command.type === 'CreateCharacter' ? { ...command, sheet } : { ...command, sheet: to, from },
    });
  }

  return (
    <Form edited={!sameJson(sheet, opened)} pending={pending} onSubmit={submit}>
      <div className="columns">
        <NameField label="Name" required {...field('name')} />
        {sheet.ship && <QualityField value={sheet.ship} onChange={(ship) => setSheet({ ...sheet, ship })} />}
      </div>
      {isGm && <OwnerField {...bound} isNpc={verb !== undefined} />}
      <NumberFields {...bound} />
      <TextArea label="Notes" limit={LIMITS.sheetNotesLength} {...text('notes')} />
      <FormActions refusal={refusal}>
        <Submit icon="check" pending={pending}>
          {verb ?? (amending ? 'Review the change' : 'Save the ship')}
        </Submit>
      </FormActions>
    </Form>
  );
}
