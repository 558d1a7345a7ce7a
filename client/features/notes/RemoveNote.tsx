import { useState } from 'react';
import type { Note } from '../../../shared/engine/client.ts';
import { useCommand, useSeat, useStoryMoves } from '../../table/index.ts';
import { Button, Dialog, FormActions, IconButton } from '../../ui/index.ts';

export function RemoveNote({ note: { id: noteId, title, rev } }: { note: Note }) {
  const { isGm } = useSeat();
  const { show } = useStoryMoves();
  const { send, pending, refusal } = useCommand();
  // What someone writes while the question is open must not be removed unread.
  const [basedOn, setBasedOn] = useState<number>();
  const close = () => setBasedOn(undefined);

  async function remove(read: number) {
    if (await send({ type: 'RemoveNote', noteId, basedOn: read })) show({ tab: 'notes' });
  }

  return (
    <>
      <IconButton small icon="trash" label="Remove the note" onClick={() => setBasedOn(rev)} />
      {basedOn !== undefined && (
        <Dialog title={`Remove “${title}”?`} onClose={close}>
          <p className="story">
            {isGm
              ? 'You can still read it from its entry in the story.'
              : 'You will not be able to read it again. It stays in the table’s log, where the GM can.'}
          </p>
          <FormActions refusal={refusal}>
            <Button onClick={close}>Cancel</Button>
            <Button variant="danger" pending={pending} onClick={() => void remove(basedOn)}>
              Remove
            </Button>
          </FormActions>
        </Dialog>
      )}
    </>
  );
}
