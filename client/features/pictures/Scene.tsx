import { sceneTitle, usePicture, useTable } from '../../table/index.ts';
import { classes, Dialog, useOpenDialog } from '../../ui/index.ts';
import './Scene.css';

/** Where the heroes are. Pressing the picture shows the whole of it. */
export function Scene() {
  const { state } = useTable();
  const { scene, sceneName, scenePicture } = state;
  const url = usePicture(scenePicture);
  const openDialog = useOpenDialog();
  if (!url && !sceneName) return null;
  const picture = <img className="scene-picture" src={url} alt={sceneTitle(state)} />;
  const showWhole = () =>
    openDialog((close) => (
      <Dialog wide title={sceneTitle(state)} onClose={close}>
        {picture}
      </Dialog>
    ));
  return (
    <figure className={classes('scene-card panel', url && 'pictured')}>
      {url && (
        <button type="button" aria-label="Show the whole picture" onClick={showWhole}>
          {picture}
        </button>
      )}
      <figcaption>
        <span className="eyebrow">Scene {scene}</span> {sceneName}
      </figcaption>
    </figure>
  );
}
