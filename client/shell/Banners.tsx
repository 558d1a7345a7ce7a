import type { ReactNode } from 'react';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import './Banners.css';

function Banner({ tone, icon, children }: { tone: 'blue' | 'gold'; icon: IconName; children: ReactNode }) {
  return (
    <div className={`banner tone-${tone}`}>
      <Icon name={icon} />
      {children}
    </div>
  );
}

/** Every way in which the page is not simply the live table. */
export function Banners({ onLive }: { onLive: () => void }) {
  const { live, replay, viewAsPlayer, setViewAsPlayer } = useTable();
  return (
    <section aria-label="Notices">
      <div role="status">
        {live.status !== 'live' && (
          <Banner tone="gold" icon="warning">
            <p>
              <b>Reconnecting…</b> This page may be behind, and will catch up by itself.
            </p>
          </Banner>
        )}
      </div>
      {viewAsPlayer && (
        <Banner tone="blue" icon="eye">
          <p>
            <b>Viewing as a player.</b> Secrets are hidden.
          </p>
          <Button small onClick={() => void setViewAsPlayer(false)}>
            Back to the GM’s view
          </Button>
        </Banner>
      )}
      {replay && (
        <Banner tone="blue" icon="clock">
          <p>
            <b>Replay.</b> The table as it stood at #{replay.seq}.
          </p>
          <Button small onClick={onLive}>
            Return to live
          </Button>
        </Banner>
      )}
    </section>
  );
}
