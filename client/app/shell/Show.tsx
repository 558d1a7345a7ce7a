import { useState } from 'react';
import { useObserved } from '../../browser/observable.ts';
import { ownShow } from '../../features/show/own-show.ts';
import { useHeardShow } from '../../features/show/useHeardShow.ts';
import { Button, lazyPart, Part } from '../../ui/index.ts';
import { Banner } from '../../ui/page/Banner.tsx';

const Directed = lazyPart(async () => (await import('./ShowScreen.tsx')).Directed);
const Watched = lazyPart(async () => (await import('./ShowScreen.tsx')).Watched);

/** "Previously on": the past, played by the GM on everyone's screen. */
export function Show() {
  const own = useObserved(ownShow);
  const heard = useHeardShow();
  const [left, setLeft] = useState<string>();
  return (
    <Part loading={null}>
      {own ? (
        <Directed key={own.id} show={own} />
      ) : heard && heard.id === left ? (
        <aside aria-label="Previously on">
          <Banner tone="blue" icon="play">
            <p>The GM is playing earlier moments.</p>
            <Button small onClick={() => setLeft(undefined)}>
              Watch
            </Button>
          </Banner>
        </aside>
      ) : (
        heard && <Watched key={heard.id} at={heard.at} onLeave={() => setLeft(heard.id)} />
      )}
    </Part>
  );
}
