import { useState } from 'react';
import { SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { OptionalStepper } from '../../ui/fields/index.ts';
import { Form, Submit } from '../../ui/index.ts';

/** T1: a latecomer rolls initiative. */
export function JoinFight({ characterId }: { characterId: string }) {
  const { handDice } = useTable().state.settings;
  const sender = useCommand();
  const [die, setDie] = useState<number>();
  const dice = handDice && die !== undefined ? { initiative: die } : undefined;
  return (
    <Form onSubmit={() => sender.send({ type: 'JoinCombat', characterId }, { dice })}>
      <div className={handDice ? 'field-and-button' : 'stack'}>
        {handDice && (
          <OptionalStepper label="Initiative die, if thrown" min={1} max={20} value={die} onChange={setDie} />
        )}
        <Submit icon="sword" pending={sender.pending}>
          Join the fight
        </Submit>
      </div>
      <SendRefusal sender={sender} />
    </Form>
  );
}
