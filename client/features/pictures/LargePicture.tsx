import { useState } from 'react';
import { usePicture } from '../../table/index.ts';
import { classes, Dialog, useHasLasted } from '../../ui/index.ts';
import './LargePicture.css';

const LONGEST_TITLE = 60;
const PATIENCE_MS = 5000;

/** A picture on the whole screen. A press makes it larger still, to be scrolled. */
export function WholePicture({ url, label, onClose }: { url: string; label: string; onClose: () => void }) {
  const [isClose, setClose] = useState(false);
  return (
    <Dialog full title={label.length > LONGEST_TITLE ? 'The picture' : label} onClose={onClose}>
      <button
        type="button"
        className={classes('whole-picture', isClose && 'close')}
        aria-label="Look closer"
        aria-pressed={isClose}
        onClick={({ currentTarget, clientX, clientY }) => {
          setClose(!isClose);
          // It doubles in size, so this keeps the spot that was pressed in its place.
          const { left, top } = currentTarget.getBoundingClientRect();
          requestAnimationFrame(() => currentTarget.parentElement?.scrollTo(clientX - left, clientY - top));
        }}
      >
        <img src={url} alt={label} />
      </button>
    </Dialog>
  );
}

/** As wide as what holds it. Its dialog is drawn inside it, so that a picture which is taken back closes too. */
export function LargePicture({ id, label }: { id: string; label: string }) {
  const url = usePicture(id);
  const [isWhole, setWhole] = useState(false);
  const isMissing = useHasLasted(!url, PATIENCE_MS);
  if (isMissing) return <p className="hint">The picture has not come. It may have been removed.</p>;
  if (!url) return <div className="picture awaited" />;
  return (
    <>
      <button type="button" className="picture" title="Show the whole picture" onClick={() => setWhole(true)}>
        <img src={url} alt={label} />
      </button>
      {isWhole && <WholePicture url={url} label={label} onClose={() => setWhole(false)} />}
    </>
  );
}
