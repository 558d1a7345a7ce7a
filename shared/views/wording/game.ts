import { counted } from '../../english.ts';
import { dispatch, type OfType } from '../../unions.ts';
import { totalOf } from '../../rules/dice/terms.ts';
import { isNatural20, sum } from '../../rules/dice/roll.ts';
import type { Told } from '../disclose.ts';
import type { Lens } from '../lens.ts';
import { aimedLabel, knownDifficulty } from '../rolls.ts';
import { characterWording } from './characters.ts';
import { fightingWording } from './fighting.ts';
import { kiWording } from './ki.ts';
import { who, type Wording } from './names.ts';
import { powerWording } from './powers.ts';

type ToldRoll = OfType<Told, 'DieRolled'>;

const showsNatural20 = ({ die, boosted }: ToldRoll) => die !== undefined && isNatural20({ die, boosted });

/** A miss has an event, and so a sentence, of its own. */
function attackSentence(lens: Lens, roll: ToldRoll): string | undefined {
  const { label, success, targetId = '', die } = roll;
  if (label !== 'attack') return success ? 'It is a critical hit.' : undefined;
  if (!success) return die === 1 ? 'The die shows a natural 1.' : undefined;
  const how = showsNatural20(roll) ? ' on a natural 20' : '';
  return `The attack hits ${lens.name(targetId)}${how}.`;
}

function rollSentence(lens: Lens, roll: ToldRoll): string | undefined {
  const { name, success, die, bonus = [] } = roll;
  // What came of these is told by the events that follow them.
  if (name === 'initiative' || name === 'percentile') return undefined;
  if (name === 'attack') return attackSentence(lens, roll);
  const total = die === undefined ? undefined : die + sum(bonus);
  const difficulty = knownDifficulty(roll, lens);
  const what = aimedLabel(roll, lens);
  if (success === null) {
    return total === undefined
      ? `${who(lens, roll)} rolls the ${what}.`
      : `${who(lens, roll)}'s ${what} comes to ${total}.`;
  }
  if (success) return `${who(lens, roll)} makes the ${what}.`;
  // The margin of a save decides how bad the mark is (D2).
  const isSave = name === 'save' || name === 'toughness';
  const margin =
    isSave && total !== undefined && typeof difficulty === 'number' ? ` by ${difficulty - total}` : '';
  const spared = name === 'toughness' && showsNatural20(roll);
  return `${who(lens, roll)} fails the ${what}${margin}${spared ? ', though with a natural 20' : ''}.`;
}

const WORDING: Wording<Told> = {
  DieRolled: rollSentence,
  PointsRolled: (_lens, { name, terms }) =>
    name === 'damage'
      ? `It carries ${counted(totalOf(terms), 'point')} of damage.`
      : `It makes ${counted(totalOf(terms), 'attack')}.`,
  ...characterWording,
  ...powerWording,
  ...fightingWording,
  ...kiWording,
};

export const gameSentence = (event: Told, lens: Lens) =>
  dispatch<Told, Lens, string | undefined>(WORDING, lens, event);
