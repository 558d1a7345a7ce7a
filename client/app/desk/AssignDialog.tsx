import { useState } from 'react';
import type { CharacterView } from '../../connection/index.ts';
import { namedOptions } from '../../ui/fields/options.ts';
import { useTable } from '../../table/context.ts';
import { seatOf } from '../../table/names.ts';
import { useCommand } from '../../table/useCommand.tsx';
import { Button } from '../../ui/Button.tsx';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, FormActions } from '../../ui/Form.tsx';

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
          <Button type="submit" variant="primary" pending={pending}>
            Assign
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
