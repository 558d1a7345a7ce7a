import { useState } from 'react';
import { Download } from '../../table/controls/DownloadButtons.tsx';
import { save, type Table } from '../../table/index.ts';
import { Notice } from '../../ui/index.ts';
import { writeSavedFile } from './saved-file.ts';

/** Saves a session as a page that plays with no server. One that is too long for a file takes a press for each part. */
export function SaveSession({ number }: { number: number }) {
  const [rest, setRest] = useState<number>();
  const [isSaved, setSaved] = useState(false);

  async function saveNext({ access, connection }: Table) {
    const { file, next } = await writeSavedFile(access, number, rest);
    save(
      `${connection.getSnapshot().state?.name ?? ''}, session ${number}${rest ? `, from entry ${rest}` : ''}.html`,
      file,
    );
    setRest(next);
    setSaved(true);
  }

  return (
    <>
      <Download small label={rest ? `Save the rest, from #${rest}` : 'Save as a web page'} save={saveNext} />
      {isSaved && (
        <Notice tone="green" icon="check" role="status">
          {rest ? 'That is as much as one file holds.' : 'Saved.'} It plays in any browser, and has only what
          a spectator may see, table talk included.
          {!isSecureContext && ' Take the .txt off its name to open it.'}
        </Notice>
      )}
    </>
  );
}
