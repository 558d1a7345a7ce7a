import type { FeedEntry } from '../../connection/index.ts';
import { DiceRow } from '../../features/feed/Dice.tsx';
import { GmMark } from '../../features/feed/GmMark.tsx';
import { useTable } from '../../table/index.ts';
import { classes, Prose } from '../../ui/index.ts';
import { latestOf } from './latest.ts';

/** As many as fit on one line. */
const MOST_DICE = 3;

function Caption({ entry }: { entry: FeedEntry }) {
  const { characters } = useTable().state;
  const { kind, rolls, text, headline } = entry;
  return (
    <div className={classes('overlay-caption stack tight', kind)}>
      <p className="story">
        <GmMark entry={entry} />
        <Prose text={kind === 'talk' ? text : headline} />
      </p>
      {rolls.length > 0 && <DiceRow rolls={rolls.slice(0, MOST_DICE)} characters={characters} fresh />}
    </div>
  );
}

export function RollSource({ talk }: { talk: boolean }) {
  const { entries } = useTable().live;
  return (
    <div className="overlay-roll" role="log" aria-label="Latest entries">
      {latestOf(entries, talk).map((entry) => (
        <Caption key={`${entry.seq} ${entry.rev}`} entry={entry} />
      ))}
    </div>
  );
}
