import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { addPicture, getPicture } from '../../connection/http.ts';
import { rememberPicture, useSeat } from '../../table/index.ts';
import { Field, type Bound } from '../../ui/fields/index.ts';
import { Button, classes, Disclosure, Progress, RefusalNotice, useTask } from '../../ui/index.ts';
import type { Frame } from './canvas.ts';
import { fitMap } from './fitMap.ts';
import { FrameDialog } from './FrameDialog.tsx';
import { shrink, SIDES } from './shrink.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { usePictureList } from './usePictureList.ts';
import './pictures.css';

interface PictureFieldProps extends Bound<string | null> {
  label: string;
  kind: keyof typeof SIDES | 'map';
}

const HINT = 'It is scaled down, and where it was taken is left out.';
const MAP_HINT = `It stays sharp up to ${LIMITS.largePictureSide.toLocaleString('en')} pixels across.`;

/** While it is on screen, a file that is pasted or dropped anywhere on the page is given to `take`. */
function useDroppedFile(take: (file: File | undefined) => void) {
  const onFile = useEffectEvent(take);
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const hasFile = (data: DataTransfer | null) =>
      data?.types.some((type) => type === 'Files' || type === 'text/uri-list') ?? false;
    addEventListener('dragover', (event) => hasFile(event.dataTransfer) && event.preventDefault(), {
      signal,
    });
    addEventListener(
      'drop',
      (event) => {
        if (!hasFile(event.dataTransfer)) return;
        // Or the browser would leave the table to show the file.
        event.preventDefault();
        onFile(event.dataTransfer?.files[0]);
      },
      { signal },
    );
    addEventListener(
      'paste',
      (event) => {
        const file = event.clipboardData?.files[0];
        if (!file) return;
        event.preventDefault();
        onFile(file);
      },
      { signal },
    );
    return () => stop.abort();
  }, []);
}

function Earlier({ value, onChange }: Pick<PictureFieldProps, 'value' | 'onChange'>) {
  const { pictures, error } = usePictureList();
  if (!pictures) return error ? <RefusalNotice message={error} /> : <Progress label="Finding the pictures" />;
  if (pictures.length === 0) return <p className="hint">This table has none yet.</p>;
  return (
    <div className="thumbnails">
      {pictures.map(({ id }, index) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          <Thumbnail id={id} label={`Picture ${index + 1}`} />
        </button>
      ))}
    </div>
  );
}

/** Sends a picture as soon as it is given. No one else sees it until the form is sent. */
export function PictureField({ label, kind, value, onChange }: PictureFieldProps) {
  const { access, isGm } = useSeat();
  const { run, pending, refusal } = useTask();
  // The form may have been edited while the picture was on its way.
  const latest = useRef(onChange);
  useEffect(() => {
    latest.current = onChange;
  });

  // A frame is cut from the file as it was given, so that it is sharp and can be moved again.
  const [given, setGiven] = useState<{ id: string; file: File }>();
  const [framing, setFraming] = useState<File>();
  const beginFraming = (id: string) =>
    void run(async () =>
      setFraming(
        given?.id === id ? given.file : new File([await (await getPicture(access, id)).blob()], label),
      ),
    );

  const take = (file: File | undefined, frame?: Frame) =>
    void run(async () => {
      if (!file)
        throw new Error('That is only a link. Save the picture or copy it, then drop or paste it here.');
      const shrunk = await (kind === 'map' ? fitMap(file) : shrink(file, SIDES[kind], frame));
      const { id } = await addPicture(access, shrunk);
      rememberPicture(access, id, shrunk);
      setGiven({ id, file });
      latest.current(id);
    });
  useDroppedFile(take);

  return (
    <>
      <div className={classes('picture-field', `for-${kind}`)}>
        {value && kind !== 'map' && <Thumbnail id={value} label="The chosen picture" />}
        <Field
          label={label}
          hint={`Choose a file, drop one here, or paste one. ${kind === 'map' ? MAP_HINT : HINT}`}
          problem={pending ? 'Wait until the picture has been sent.' : undefined}
          unfinished
        >
          {(control) => (
            <input
              {...control}
              type="file"
              accept="image/*"
              onChange={({ target }) => {
                const file = target.files?.[0];
                if (file) take(file);
                // Otherwise choosing the same file again would fire no event.
                target.value = '';
              }}
            />
          )}
        </Field>
        {value && (
          <div className="row">
            {kind === 'portrait' && (
              <Button small icon="pencil" onClick={() => beginFraming(value)}>
                Move the frame
              </Button>
            )}
            <Button small icon="close" onClick={() => onChange(null)}>
              No picture
            </Button>
          </div>
        )}
      </div>
      {framing && (
        <FrameDialog
          file={framing}
          onChoose={(frame) => take(framing, frame)}
          onClose={() => setFraming(undefined)}
        />
      )}
      {pending && <Progress label="Sending the picture" />}
      <RefusalNotice message={refusal} />
      {isGm && (
        <Disclosure summary="Use an earlier picture">
          <Earlier value={value} onChange={onChange} />
        </Disclosure>
      )}
    </>
  );
}
