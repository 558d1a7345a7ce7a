import { useState } from 'react';
import { rememberVisit } from '../../browser/visits.ts';
import { forkTable, makeLink } from '../../connection/index.ts';
import { useTable } from '../../table/index.ts';
import { Button, Dialog, FormActions, Notice, Progress, useTask } from '../../ui/index.ts';
import { HostKeyField } from '../hosting/HostKeyField.tsx';

const takeFocus = (element: HTMLElement | null) => element?.focus();

export function ForkDialog({ at, onClose }: { at: number; onClose: () => void }) {
  const { access, state } = useTable();
  const { run, pending, refusal } = useTask();
  const [key, setKey] = useState('');
  const [link, setLink] = useState<string>();
  const [copied, setCopied] = useState<number>();

  async function fork() {
    setCopied(undefined);
    const { tableId, tokens } = await forkTable(access, at, key.trim() || undefined, setCopied);
    // Its link is the only way in, and must outlive this dialog.
    rememberVisit({
      tableId,
      token: tokens.gm,
      role: 'gm',
      tableName: state.name,
      origin: { kind: 'fork', at },
    });
    setLink(makeLink({ ...access, tableId, token: tokens.gm }));
  }

  return (
    <Dialog title={`Fork from #${at}`} onClose={onClose}>
      <p className="story">
        A new table with the story up to #{at}, to play on differently. This one stays as it is. The fork has
        links of its own, so invite your players again.
      </p>
      {!link && <HostKeyField value={key} onChange={setKey} />}
      {pending && <Progress label="Copying the story" fraction={copied} />}
      {link && (
        <Notice tone="green" icon="check" role="status">
          The fork is ready. It is among your tables on the first page too.
        </Notice>
      )}
      <FormActions refusal={refusal}>
        {link ? (
          <a className="button primary" href={link} ref={takeFocus}>
            Open the fork
          </a>
        ) : (
          <Button
            data-autofocus
            variant="primary"
            icon="fork"
            pending={pending}
            onClick={() => void run(fork)}
          >
            Make the fork
          </Button>
        )}
      </FormActions>
    </Dialog>
  );
}
