import { use, useState } from 'react';
import type { RollView } from '../../../shared/engine/client.ts';
import { capitalise, spaced } from '../../../shared/english.ts';
import { checkName, skillOf, type FeedEntry, type TableView } from '../../../shared/game/client.ts';
import { ScreensContext, useTable } from '../../table/index.ts';
import { classes, Icon } from '../../ui/index.ts';
import './Dice.css';

/** A fight of forty minions opens with forty dice. The arithmetic lists them all. */
const MOST_DICE = 8;

/** With more dice than one character rolls, those of a tally stay folded away. */
const MOST_TALLIED_DICE = 3;

const NAMES: Partial<Record<RollView['name'], string>> = {
  percentile: 'Invention',
  'fatigue-recovery': 'Recovery',
  'damage-recovery': 'Healing',
};

/** An NPC's save names it only as the target. */
const rollerOf = ({ name, characterId, target }: RollView) =>
  characterId ?? (name === 'save' || name === 'toughness' ? target : undefined);

/** Green and red are good and bad news for the heroes. An NPC's roll is never green, and is red when it lands on one. */
function toneOf({ success, characterId, target }: RollView, characters: TableView['characters']) {
  const isHero = (id?: string) => characters[id ?? '']?.kind === 'hero';
  if (success === null) return undefined;
  if (isHero(characterId)) return success ? 'good' : 'bad';
  return success ? isHero(target) && 'bad' : 'spent';
}

function Die({
  roll,
  roller,
  tone,
}: {
  roll: RollView;
  roller: string | undefined;
  tone: ReturnType<typeof toneOf>;
}) {
  const { name, die, total, difficulty, success, byHand } = roll;
  const isNamed = roll.kind !== undefined && (skillOf(roll.kind) !== undefined || roll.kind === 'maneuver');
  const kind = NAMES[name] ?? (isNamed ? checkName(roll.kind ?? '') : capitalise(spaced(name)));
  const against = typeof difficulty === 'number' ? ` vs ${difficulty}` : '';
  return (
    <span className={classes('die', tone, byHand && 'by-hand')}>
      <span className="die-face">{die ?? '?'}</span>{' '}
      <span className="die-words">
        <span className="cut-short">
          {roller === undefined ? kind : name === 'initiative' ? roller : `${roller}: ${kind}`}
        </span>{' '}
        <b>
          {success !== null && <Icon name={success ? 'check' : 'close'} />}
          {total === undefined ? '' : `${total}${against}`}{' '}
          {success !== null && (
            <span className={classes(total !== undefined && 'visually-hidden')}>
              {name === 'attack' ? (success ? 'hit' : 'miss') : success ? 'made' : 'failed'}
            </span>
          )}
        </b>
        {byHand && <i> by hand</i>}
        {roll.take && <i> taken</i>}
      </span>{' '}
    </span>
  );
}

interface DiceRowProps {
  rolls: RollView[];
  fresh: boolean;
  characters: TableView['characters'];
}

export function DiceRow({ rolls, fresh, characters }: DiceRowProps) {
  const telling = rolls.filter(({ die, success }) => die !== undefined || success !== null);
  const shared = new Set(rolls.flatMap((roll) => rollerOf(roll) ?? [])).size > 1;
  return (
    <span className={classes('dice row', fresh && 'fresh')}>
      {telling.slice(0, MOST_DICE).map((roll, index) => (
        <Die
          key={index}
          roll={roll}
          tone={toneOf(roll, characters)}
          roller={shared ? characters[rollerOf(roll) ?? '']?.name : undefined}
        />
      ))}
      {telling.length > MOST_DICE && <span className="hint">and {telling.length - MOST_DICE} more</span>}
    </span>
  );
}

/** An entry's dice, which open to its arithmetic. */
export function Dice({
  entry: { type, marker, rolls, notes = [] },
  fresh,
}: {
  entry: FeedEntry;
  fresh: boolean;
}) {
  const { characters } = useTable().state;
  const isTallied = use(ScreensContext).some(({ tallied }) => tallied?.some((each) => each === type));
  const [open, setOpen] = useState(false);
  const lines = [...notes, ...rolls.flatMap(({ text }) => text ?? [])];
  const row = <DiceRow rolls={rolls} fresh={fresh} characters={characters} />;
  const isFolded =
    (isTallied && rolls.length > MOST_TALLIED_DICE) ||
    // Initiative and recovery have a die for everyone.
    ((marker === 'fight' || marker === 'scene') && rolls.length > 1);
  if (!lines.length && !isFolded) return rolls.length ? row : null;
  return (
    <>
      <button type="button" className="dice-toggle line" aria-expanded={open} onClick={() => setOpen(!open)}>
        {isFolded ? `${rolls.length} dice ` : row}
        <span className={classes(rolls.length > 0 && 'visually-hidden')}>Arithmetic</span>
        <Icon name="down" />
      </button>
      {open && isFolded && row}
      {open && lines.length > 0 && (
        <ul className="arithmetic well stack tight">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
    </>
  );
}
