import { sceneTitle, usePicture, useTable } from '../../table/index.ts';
import { classes, useOpenDialog } from '../../ui/index.ts';
import { WholePicture } from './LargePicture.tsx';
import './Scene.css';

/** Where the heroes are. Pressing the picture shows the whole of it. */
export function Scene() {
  const { state } = useTable();
  const { scene, sceneName, scenePicture } = state;
  const url = usePicture(scenePicture);
  const openDialog = useOpenDialog();
  if (!url && !sceneName) return null;
  const label = sceneTitle(state);
  const showWhole = () =>
    openDialog((close) => url && <WholePicture url={url} label={label} onClose={close} />);
  return (
    <figure className={classes('scene-card panel', url && 'pictured')}>
      {url && (
        <button type="button" aria-label="Show the whole picture" onClick={showWhole}>
          <img className="scene-picture" src={url} alt={label} />
        </button>
      )}
      <figcaption>
        <span className="eyebrow">Scene {scene}</span> {sceneName}
      </figcaption>
    </figure>
  );
}
