import { LIMITS } from '../../shared/protocol/limits.ts';
import {
  readSheetFile,
  writeSheetFile,
  type SheetFile as Contents,
} from '../../shared/rules/characters/sheet-file.ts';
import { Button } from '../ui/Button.tsx';
import { FileButton, saveFile } from '../ui/files.tsx';
import { Refusal } from '../ui/Notice.tsx';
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
      <Refusal message={refusal} />
    </>
  );
}
