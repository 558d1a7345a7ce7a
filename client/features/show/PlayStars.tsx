import { getSession } from '../../connection/index.ts';
import { shareable, useTable } from '../../table/index.ts';
import { Button, RefusalNotice, useTask } from '../../ui/index.ts';
import { startShow } from './own-show.ts';

/** Plays a session's starred moments on everyone's screen. */
export function PlayStars({ session }: { session: number }) {
  const table = useTable();
  const { run, pending, refusal } = useTask();

  async function play() {
    // G7: a spectator's recap has no star that is on a secret.
    const { stops } = await getSession(await shareable(table), session);
    if (stops.length === 0) throw new Error('Every starred moment is a secret, so there is none to play.');
    startShow(stops);
  }

  return (
    <>
      <Button small icon="play" pending={pending} onClick={() => void run(play)}>
        Play the stars for everyone
      </Button>
      <RefusalNotice message={refusal} />
    </>
  );
}
