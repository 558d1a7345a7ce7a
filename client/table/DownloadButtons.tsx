import { useState } from 'react';
import { exportTable } from '../connection/index.ts';
import { Button, Progress, RefusalNotice, useTask } from '../ui/index.ts';
import { useTable } from './context.ts';
import { download, downloadFullLog, downloadRecap, downloadSecretLog } from './download.ts';

interface DownloadProps {
  label: string;
  save: () => Promise<void>;
  /** How much of it has come, if that is known. */
  fraction?: number;
  small?: boolean;
}

function Download({ label, save, fraction, small }: DownloadProps) {
  const { run, pending, refusal } = useTask();
  return (
    <>
      <Button small={small} icon="download" pending={pending} onClick={() => void run(save)}>
        {label}
      </Button>
      {pending && <Progress label="Downloading" fraction={fraction} />}
      <RefusalNotice message={refusal} />
    </>
  );
}

export function RecapButton({ session }: { session: number }) {
  const table = useTable();
  return <Download label="Download" small save={() => downloadRecap(table, session)} />;
}

export function FullLogButton() {
  const table = useTable();
  return <Download label="Full log" save={() => downloadFullLog(table)} />;
}

export function SecretLogButton() {
  const table = useTable();
  return <Download label="Full log with secrets" save={() => downloadSecretLog(table)} />;
}

export function ExportButton() {
  const { access, state, live } = useTable();
  const [lines, setLines] = useState(0);

  async function save() {
    setLines(0);
    const count = (more: number) => setLines((before) => before + more);
    await download(`${state.name}.jsonl`, await exportTable(access), count);
  }

  return <Download label="Export" save={save} fraction={Math.min(1, lines / (live.seq + 1))} />;
}
