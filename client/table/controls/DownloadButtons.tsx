import { useState } from 'react';
import { exportTable } from '../../connection/index.ts';
import { Button, Progress, RefusalNotice, useTask } from '../../ui/index.ts';
import { useLive, useTable, type Table } from '../context.ts';
import { download } from '../download.ts';

interface DownloadProps {
  label: string;
  save: (table: Table) => Promise<void>;
  /** How much of it has come, if that is known. */
  fraction?: number;
  small?: boolean;
}

export function Download({ label, save, fraction, small }: DownloadProps) {
  const table = useTable();
  const { run, pending, refusal } = useTask();
  return (
    <>
      <Button small={small} icon="download" pending={pending} onClick={() => void run(() => save(table))}>
        {label}
      </Button>
      {pending && <Progress label="Downloading" fraction={fraction} />}
      <RefusalNotice message={refusal} />
    </>
  );
}

export function ExportButton() {
  const { access, state } = useTable();
  const live = useLive();
  const [checked, setChecked] = useState(0);
  const [lines, setLines] = useState(0);

  async function save() {
    setChecked(0);
    setLines(0);
    const count = (more: number) => setLines((before) => before + more);
    const response = await exportTable(access, setChecked);
    setChecked(1);
    await download(`${state.name}.jsonl`, response, count);
  }

  // The server checks the whole table before it sends any of it.
  return (
    <Download label="Export" save={save} fraction={(checked + Math.min(1, lines / (live.seq + 1))) / 2} />
  );
}
