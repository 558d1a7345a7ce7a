import { useState } from 'react';
import { usePicture, useTable } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';
import './Scene.css';

/** Where the heroes are. Pressing the picture shows the whole of it. */
export function Scene() {
  const { scene, sceneName, scenePicture } = useTable().state;
  const url = usePicture(scenePicture);
  const [isWhole, setWhole] = useState(false);
  if (!url && !sceneName) return null;
  return (
    <figure className={classes('scene-card panel', isWhole && 'whole')}>
      {url && (
        <button
          type="button"
          aria-label="Show the whole picture"
          aria-pressed={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          <img src={url} alt={sceneName ?? `Scene ${scene}`} />
        </button>
      )}
      <figcaption>
        <span className="eyebrow">Scene {scene}</span> {sceneName}
      </figcaption>
    </figure>
  );
}
