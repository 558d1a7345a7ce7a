import { useCallback, useEffect, useRef, useState } from 'react';
import { diceByRoller, rollerOf, type HandDice } from '../../../shared/engine/client.ts';
import type { FeedEntry, GameCommand, TableView } from '../../../shared/game/client.ts';
import { getState } from '../../connection/index.ts';
import { AmendedEntry } from '../../game/common/forms/amended.ts';
import { TableContext, useReading, useTable, type CommandRequest } from '../../table/index.ts';
import { Progress, RefusalNotice } from '../../ui/index.ts';
import { AmendForm } from './AmendForm.tsx';
import { Consequences, type CorrectionRequest } from './Consequences.tsx';
import { stateToAmendOn } from './stateToAmendOn.ts';

/** An amendment keeps each physical die that it does not mention, so one that was emptied is sent as an empty list. */
function diceToSend(command: GameCommand, old: HandDice = {}, typed: HandDice = {}): HandDice {
  const kept = diceByRoller(command, typed) ?? {};
  const emptied = Object.keys(diceByRoller(command, old) ?? {}).filter(
    (key) => rollerOf(key, command) && !(key in kept),
  );
  return { ...Object.fromEntries(emptied.map((key) => [key, []])), ...typed };
}

/** An old entry's form, on the table as it stood then, and after it the consequences. */
export function Amendment({ entry, onDone }: { entry: FeedEntry; onDone: () => void }) {
  const table = useTable();
  const { access } = table;
  const { seq, text } = entry;
  const [{ request, rolls }] = useState({
    request: entry.request as CommandRequest<GameCommand>,
    rolls: entry.rolls,
  });
  const [reviewed, setReviewed] = useState<CorrectionRequest>();
  const read = useCallback(
    async (at: number): Promise<TableView> => (await getState(access, at)).state,
    [access],
  );
  const { value: then, error } = useReading(seq - 1, read, 0);

  // The form arrives late, and comes back in place of the button that had the focus.
  const quote = useRef<HTMLQuoteElement>(null);
  useEffect(() => quote.current?.focus(), [then, reviewed]);

  if (!then)
    return error ? <RefusalNotice message={error} /> : <Progress label="Going back to that moment" />;
  return (
    <>
      <div className="stack" hidden={reviewed !== undefined}>
        <blockquote ref={quote} tabIndex={-1} className="amended-entry">
          {text}
        </blockquote>
        <p className="hint">It keeps the dice that it rolled, unless you give others.</p>
        <TableContext value={{ ...table, state: stateToAmendOn(request.command, then, table.state) }}>
          <AmendedEntry value={{ command: request.command, rolls }}>
            <AmendForm
              initial={request}
              onSubmit={({ command, dice, force }) =>
                setReviewed({
                  command: { type: 'Amend', seq, command },
                  dice: diceToSend(command, request.dice, dice),
                  force,
                })
              }
            />
          </AmendedEntry>
        </TableContext>
      </div>
      {reviewed && <Consequences request={reviewed} onBack={() => setReviewed(undefined)} onDone={onDone} />}
    </>
  );
}
