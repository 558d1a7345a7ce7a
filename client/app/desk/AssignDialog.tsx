import { useState } from 'react';
import type { CharacterView } from '../../connection/index.ts';
import { seatOf, useCommand, useTable } from '../../table/index.ts';
import { namedOptions, PickOne } from '../../ui/fields/index.ts';
import { Dialog, Form, FormActions, Submit } from '../../ui/index.ts';

export function AssignDialog({ hero, onClose }: { hero: CharacterView; onClose: () => void }) {
  const { state } = useTable();
  const { send, pending, refusal } = useCommand();
  const [seatId, setSeatId] = useState(seatOf(state, hero.id)?.id ?? '');
  const assign = () => send({ type: 'AssignCharacter', characterId: hero.id, seatId: seatId || null });
  return (
    <Dialog title={`Assign ${hero.name}`} onClose={onClose}>
      <Form onSubmit={async () => (await assign()) && onClose()}>
        <PickOne
          label="Played by"
          hint="Any player can claim a hero that no one plays."
          options={[...namedOptions(Object.values(state.seats)), { value: '', label: 'No one' }]}
          value={seatId}
          onChange={setSeatId}
        />
        <FormActions refusal={refusal}>
          <Submit pending={pending}>Assign</Submit>
        </FormActions>
      </Form>
    </Dialog>
  );
}
