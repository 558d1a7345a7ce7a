import { useState } from 'react';
import { useLive, useTable } from '../../table/index.ts';
import { classes, Prose } from '../../ui/index.ts';
import { Claims } from '../claims/Claims.tsx';
import { DiceRow } from './Dice.tsx';
import { GmMark } from './GmMark.tsx';
import './Latest.css';
import { lineOf, newsIn } from './news.ts';
import { claimants } from '../claims/openRolls.ts';
import { hasDice } from './Steps.tsx';

/** The newest entry, for a window too narrow to show the story beside the cards. A move shows on the map instead. */
export function Latest({ onOpen }: { onOpen: () => void }) {
  const table = useTable();
  const { replay } = table;
  const live = useLive();
  const [arrivedAt] = useState(live.seq);
  const entry = newsIn(live.entries);
  if (!entry || replay) return null;
  const claimantIds = claimants(live.entries, table).get(entry.seq);
  return (
    <section
      className={classes('latest', entry.standout && !entry.undone && `stands-out ${entry.standout}`)}
      aria-label="Latest entry"
    >
      <button type="button" className="latest-text" title="Open the story" onClick={onOpen}>
        <span>
          <GmMark entry={entry} />
          <Prose text={lineOf(entry)} />
        </span>
      </button>
      {hasDice(entry) && (
        <div className="latest-dice" key={entry.rev}>
          <DiceRow rolls={entry.rolls} fresh={entry.rev > arrivedAt} brief />
          {claimantIds && <Claims entry={entry} characterIds={claimantIds} />}
        </div>
      )}
    </section>
  );
}
