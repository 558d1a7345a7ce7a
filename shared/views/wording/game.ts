import { counted } from '../../english.ts';
import { dispatch, type OfType } from '../../lookup.ts';
import { sum } from '../../rules/dice/roll.ts';
import type { Told } from '../disclose.ts';
import type { Lens } from '../lens.ts';
import { characterWording } from './characters.ts';
import { fightingWording } from './fighting.ts';
import { kiWording } from './ki.ts';
import { who, type Wording } from './names.ts';
import { powerWording } from './powers.ts';

function rollSentence(lens: Lens, roll: OfType<Told, 'DieRolled'>): string | undefined {
  const { name, label, success, characterId, targetId, die, bonus = [] } = roll;
  // What came of these has an event, and so a sentence, of its own.
  if (name === 'initiative' || name === 'percentile' || (name === 'attack' && !success)) return undefined;
  if (label === 'attack') return `The attack hits ${lens.name(targetId ?? '')}.`;
  if (name === 'attack') return 'It is a critical hit.';
  const aim = targetId !== undefined && targetId !== characterId ? ` for ${lens.name(targetId)}` : '';
  if (success === null) {
    return die === undefined
      ? `${who(lens, roll)} rolls the ${label}${aim}.`
      : `${who(lens, roll)}'s ${label}${aim} comes to ${die + sum(bonus)}.`;
  }
  return `${who(lens, roll)} ${success ? 'makes' : 'fails'} the ${label}${aim}.`;
}

const WORDING: Wording<Told> = {
  DieRolled: rollSentence,
  PointsRolled: (_lens, { name, total }) =>
    name === 'damage'
      ? `It carries ${counted(total, 'point')} of damage.`
      : `It makes ${counted(total, 'attack')}.`,
  ...characterWording,
  ...powerWording,
  ...fightingWording,
  ...kiWording,
};

export const gameSentence = (event: Told, lens: Lens) =>
  dispatch<Told, Lens, string | undefined>(WORDING, lens, event);
