import { readSheetFile, writeSheetFile, type SheetFile as Contents } from '../../../../shared/game/client.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { embedPortrait, sendEmbedded } from '../../../features/pictures/embedded.ts';
import { usePicture, useSeat } from '../../../table/index.ts';
import { FileButton, saveFile } from '../../../ui/fields/index.ts';
import { Button, RefusalNotice, useTask } from '../../../ui/index.ts';

interface SheetFileProps {
  contents: Contents;
  /** The id of the portrait to save with it. */
  portrait: string | undefined;
  onLoad: (loaded: Contents, portrait: string | undefined) => void;
}

export function SheetFile({ contents, portrait, onLoad }: SheetFileProps) {
  const { sheet } = contents;
  const { access } = useSeat();
  const { run, pending, refusal } = useTask();
  const url = usePicture(portrait);

  async function load(file: File) {
    // One byte past the limit is enough to have a huge file refused.
    const read = readSheetFile(new Uint8Array(await file.slice(0, LIMITS.sheetFileBytes + 1).arrayBuffer()));
    if ('problem' in read) throw new Error(read.problem);
    let pictureId: string | undefined;
    try {
      // First, or the sheet could be saved while its portrait was still on its way.
      if (read.portrait) pictureId = await sendEmbedded(access, read.portrait);
    } catch (cause) {
      throw new Error(`The sheet is loaded, but not its portrait. ${(cause as Error).message}`, { cause });
    } finally {
      onLoad(read, pictureId);
    }
  }

  async function save() {
    const text = writeSheetFile({ ...contents, portrait: url && (await embedPortrait(url)) });
    saveFile(`${sheet.name}.json`, new Blob([text], { type: 'application/json' }));
    if (portrait && !url)
      throw new Error('The file is saved without the portrait, which could not be fetched.');
  }

  return (
    <>
      <div className="row">
        <FileButton small pending={pending} onFile={(file) => run(() => load(file))}>
          Load file
        </FileButton>
        <Button small icon="download" disabled={!sheet.name.trim()} onClick={() => void run(save)}>
          Save file
        </Button>
      </div>
      <RefusalNotice message={refusal} />
    </>
  );
}
