import {
  readSheetFile,
  writeSheetFile,
  type SheetFile as Contents,
} from '../../shared/game/characters/sheet-file.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Button } from '../ui/Button.tsx';
import { FileButton, saveFile } from '../ui/files.tsx';
import { RefusalNotice } from '../ui/Notice.tsx';
import { useTask } from '../ui/useTask.ts';

export function SheetFile({ contents, onLoad }: { contents: Contents; onLoad: (loaded: Contents) => void }) {
  const { sheet } = contents;
  const { run, pending, refusal } = useTask();

  async function load(file: File) {
    // One byte past the limit is enough to have a huge file refused.
    const read = readSheetFile(new Uint8Array(await file.slice(0, LIMITS.sheetFileBytes + 1).arrayBuffer()));
    if ('problem' in read) throw new Error(read.problem);
    onLoad(read);
  }

  const save = () =>
    saveFile(`${sheet.name}.json`, new Blob([writeSheetFile(contents)], { type: 'application/json' }));

  return (
    <>
      <div className="row">
        <FileButton small pending={pending} onFile={(file) => run(() => load(file))}>
          Load file
        </FileButton>
        <Button small icon="download" disabled={!sheet.name.trim()} onClick={save}>
          Save file
        </Button>
      </div>
      <RefusalNotice message={refusal} />
    </>
  );
}
