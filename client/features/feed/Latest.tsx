import { useState } from 'react';
import { useTable } from '../../table/index.ts';
import { Prose } from '../../ui/index.ts';
import { Claims } from './Claims.tsx';
import { DiceRow } from './Dice.tsx';
import { GmMark } from './GmMark.tsx';
import './Latest.css';
import { claimants } from './openRolls.ts';

/** The newest entry, for a window too narrow to show the story beside the cards. A move shows on the map instead. */
export function Latest({ onOpen }: { onOpen: () => void }) {
  const table = useTable();
  const { state, live, replay } = table;
  const [arrivedAt] = useState(live.seq);
  const newest = live.entries.findLast(({ bookkeeping }) => !bookkeeping);
  // After a re-roll or a stunt, the news is in the entry that it changed.
  const isNotice = newest?.type === 'Reroll' || newest?.type === 'Stunt';
  const entry = isNotice ? live.entries.find(({ rev }) => rev === newest.seq) : newest;
  if (!entry || replay) return null;
  const claimantIds = claimants(live.entries, table).get(entry.seq);
  return (
    <section className="latest" aria-label="Latest entry">
      <button type="button" className="latest-text" title="Open the story" onClick={onOpen}>
        <span>
          <GmMark entry={entry} />
          <Prose text={entry.text} />
        </span>
      </button>
      {entry.rolls.length > 0 && (
        <div className="latest-dice" key={entry.rev}>
          <DiceRow rolls={entry.rolls} fresh={entry.rev > arrivedAt} characters={state.characters} />
          {claimantIds && <Claims entry={entry} characterIds={claimantIds} />}
        </div>
      )}
    </section>
  );
}
