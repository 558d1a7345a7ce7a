import { use } from 'react';
import type { FeedEntry } from '../../../shared/game/client.ts';
import { ScreensContext } from '../../table/index.ts';
import { Icon } from '../../ui/index.ts';
import { diceShown } from './dice-shown.ts';
import { DiceRow } from './Dice.tsx';
import { isWords } from './news.ts';

/** With more dice than one character rolls, those of a tally stay folded away. */
const MOST_TALLIED_DICE = 3;

/** A longer headline may be cut short on the screen. */
const SURE_TO_FIT = 80;

export const hasDice = ({ rolls }: FeedEntry) => rolls.some(({ routine }) => !routine);

export const hasSteps = (entry: FeedEntry) =>
  !isWords(entry) &&
  (entry.text !== entry.headline ||
    entry.rolls.length > 0 ||
    entry.notes !== undefined ||
    entry.text.length > SURE_TO_FIT);

interface ToggleProps {
  entry: FeedEntry;
  fresh: boolean;
  isOpen: boolean;
  onToggle: () => void;
}

/** An entry's dice in short, which open it. */
export function DiceToggle({ entry: { type, marker, rolls }, fresh, isOpen, onToggle }: ToggleProps) {
  const isTallied = use(ScreensContext).some(({ tallied }) => tallied?.some((each) => each === type));
  const isFolded =
    (isTallied && rolls.length > MOST_TALLIED_DICE) ||
    // Initiative and recovery have a die for everyone.
    ((marker === 'fight' || marker === 'scene') && rolls.length > 1);
  return (
    <button type="button" className="dice-toggle line" aria-expanded={isOpen} onClick={onToggle}>
      {isFolded ? `${rolls.length} dice ` : <DiceRow rolls={rolls} fresh={fresh} brief />}
      <span className="visually-hidden">Arithmetic</span>
      <Icon name="down" />
    </button>
  );
}

/** All that an entry says, with its dice and sums. Its text is on the page even while it is closed. */
export function Steps({ entry, isOpen }: { entry: FeedEntry; isOpen: boolean }) {
  const { text, headline, rolls, notes = [] } = entry;
  const lines = [...notes, ...rolls.flatMap((roll) => roll.text ?? [])];
  if (text === headline && lines.length + rolls.length === 0) return null;
  return (
    <div className="entry-steps well stack tight" hidden={!isOpen}>
      {text !== headline && <p>{text}</p>}
      {isOpen && diceShown(rolls).length > 1 && <DiceRow rolls={rolls} fresh={false} />}
      {isOpen && lines.length > 0 && (
        <ul className="arithmetic stack tight">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
