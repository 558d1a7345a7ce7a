import { useState } from 'react';
import { isForEveryone, type Note } from '../../../shared/engine/client.ts';
import type { getNote } from '../../connection/http.ts';
import { SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { namedOptions, PickMany, PickOne } from '../../ui/fields/index.ts';
import { Button, Dialog, Form, FormActions, Submit } from '../../ui/index.ts';
import { seatedReaders } from './readers.ts';

interface DialogProps {
  note: Note;
  /** Its words, as the GM has them on the screen. */
  shown: Awaited<ReturnType<typeof getNote>>;
  onClose: () => void;
}

const AUDIENCES = [
  { value: 'all', label: 'Everyone' },
  { value: 'some', label: 'Some players' },
];

function HandOutDialog({ note: { id: noteId, title, readers }, shown, onClose }: DialogProps) {
  const { state } = useTable();
  const { send, pending, refusal } = useCommand();
  const [audience, setAudience] = useState(readers ? 'some' : 'all');
  const [seatIds, setSeatIds] = useState<string[]>([]);
  const others = Object.values(state.seats).filter(({ id }) => !readers?.some(({ seatId }) => seatId === id));
  const to = audience === 'some' ? seatIds.filter((id) => others.some((seat) => seat.id === id)) : undefined;

  async function handOut() {
    // G7: or its readers would get the title that a linked note had before the GM renamed it.
    const words = { noteId, basedOn: shown.rev, title: shown.title, text: shown.text };
    if (shown.isRelinked && !(await send({ type: 'WriteNote', ...words }))) return;
    if (await send({ type: 'RevealNote', noteId, to })) onClose();
  }

  return (
    <Dialog brief title={`Hand out “${title}”?`} onClose={onClose}>
      <Form pending={pending} onSubmit={handOut}>
        <PickOne label="To" options={AUDIENCES} value={audience} onChange={setAudience} />
        {to && others.length === 0 && <p className="hint">There is no other player to hand it to.</p>}
        {to && others.length > 0 && (
          <PickMany
            label="Players"
            required
            options={namedOptions(others)}
            values={to}
            onChange={setSeatIds}
          />
        )}
        <p className="story">
          {to ? 'They' : 'Every player and spectator'} will be able to read it as it is now, but not its
          earlier versions. {to && 'No one else is told, and none of them is told who else has it.'}
        </p>
        <FormActions refusal={refusal}>
          <Button onClick={onClose}>Cancel</Button>
          {(!to || others.length > 0) && <Submit pending={pending}>Hand it out</Submit>}
        </FormActions>
      </Form>
    </Dialog>
  );
}

function ReturnDialog({ note: { id: noteId, title }, onClose }: DialogProps) {
  const seats = namedOptions(Object.values(useTable().state.seats));
  const { send, pending, refusal } = useCommand();
  const [seatId, setSeatId] = useState<string>();
  const giveBack = async () => seatId && (await send({ type: 'ReturnNote', noteId, seatId })) && onClose();

  return (
    <Dialog brief title={`Give back “${title}”?`} onClose={onClose}>
      <Form pending={pending} onSubmit={giveBack}>
        <PickOne label="To" required options={seats} value={seatId} onChange={setSeatId} />
        <p className="story">It becomes that player’s private note, with its earlier versions.</p>
        <FormActions refusal={refusal}>
          <Button onClick={onClose}>Cancel</Button>
          <Submit pending={pending}>Give it back</Submit>
        </FormActions>
      </Form>
    </Dialog>
  );
}

/** The GM's say over who reads a note. */
export function GmTools({ note, shown }: Omit<DialogProps, 'onClose'>) {
  const { state } = useTable();
  const sender = useCommand();
  const [isAsking, setAsking] = useState(false);
  const { id: noteId, kind } = note;
  const mayHandOut = kind !== 'private' && !isForEveryone(note);
  const mayReturn =
    kind === 'private' && seatedReaders(note, state).length === 0 && Object.keys(state.seats).length > 0;
  const Question = kind === 'private' ? ReturnDialog : HandOutDialog;

  return (
    <>
      {(mayHandOut || mayReturn) && (
        <Button small icon="eye" onClick={() => setAsking(true)}>
          {mayReturn ? 'Give it back' : kind === 'gm' ? 'Hand it out' : 'Hand it to more'}
        </Button>
      )}
      {kind === 'handout' && (
        <Button
          small
          icon="hidden"
          pending={sender.pending}
          onClick={() => void sender.send({ type: 'HideNote', noteId })}
        >
          Hide it again
        </Button>
      )}
      <SendRefusal sender={sender} />
      {isAsking && <Question note={note} shown={shown} onClose={() => setAsking(false)} />}
    </>
  );
}
