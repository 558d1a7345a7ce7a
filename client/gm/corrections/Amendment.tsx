import { useCallback, useEffect, useRef, useState } from 'react';
import type { GameCommand } from '../../../shared/rules/commands.ts';
import { getState, type FeedEntry, type TableView } from '../../connection/index.ts';
import { TableContext, useTable } from '../../table/context.ts';
import type { Order } from '../../table/sends.ts';
import { useReading } from '../../table/useReading.ts';
import { Refusal } from '../../ui/Notice.tsx';
import { lazyPart } from '../../ui/Part.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { Consequences, type CorrectionOrder } from './Consequences.tsx';
import { stageFor } from './stage.ts';

const AmendForm = lazyPart(async () => (await import('./AmendForm.tsx')).AmendForm);

/** An old entry's form, on the table as it stood then, and after it the consequences. */
export function Amendment({ entry, onDone }: { entry: FeedEntry; onDone: () => void }) {
  const table = useTable();
  const { access } = table;
  const { seq, text } = entry;
  const [request] = useState(entry.request as Order<GameCommand>);
  const [reviewed, setReviewed] = useState<CorrectionOrder>();
  const read = useCallback(
    async (at: number): Promise<TableView> => (await getState(access, at)).state,
    [access],
  );
  const { value: then, error } = useReading(seq - 1, read, 0);

  // The form arrives late, and comes back in place of the button that had the focus.
  const quote = useRef<HTMLQuoteElement>(null);
  useEffect(() => quote.current?.focus(), [then, reviewed]);

  if (!then) return error ? <Refusal message={error} /> : <Progress label="Going back to that moment" />;
  return (
    <>
      <div className="stack" hidden={reviewed !== undefined}>
        <blockquote ref={quote} tabIndex={-1} className="amended-entry">
          {text}
        </blockquote>
        <p className="hint">It keeps the dice that it rolled, unless you give others.</p>
        <TableContext value={{ ...table, state: stageFor(request.command, then, table.state) }}>
          <AmendForm
            initial={request}
            onSubmit={({ command, dice, force }) =>
              setReviewed({ command: { type: 'Amend', seq, command }, dice, force })
            }
          />
        </TableContext>
      </div>
      {reviewed && <Consequences order={reviewed} onBack={() => setReviewed(undefined)} onDone={onDone} />}
    </>
  );
}
