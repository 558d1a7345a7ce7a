import { useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { getStoryPictures, removePicture } from '../../connection/http.ts';
import { Thumbnail } from '../../features/pictures/Thumbnail.tsx';
import { usePictureList } from '../../features/pictures/usePictureList.ts';
import { idsWhere } from '../../game/common/grouping.ts';
import { useCommand, useReading, useTable } from '../../table/index.ts';
import { Button, Dialog, FormActions, IconButton, Progress, RefusalNotice, useTask } from '../../ui/index.ts';

const mebibytes = (bytes: number) => Math.ceil((10 * bytes) / 1024 / 1024) / 10;

const QUOTAS = [
  { title: 'Yours', prefix: 'gm-', limit: LIMITS.gmPictureBytes },
  { title: 'The players’', prefix: 'player-', limit: LIMITS.playerPictureBytes },
];

function RemoveDialog({
  id,
  onRemoved,
  onClose,
}: {
  id: string;
  onRemoved: () => void;
  onClose: () => void;
}) {
  const { access, state } = useTable();
  const { run, pending, refusal } = useTask();
  const sender = useCommand();

  async function remove() {
    // First off the screens that have it, which would otherwise show their copies until they are reloaded.
    const characterIds = idsWhere(state, ({ portrait }) => portrait === id);
    if (state.scenePicture === id && !(await sender.send({ type: 'SetScene', picture: null }))) return;
    if (characterIds.length > 0 && !(await sender.send({ type: 'SetPortrait', characterIds, picture: null })))
      return;
    if (state.map?.picture === id) {
      const { width, height, grid } = state.map;
      if (!(await sender.send({ type: 'SetMap', width, height, grid }))) return;
    }
    await removePicture(access, id);
    onRemoved();
    onClose();
  }

  return (
    <Dialog title="Remove this picture?" onClose={onClose}>
      <Thumbnail id={id} label="The picture" />
      <p className="story">
        It goes from the table, its notes, its story and its replays, and Undo cannot bring it back.
      </p>
      <FormActions refusal={refusal ?? sender.refusal}>
        <Button data-autofocus onClick={onClose}>
          Keep it
        </Button>
        <Button variant="danger" icon="trash" pending={pending} onClick={() => void run(remove)}>
          Remove for good
        </Button>
      </FormActions>
    </Dialog>
  );
}

/** What the table's pictures take up, and the way to make room. */
export function Pictures() {
  const { access, state } = useTable();
  const inStory = useReading(access, getStoryPictures, 0).value?.ids ?? [];
  const { pictures, error, reload } = usePictureList();
  const [removing, setRemoving] = useState<string>();
  const inUse = new Set([
    state.scenePicture,
    state.map?.picture,
    ...inStory,
    ...Object.values(state.notes).map(({ picture }) => picture),
    ...state.encounters.map(({ map }) => map?.picture),
    ...Object.values(state.characters).map(({ portrait }) => portrait),
  ]);
  if (!pictures) return error ? <RefusalNotice message={error} /> : <Progress label="Finding the pictures" />;

  return (
    <>
      {QUOTAS.map(({ title, prefix, limit }) => {
        const held = pictures.filter(({ id }) => id.startsWith(prefix));
        return (
          <section key={prefix} className="stack">
            <h3>
              {title}{' '}
              <span className="hint">
                {mebibytes(held.reduce((total, { bytes }) => total + bytes, 0))} of {mebibytes(limit)} MiB
              </span>
            </h3>
            <ul className="thumbnails">
              {held.map(({ id }, index) => (
                <li key={id} className="stack tight">
                  <Thumbnail id={id} label={`Picture ${index + 1}`} />
                  <div className="row spread">
                    <span className="hint">{inUse.has(id) ? 'In use' : ''}</span>
                    <IconButton
                      small
                      icon="trash"
                      label={`Remove picture ${index + 1}`}
                      onClick={() => setRemoving(id)}
                    />
                  </div>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {removing && <RemoveDialog id={removing} onRemoved={reload} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
