import { useEffect, useRef, useState } from 'react';
import type { OfType } from '../../../shared/unions.ts';
import type { Command, CorrectionPreview, Previewed } from '../../connection/index.ts';
import { useCommand, useLive, useTable, type CommandRequest } from '../../table/index.ts';
import { Button, FormActions, Notice, Progress } from '../../ui/index.ts';
import './Consequences.css';
import { Sentences } from './Sentences.tsx';

export type CorrectionRequest = CommandRequest<OfType<Command, 'Undo' | 'Redo' | 'Amend'>>;

interface ConsequencesProps {
  request: CorrectionRequest;
  onBack: () => void;
  onDone: () => void;
}

/** What a correction would do, and the button that does exactly that. */
export function Consequences({ request, onBack, onDone }: ConsequencesProps) {
  const { connection } = useTable();
  const live = useLive();
  const { send, pending, failure } = useCommand();
  const [asked, setAsked] = useState(request);
  const [last, setLast] = useState<{ asked: CorrectionRequest; answer: Previewed<CorrectionPreview> }>();
  const [status, setStatus] = useState(live.status);
  const confirmButton = useRef<HTMLButtonElement>(null);
  const { type } = asked.command;
  const stale = failure?.outcome.type === 'refused' && failure.outcome.code === 'stale';

  // Not asked again as play goes on: the sentences must not change between being read and being confirmed.
  useEffect(() => {
    let wanted = true;
    void connection.preview(asked.command, asked).then((answer) => wanted && setLast({ asked, answer }));
    return () => void (wanted = false);
  }, [connection, asked]);

  useEffect(() => confirmButton.current?.focus(), []);

  const answer = last?.asked === asked ? last.answer : undefined;
  const result = answer?.type === 'previewed' ? answer.result : undefined;
  const refusal = answer?.type === 'refused' ? answer.message : undefined;
  if (status !== live.status) {
    setStatus(live.status);
    // What could not be asked while the server was away is asked once it is back.
    if (!result) setAsked({ ...asked });
  }

  async function readOn(skip: number) {
    const next = await connection.preview(asked.command, { ...asked, skip });
    if (next.type === 'previewed' && next.result.confirm === result?.confirm) return next.result;
    // Pages of two different results must not be joined, so it starts again.
    setAsked({ ...asked });
    return undefined;
  }

  async function confirm() {
    if (result && (await send({ ...asked.command, confirm: result.confirm }, asked))) onDone();
    else setAsked({ ...asked });
  }

  return (
    <>
      {stale && result && (
        <Notice role="alert">Play has moved on, so nothing was changed. This is what it would do now.</Notice>
      )}
      <div role="status" className="stack">
        {result ? (
          <Sentences key={result.confirm} first={result} readOn={readOn} />
        ) : (
          !refusal && <Progress label="Working out what follows" />
        )}
      </div>
      <FormActions refusal={refusal ?? (stale ? undefined : failure?.outcome.message)}>
        <Button onClick={onBack}>{type === 'Amend' ? 'Back to the form' : 'Cancel'}</Button>
        <Button
          ref={confirmButton}
          data-autofocus
          variant="primary"
          pending={pending || (!result && !refusal)}
          onClick={() => void confirm()}
        >
          {refusal ? 'Check again' : type}
        </Button>
      </FormActions>
    </>
  );
}
