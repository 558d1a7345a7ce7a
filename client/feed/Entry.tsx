import { memo } from 'react';
import type { FeedEntry } from '../../shared/protocol/views.ts';
import { useSeat } from '../table/context.ts';
import { EntryTools } from '../table/slots.ts';
import { classes } from '../ui/classes.ts';
import { Badge } from '../ui/Notice.tsx';
import { Part } from '../ui/Part.tsx';
import { Claims } from './Claims.tsx';
import { Dice } from './Dice.tsx';
import './Entry.css';
import { GmMark } from './GmMark.tsx';

const CHANGES: Record<NonNullable<FeedEntry['change']>, string> = {
  undone: 'Taken back',
  redone: 'Brought back',
  amended: 'Amended',
  rerolled: 'Re-rolled',
  stunted: 'Stunt',
  reverted: 'Revised',
  dropped: 'Dropped',
  revised: 'Revised',
  restored: 'Restored',
};

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface EntryProps {
  entry: FeedEntry;
  /** It has just arrived, so its dice land. */
  fresh: boolean;
  /** Those whose rolls in it get Re-roll and Stunt. */
  claimantIds?: string;
}

/** The deed stands out from what came of it, so that the story can be skimmed. */
function Narration({ text, lead }: Pick<FeedEntry, 'text' | 'lead'>) {
  return (
    <>
      <span className="entry-deed">{text.slice(0, lead)}</span>
      {text.slice(lead)}
    </>
  );
}

function Words({ entry: { speech, text, lead } }: { entry: FeedEntry }) {
  if (!speech) return <Narration text={text} lead={lead} />;
  return (
    <>
      <b>
        {speech.from}
        {speech.to !== undefined && ` to ${speech.to}`}:
      </b>{' '}
      <bdi>{speech.words}</bdi>
    </>
  );
}

export const Entry = memo(function Entry({ entry, fresh, claimantIds }: EntryProps) {
  const { isGm, canAct } = useSeat();
  const { seq, at, type, kind, marker, undone, change, secret, speech, reason } = entry;
  return (
    <li
      className={classes(
        'entry',
        kind,
        type === 'EndTurn' && 'passing',
        undone && 'struck',
        marker && 'marker',
        secret && 'secret',
      )}
    >
      <span className="entry-number" title={TIME.format(at)}>
        #{seq}
      </span>
      <div className="entry-body">
        {isGm && canAct && (
          <div className="entry-tools">
            <Part loading={null}>
              <EntryTools entry={entry} />
            </Part>
          </div>
        )}
        <p className="entry-text">
          <GmMark entry={entry} />
          {undone ? (
            <s>
              <Words entry={entry} />
            </s>
          ) : (
            <Words entry={entry} />
          )}{' '}
          {secret && (
            <Badge tone="blue" icon="hidden">
              {speech ? 'Whisper' : 'Secret'}
            </Badge>
          )}{' '}
          {change && (
            <Badge tone="red" icon="pencil">
              {CHANGES[change]}
            </Badge>
          )}
        </p>
        {reason && <p className="hint">{reason}</p>}
        <Dice entry={entry} fresh={fresh} />
        {claimantIds && <Claims entry={entry} characterIds={claimantIds} />}
      </div>
    </li>
  );
});
