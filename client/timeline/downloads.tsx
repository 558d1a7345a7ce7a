import { useState } from 'react';
import { exportTable, getRecap, type Access } from '../connection/index.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { saveFile } from '../ui/files.tsx';
import { Refusal } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';
import { useTask } from '../ui/useTask.ts';

const NEWLINE = 10;

interface DownloadProps {
  label: string;
  /** What follows the table's name in the file's. */
  ending: string;
  request: (access: Access) => Promise<Response>;
  /** How many the file will have, if that is known. */
  lines?: number;
  small?: boolean;
}

function Download({ label, ending, request, lines, small }: DownloadProps) {
  const { access, state } = useTable();
  const { run, pending, refusal } = useTask();
  const [linesRead, setLinesRead] = useState(0);

  async function download() {
    setLinesRead(0);
    const { body } = await request(access);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        const ended = chunk.filter((byte) => byte === NEWLINE).length;
        setLinesRead((before) => before + ended);
        next.enqueue(chunk);
      },
    });
    const file = await new Response(body?.pipeThrough(counter)).blob().catch((cause: unknown) => {
      throw new Error('The download was cut short, so nothing was saved. Try again.', { cause });
    });
    saveFile(state.name + ending, new Blob([file], { type: 'application/octet-stream' }));
  }

  return (
    <>
      <Button small={small} icon="download" pending={pending} onClick={() => void run(download)}>
        {label}
      </Button>
      {pending && <Progress label="Downloading" fraction={lines && Math.min(1, linesRead / lines)} />}
      <Refusal message={refusal} />
    </>
  );
}

export const RecapButton = ({ small }: { small?: boolean }) => (
  <Download label="Recap" ending=" recap.md" request={getRecap} small={small} />
);

export function ExportButton() {
  return <Download label="Export" ending=".jsonl" request={exportTable} lines={useTable().live.seq + 1} />;
}
