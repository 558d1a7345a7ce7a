import type { FeedEntry } from '../../connection/index.ts';
import { DiceRow } from '../../features/feed/Dice.tsx';
import { GmMark } from '../../features/feed/GmMark.tsx';
import { isWords, lineOf } from '../../features/feed/news.ts';
import { useLive } from '../../table/index.ts';
import { classes, Prose } from '../../ui/index.ts';
import { latestOf } from './latest.ts';

function Caption({ entry }: { entry: FeedEntry }) {
  const { kind, rolls, standout } = entry;
  return (
    <div
      className={classes(
        'overlay-caption stack tight',
        kind === 'correction' && kind,
        isWords(entry) && 'words',
        standout && `stands-out fresh ${standout}`,
      )}
    >
      <p className="story">
        <GmMark entry={entry} />
        <Prose text={lineOf(entry)} />
      </p>
      {rolls.length > 0 && <DiceRow rolls={rolls} fresh brief />}
    </div>
  );
}

export function RollSource({ talk }: { talk: boolean }) {
  const { entries } = useLive();
  return (
    <div className="overlay-roll" role="log" aria-label="Latest entries">
      {latestOf(entries, talk).map((entry) => (
        <Caption key={`${entry.seq} ${entry.rev}`} entry={entry} />
      ))}
    </div>
  );
}
