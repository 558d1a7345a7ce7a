import { useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { getTimeline } from '../../connection/index.ts';
import { shareable, useLive, useTable } from '../../table/index.ts';
import { Stepper } from '../../ui/fields/index.ts';
import { Button, Dialog, Form, FormActions, useTask } from '../../ui/index.ts';
import { startShow } from '../show/own-show.ts';
import { stopsOf } from './marks.ts';

interface ShowDialogProps {
  from: number;
  upTo: number;
  onClose: () => void;
}

/** The GM chooses a stretch to play on everyone's screen. */
export function ShowDialog({ onClose, ...first }: ShowDialogProps) {
  const table = useTable();
  const { seq } = useLive();
  const [from, setFrom] = useState(first.from);
  const [upTo, setUpTo] = useState(Math.min(first.upTo, first.from + LIMITS.entriesPerTimeline - 1));
  const { run, pending, refusal } = useTask();

  async function play() {
    if (upTo < from) throw new Error('The last entry comes before the first.');
    if (upTo - from >= LIMITS.entriesPerTimeline)
      throw new Error(`Choose at most ${LIMITS.entriesPerTimeline} entries.`);
    // G7: by a spectator's timeline, so that it never pauses on a secret.
    const timeline = await getTimeline(await shareable(table), upTo);
    const stops = stopsOf(timeline).filter((seq) => seq >= from);
    if (stops.length === 0) throw new Error('The players have seen none of those entries.');
    onClose();
    startShow(stops);
  }

  return (
    <Dialog title="Play for everyone" onClose={onClose}>
      <Form pending={pending} onSubmit={() => run(play)}>
        <p className="story">
          It plays on every screen at the table. Each person sees only what they may, and can leave at any
          time.
        </p>
        <div className="row">
          <Stepper label="From entry" min={1} max={seq} value={from} onChange={setFrom} />
          <Stepper label="To entry" min={1} max={seq} value={upTo} onChange={setUpTo} />
        </div>
        <FormActions refusal={refusal}>
          <Button data-autofocus type="submit" variant="primary" icon="play" pending={pending}>
            Play
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
