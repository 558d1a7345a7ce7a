import { useState } from 'react';
import { spaced } from '../../../shared/english.ts';
import { sameJson } from '../../../shared/json.ts';
import { subjectsOf, type Mentions } from '../../../shared/rules/mentions.ts';
import { namedOptions } from '../../forms/options.ts';
import { RollOptions } from '../../forms/RollOptions.tsx';
import { useTable } from '../../table/context.ts';
import type { Order } from '../../table/sends.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/fields.tsx';
import { Form, FormActions } from '../../ui/Form.tsx';
import { ORDERS, type OrderCommand, type OrderSpec, type OrderType } from './catalog.ts';
import { Who } from './Who.tsx';

interface OrderFormProps {
  initial: Order<OrderCommand>;
  onSubmit: (order: Order<OrderCommand>) => unknown;
  pending?: boolean;
  refusal?: string;
  amending?: boolean;
}

/** The form of any command in the catalog: who, its own fields, and their dice. */
export function OrderForm({ initial, onSubmit, pending, refusal, amending }: OrderFormProps) {
  const { characters } = useTable().state;
  const [order, setOrder] = useState(initial);
  const { command } = order;
  const { verb, about, who, Fields, dice, waivable = false } = ORDERS[command.type] as OrderSpec<OrderType>;
  const change = (fields: Partial<OrderCommand>) =>
    setOrder({ ...order, command: { ...command, ...fields } as OrderCommand });

  const { characterId, characterIds }: Mentions = command;
  // A command that names no one is about everyone alive.
  const living = Object.values(characters).flatMap(({ id, dead }) => (dead ? [] : id));
  const subjects = (characterId ?? characterIds) ? subjectsOf(command) : living;
  const names = dice?.(command) ?? [];
  const slots = subjects.flatMap((roller) => names.map((name) => ({ name, roller, label: spaced(name) })));

  return (
    <Form edited={!sameJson(order, initial)} pending={pending} onSubmit={() => onSubmit(order)}>
      {about && <p className="story">{about}</p>}
      {who === 'one' && amending && (
        <Select
          label="Who"
          options={namedOptions(Object.values(characters))}
          value={characterId ?? ''}
          onChange={(next) => change({ characterId: next })}
        />
      )}
      {Fields && <Fields command={command} change={change} />}
      {who === 'many' && (
        <Who ids={subjects} onChange={(next) => change({ characterId: undefined, characterIds: next })} />
      )}
      <RollOptions
        characterId={who === 'one' ? characterId : undefined}
        slots={slots}
        waivable={waivable}
        value={order}
        onChange={(options) => setOrder({ ...order, ...options })}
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
