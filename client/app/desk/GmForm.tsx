import { useState } from 'react';
import { subjectsOf, type Mentions } from '../../../shared/engine/client.ts';
import { spaced } from '../../../shared/english.ts';
import { sameJson } from '../../../shared/json.ts';
import { namedOptions } from '../../ui/fields/options.ts';
import { partiesTo } from '../../game/common/parties.ts';
import { RollOptions } from '../../game/common/forms/RollOptions.tsx';
import { useTable } from '../../table/context.ts';
import type { CommandRequest } from '../../table/sends.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/fields/fields.tsx';
import { Form, FormActions } from '../../ui/Form.tsx';
import { GM_FORMS, type GmFormCommand, type GmFormSpec, type GmFormType } from './catalog.ts';
import { Who } from '../../game/common/forms/Who.tsx';

interface GmFormProps {
  initial: CommandRequest<GmFormCommand>;
  onSubmit: (request: CommandRequest<GmFormCommand>) => unknown;
  pending?: boolean;
  refusal?: string;
  amending?: boolean;
}

/** The form of any command in the catalog: who, its own fields, and their dice. */
export function GmForm({ initial, onSubmit, pending, refusal, amending }: GmFormProps) {
  const { characters } = useTable().state;
  const [request, setRequest] = useState(initial);
  const { command } = request;
  const {
    verb,
    about,
    who,
    Fields,
    dice,
    waivable = false,
  } = GM_FORMS[command.type] as GmFormSpec<GmFormType>;
  const change = (fields: Partial<GmFormCommand>) =>
    setRequest({ ...request, command: { ...command, ...fields } as GmFormCommand });

  const { characterId, characterIds }: Mentions = command;
  // A command that names no one is about everyone alive.
  const living = Object.values(characters).flatMap(({ id, dead }) => (dead ? [] : id));
  const subjects = (characterId ?? characterIds) ? subjectsOf(command) : living;
  const names = dice?.(command) ?? [];
  // Those who flee roll initiative too.
  const rollers = command.type === 'StartChase' ? partiesTo(command) : subjects;
  const slots = rollers.flatMap((roller) => names.map((name) => ({ name, roller, label: spaced(name) })));

  return (
    <Form edited={!sameJson(request, initial)} pending={pending} onSubmit={() => onSubmit(request)}>
      {about && <p className="story">{about}</p>}
      {who === 'one' && amending && (
        <Select
          label="Who"
          options={namedOptions(Object.values(characters))}
          value={characterId ?? ''}
          onChange={(next) => change({ characterId: next })}
        />
      )}
      {Fields && <Fields command={command} change={change} amending={amending} force={request.force} />}
      {who === 'many' && (
        <Who ids={subjects} onChange={(next) => change({ characterId: undefined, characterIds: next })} />
      )}
      <RollOptions
        slots={slots}
        waivable={waivable}
        value={request}
        onChange={(options) => setRequest({ ...request, ...options })}
      />
      <FormActions refusal={refusal}>
        <Button
          type="submit"
          variant={command.type.startsWith('Remove') && !amending ? 'danger' : 'primary'}
          icon={amending ? 'pencil' : undefined}
          pending={pending}
          disabled={who === 'many' && !subjects.length}
        >
          {amending ? 'Review the change' : verb}
        </Button>
      </FormActions>
    </Form>
  );
}
