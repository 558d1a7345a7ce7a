import type { FeedEntry, TableView } from '../../connection/index.ts';
import { DiceRow } from '../../features/feed/Dice.tsx';
import { GmMark } from '../../features/feed/GmMark.tsx';
import { classes, Prose } from '../../ui/index.ts';

export function Caption({ entry, characters }: { entry: FeedEntry; characters: TableView['characters'] }) {
  const words = <Prose text={entry.text} />;
  return (
    <div className={classes('overlay-caption stack tight', entry.kind === 'correction' && 'correction')}>
      <p className="story">
        <GmMark entry={entry} />
        {entry.undone ? <s>{words}</s> : words}
      </p>
      {entry.rolls.length > 0 && !entry.undone && (
        <DiceRow rolls={entry.rolls} characters={characters} fresh />
      )}
    </div>
  );
}
