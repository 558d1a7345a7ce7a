import { memo, use, useState } from 'react';
import type { FeedEntry } from '../../../shared/game/client.ts';
import { Place, StoryMovesContext, useSeat, useSteady } from '../../table/index.ts';
import { Badge, Button, classes, Icon } from '../../ui/index.ts';
import { Claims } from '../claims/Claims.tsx';
import { EntryPicture } from '../pictures/EntryPicture.tsx';
import { EntryLink } from './EntryLink.tsx';
import { GmMark } from './GmMark.tsx';
import { HeldHandout } from './HeldHandout.tsx';
import { isWords } from './news.ts';
import { DiceToggle, hasDice, hasSteps, Steps } from './Steps.tsx';
import { TakeBack } from './TakeBack.tsx';
import { Words } from './Words.tsx';
import './Entry.css';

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

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

interface EntryProps {
  entry: FeedEntry;
  /** It has just arrived, so its dice land. */
  fresh: boolean;
  /** Those whose rolls in it get Re-roll and Stunt. */
  claimantIds?: string;
  /** It is from a later day than the entry above it. */
  startsDay?: boolean;
  /** The reader has jumped to it. */
  isFound?: boolean;
}

export const Day = ({ at }: { at: number }) => <p className="entry-day eyebrow">{DAY.format(at)}</p>;

function NoteLink({ entry: { seq, type }, noteId }: { entry: FeedEntry; noteId: string }) {
  const { isGm } = useSeat();
  const { notes } = useSteady();
  const moves = use(StoryMovesContext);
  const isGone = !(noteId in notes);
  if (!moves) return type === 'RevealNote' && <HeldHandout noteId={noteId} />;
  if (isGone && !isGm) return null;
  const at = type === 'RemoveNote' ? seq - 1 : isGone ? seq : undefined;
  return (
    <Button small icon="book" onClick={() => moves.show({ tab: 'notes', noteId, at, via: 'story' })}>
      Read it
    </Button>
  );
}

export const Entry = memo(function Entry({ entry, fresh, claimantIds, startsDay, isFound }: EntryProps) {
  const { isGm, canAct } = useSeat();
  const { seq, at, type, kind, marker, undone, change, secret, speech, reason, routine, noteId } = entry;
  const [isOpen, setOpen] = useState(isFound === true);
  const toggle = () => setOpen(!isOpen);
  const words = <Words entry={entry} />;
  return (
    <li
      className={classes(
        'entry',
        kind,
        routine && 'routine',
        type === 'Narrate' && 'narration',
        speech?.voicedBy !== undefined && 'in-character',
        undone && 'struck',
        marker && `marks-${marker}`,
        secret && 'secret',
        isFound && 'found',
        entry.standout && !undone && `stands-out ${entry.standout}`,
        fresh && 'fresh',
        !isOpen && !isWords(entry) && 'closed',
        hasDice(entry) && 'with-dice',
      )}
      aria-current={isFound || undefined}
    >
      {(startsDay || marker === 'session') && <Day at={at} />}
      <span className="entry-number" title={WHEN.format(at)}>
        <EntryLink seq={seq} /> <time dateTime={new Date(at).toISOString()}>{TIME.format(at)}</time>
      </span>
      <div className="entry-body">
        {isGm && canAct && (
          <div className="entry-tools">
            <Place name="entry" entry={entry} />
          </div>
        )}
        {hasSteps(entry) && !hasDice(entry) && (
          <button
            type="button"
            className="entry-more"
            aria-label={`All of #${seq}`}
            aria-expanded={isOpen}
            onClick={toggle}
          >
            <Icon name="down" />
          </button>
        )}
        <p className="entry-text">
          {type !== 'Narrate' && speech?.voicedBy === undefined && <GmMark entry={entry} />}
          {undone ? <s>{words}</s> : words}{' '}
          {secret && (
            <Badge tone="blue" icon="hidden">
              {speech && type !== 'Narrate' ? 'Whisper' : 'Secret'}
            </Badge>
          )}{' '}
          {change && (
            <Badge tone="red" icon="pencil">
              {CHANGES[change]}
            </Badge>
          )}
        </p>

        <EntryPicture entry={entry} />
        {noteId !== undefined && type !== 'HideNote' && <NoteLink entry={entry} noteId={noteId} />}
        {reason && <p className="hint">{reason}</p>}
        {entry.bookkeeping && <TakeBack among={[entry]} />}
        {(hasDice(entry) || claimantIds) && (
          <div className="entry-dice">
            {hasDice(entry) && <DiceToggle entry={entry} fresh={fresh} isOpen={isOpen} onToggle={toggle} />}
            {claimantIds && <Claims entry={entry} characterIds={claimantIds} />}
          </div>
        )}
        {hasSteps(entry) && <Steps entry={entry} isOpen={isOpen} />}
      </div>
    </li>
  );
});
