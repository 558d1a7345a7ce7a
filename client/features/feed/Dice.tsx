import type { RollView } from '../../../shared/engine/client.ts';
import { capitalise, spaced } from '../../../shared/english.ts';
import { checkName, skillOf } from '../../../shared/game/client.ts';
import { useSteady, type Cast } from '../../table/index.ts';
import { classes, Icon } from '../../ui/index.ts';
import { diceShown, inBrief, type ShownDie } from './dice-shown.ts';
import './Dice.css';
import '../../ui/styles/standouts.css';

/** A fight of forty minions opens with forty dice. The arithmetic lists them all. */
const MOST_DICE = 8;

const NAMES: Partial<Record<RollView['name'], string>> = {
  percentile: 'Invention',
  'fatigue-recovery': 'Recovery',
  'damage-recovery': 'Healing',
};

/** An NPC's save names it only as the target. */
const rollerOf = ({ name, characterId, target }: RollView) =>
  characterId ?? (name === 'save' || name === 'toughness' ? target : undefined);

/** Green and red are good and bad news for the heroes. An NPC's roll is never green, and is red when it lands on one. */
function toneOf({ success, characterId, target }: RollView, characters: Cast) {
  const isHero = (id?: string) => characters[id ?? '']?.kind === 'hero';
  if (success === null) return undefined;
  if (isHero(characterId)) return success ? 'good' : 'bad';
  return success ? isHero(target) && 'bad' : 'spent';
}

interface DieProps {
  rolls: ShownDie;
  roller: string | undefined;
  tone: ReturnType<typeof toneOf>;
  /** Its words are for a screen reader alone. */
  isBare: boolean;
}

function Die({ rolls, roller, tone, isBare }: DieProps) {
  const [roll] = rolls;
  const { name, die, total, byHand, natural } = roll;
  const isNamed = roll.kind !== undefined && (skillOf(roll.kind) !== undefined || roll.kind === 'maneuver');
  const kind = NAMES[name] ?? (isNamed ? checkName(roll.kind ?? '') : capitalise(spaced(name)));
  const isOneDifficulty = rolls.every(({ difficulty }) => difficulty === roll.difficulty);
  const against = typeof roll.difficulty === 'number' && isOneDifficulty ? ` vs ${roll.difficulty}` : '';
  const judged = rolls.filter(({ success }) => success !== null).length;
  const made = rolls.filter(({ success }) => success).length;
  const verdict = (name === 'attack' ? ['miss', 'hit'] : ['failed', 'made'])[Math.min(made, 1)];
  const isMixed = made > 0 && made < judged;
  return (
    <span className={classes('die', tone, byHand && 'by-hand', natural && 'natural')}>
      <span className="die-face">{die ?? '?'}</span>{' '}
      <span className={isBare ? 'visually-hidden' : 'die-words'}>
        <span className="cut-short">
          {roller === undefined ? kind : name === 'initiative' ? roller : `${roller}: ${kind}`}
          {byHand && <i> by hand</i>}
          {roll.take && <i> taken</i>}
        </span>{' '}
        <b className="cut-short">
          {judged > 0 && <Icon name={made > 0 ? 'check' : 'close'} />}
          {total === undefined ? '' : `${total}${against}${isMixed ? ',' : ''}`}{' '}
          {judged > 0 && (
            <span className={classes(total !== undefined && !isMixed && 'visually-hidden')}>
              {isMixed && `${made} of ${judged} `}
              {verdict}
            </span>
          )}
        </b>
      </span>{' '}
    </span>
  );
}

interface DiceRowProps {
  rolls: RollView[];
  fresh: boolean;
  /** One line, with words for the first die alone. */
  brief?: boolean;
}

export function DiceRow({ rolls, fresh, brief = false }: DiceRowProps) {
  const characters = useSteady().cast;
  const dice = brief ? inBrief(rolls) : diceShown(rolls);
  const shared = new Set(rolls.flatMap((roll) => rollerOf(roll) ?? [])).size > 1;
  function nameOf(die: ShownDie) {
    const id = rollerOf(die[0]);
    // The headline says whose attack or check it is.
    const isPlain =
      brief && (die[0].name === 'attack' || die[0].name === 'check') && die[0].target !== undefined;
    return shared && !isPlain && die.every((roll) => rollerOf(roll) === id)
      ? characters[id ?? '']?.name
      : undefined;
  }
  return (
    <span className={classes('dice row', fresh && 'fresh', brief && 'brief')}>
      {dice.slice(0, MOST_DICE).map((die, index) => (
        <Die
          key={index}
          rolls={die}
          tone={toneOf(die.find(({ success }) => success) ?? die[0], characters)}
          roller={nameOf(die)}
          isBare={brief && index > 0}
        />
      ))}
      {dice.length > MOST_DICE && <span className="hint">and {dice.length - MOST_DICE} more</span>}
    </span>
  );
}
