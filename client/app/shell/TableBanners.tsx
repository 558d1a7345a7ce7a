import { Place, UnfinishedSends, useLive, useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { Banner } from '../../ui/page/Banner.tsx';

/** Every way in which the page is not simply the live table. */
export function TableBanners({ onLive }: { onLive: () => void }) {
  const { replay, isGm, canAct, viewAsPlayer, setViewAsPlayer } = useTable();
  const live = useLive();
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
      {live.access.shown && (
        <Banner tone="blue" icon="clock">
          <p>
            <b>Delayed by {live.access.delay} s,</b> to keep in step with the video.
          </p>
        </Banner>
      )}
      {!viewAsPlayer && <UnfinishedSends />}
      {isGm && canAct && <Place name="notices" />}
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
