import { useMemo } from 'react';
import { DELETED_REASON } from '../../../shared/engine/client.ts';
import type { Access, Snapshot } from '../../connection/index.ts';
import { inStoryOrder, PictureSource, sceneTitle, useConnection, usePicture } from '../../table/index.ts';
import { Badge, Notice } from '../../ui/index.ts';
import { Reloading } from '../../ui/page/ErrorPages.tsx';
import { Caption } from './Caption.tsx';
import { Plate } from './Plate.tsx';
import './Overlay.css';

const CAPTIONS = 2;
/** A horde must not cover the stream. Whoever is acting is shown besides. */
const MOST_FOES = 6;

function whyBlank({ ended, you }: Snapshot): string | undefined {
  if (ended?.reason === DELETED_REASON) return DELETED_REASON;
  if (ended) return 'This link no longer works. The GM has the overlay link in Table settings.';
  return you && you.role !== 'spectator'
    ? 'This link would put secrets on the stream. The GM has the overlay link in Table settings.'
    : undefined;
}

/** The party and the latest entries on a clear page, to lay over a stream. It never needs a click. */
export function Overlay({ access }: { access: Access }) {
  const snapshot = useConnection(access)?.snapshot;
  const pictureSource = useMemo(() => ({ access }), [access]);
  const problem = snapshot && whyBlank(snapshot);
  if (snapshot?.ended?.why === 'protocolVersion') return <Reloading title="Retcon has been updated" />;

  return (
    <main className="overlay">
      <h1 className="visually-hidden">Stream overlay</h1>
      {problem ? (
        <Notice role="alert">{problem}</Notice>
      ) : (
        snapshot && (
          <PictureSource value={pictureSource}>
            <Stage {...snapshot} />
          </PictureSource>
        )
      )}
    </main>
  );
}

function Stage({ state: view, entries, status }: Snapshot) {
  const picture = usePicture(view?.scenePicture);
  if (!view) return null;
  const state = inStoryOrder(view);
  const { characters, combat } = state;
  const heroes = Object.values(characters).filter(({ kind }) => kind === 'hero');
  const foes = (combat?.order ?? []).flatMap((id) => (characters[id]?.kind === 'npc' ? characters[id] : []));
  const shownFoes = [...foes]
    .sort((one, other) => Number(other.conscious) - Number(one.conscious))
    .filter(({ id }, place) => place < MOST_FOES || id === combat?.current);
  const latest = entries.filter(({ kind, routine }) => kind !== 'table' && !routine).slice(-CAPTIONS);

  return (
    <>
      {picture && <img className="overlay-scene" src={picture} alt={sceneTitle(state)} />}
      <div className="overlay-captions" role="log" aria-label="Latest entries">
        {latest.map((entry) => (
          <Caption key={entry.seq} entry={entry} characters={characters} />
        ))}
      </div>
      <div className="row" role="status">
        <span className="overlay-clock">
          {sceneTitle(state)}
          {combat && ` · Round ${combat.round}`}
        </span>
        {status === 'behind' && (
          <Badge tone="gold" icon="warning">
            Reconnecting
          </Badge>
        )}
      </div>
      {foes.length > 0 && (
        <ul className="overlay-plates foes" aria-label="Foes">
          {shownFoes.map((foe) => (
            <Plate key={foe.id} character={foe} state={state} />
          ))}
          {foes.length > shownFoes.length && (
            <li className="overlay-clock">and {foes.length - shownFoes.length} more</li>
          )}
        </ul>
      )}
      <ul className="overlay-plates" aria-label="Party">
        {heroes.map((hero) => (
          <Plate key={hero.id} character={hero} state={state} />
        ))}
      </ul>
    </>
  );
}
