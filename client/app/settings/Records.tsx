import { useState } from 'react';
import { counted } from '../../../shared/english.ts';
import { BASE } from '../../browser/site.ts';
import { visits } from '../../browser/visits.ts';
import { deleteTable } from '../../connection/index.ts';
import { Download, ExportButton } from '../../table/controls/DownloadButtons.tsx';
import { describeTable, downloadFullLog, downloadSecretLog, useLive, useTable } from '../../table/index.ts';
import { Checkbox } from '../../ui/fields/index.ts';
import { Button, Dialog, Form, FormActions, Progress, useTask } from '../../ui/index.ts';

export function Records() {
  const [deleting, setDeleting] = useState(false);
  return (
    <ul className="settings-list" aria-label="Records">
      <li>
        <p className="story">
          The whole story, with every roll, in Markdown. It has no secrets, so you can share it.
        </p>
        <Download label="Full log" save={downloadFullLog} />
      </li>
      <li>
        <p className="story">The same with whispers, secret rolls and hidden NPCs, for you alone.</p>
        <Download label="Full log with secrets" save={downloadSecretLog} />
      </li>
      <li>
        <p className="story">
          Every entry, note and picture, as a backup or to import on another server. It holds your secrets and
          the players’ private notes, but no links.
        </p>
        <ExportButton />
      </li>
      <li>
        <p className="story">Deleting is the one thing here that cannot be taken back.</p>
        <Button variant="danger" icon="trash" onClick={() => setDeleting(true)}>
          Delete the table
        </Button>
        {deleting && <DeleteDialog onClose={() => setDeleting(false)} />}
      </li>
    </ul>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { access, state } = useTable();
  const live = useLive();
  const { run, pending, refusal } = useTask();
  const [sure, setSure] = useState(false);

  async function remove() {
    await deleteTable(access);
    visits.set(visits.get().filter(({ tableId }) => tableId !== access.tableId));
    location.assign(BASE);
  }

  return (
    <Dialog title={`Delete ${state.name}?`} onClose={onClose}>
      <Form onSubmit={() => run(remove)}>
        <p className="story">
          <b>
            {describeTable(access.tableId, state.origin)} · Scene {state.scene} ·{' '}
            {counted(live.seq, 'entry', 'entries')}
          </b>
        </p>
        <p className="story">
          Its story, characters, notes and pictures, and all of its links go for good. Export it first to keep
          a copy.
        </p>
        <Checkbox label="I understand that this cannot be undone" checked={sure} onChange={setSure} />
        {pending && <Progress label="Deleting" />}
        <FormActions refusal={refusal}>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" icon="trash" pending={pending} disabled={!sure}>
            Delete for good
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
