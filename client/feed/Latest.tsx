import { useState } from 'react';
import { useTable } from '../table/context.ts';
import { DiceRow } from './Dice.tsx';
import { GmMark } from './GmMark.tsx';
import './Latest.css';
import { latestGameEntry, Reroll } from './Reroll.tsx';

/** The newest entry, for a window too narrow to show the story beside the cards. */
export function Latest({ onOpen }: { onOpen: () => void }) {
  const { state, live, replay } = useTable();
  const [arrivedAt] = useState(live.seq);
  const entry = live.entries.at(-1);
  if (!entry || replay) return null;
  return (
    <section className="latest" aria-label="Latest entry">
      <button type="button" className="latest-text" title="Open the story" onClick={onOpen}>
        <span>
          <GmMark entry={entry} />
          {entry.text}
        </span>
      </button>
      {entry.rolls.length > 0 && (
        <div className="latest-dice" key={entry.seq}>
          <DiceRow rolls={entry.rolls} fresh={entry.seq > arrivedAt} characters={state.characters} />
          {entry === latestGameEntry(live.entries) && <Reroll entry={entry} />}
        </div>
      )}
    </section>
  );
}
