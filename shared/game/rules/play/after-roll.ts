// A re-roll or a stunt is asked for after its entry was played, and is honoured here when the entry is decided again.
import { rule, type Refusal } from '../../../engine/index.ts';
import type { Character } from '../../model/character.ts';
import { convictionSpent, MINIONS_HAVE_NONE, whyNoConviction } from './conviction.ts';
import type { Game } from '../../model/game.ts';
import type { Play, Thrown } from './play.ts';
import { facesOf, type Roll } from '../../model/roll.ts';
import { stuntBonus, whyNoStunt } from '../totals/stunts.ts';

/** V1: a re-roll is paid for as of the roll, whatever has been gained or spent since. */
function whyNoReroll(game: Game, character: Character, { take }: Thrown): Refusal | undefined {
  if (take !== undefined) return rule`A number that was taken cannot be re-rolled.`;
  if (character.sheet.minion) return MINIONS_HAVE_NONE;
  if (!whyNoConviction(game, character)) return undefined;
  return character.conviction < 1
    ? rule`${character} had no Conviction when that die was thrown.`
    : rule`${character} had spent Conviction in that round already, and may spend only one point a round.`;
}

/** N1: a second die of 10 or less gains 10, and the better of the two stands. */
export function withReroll(play: Play, roll: Roll, first: Thrown): Thrown {
  const { characterId, name } = roll;
  const second = play.dice.rethrow({ characterId, name, nth: first.nth }, facesOf(name));
  if (!second) return first;
  const character = play.character(characterId);
  const refusal = whyNoReroll(play.game, character, first);
  if (refusal) {
    play.cannotHonour('Reroll', characterId, refusal);
    return first;
  }
  play.emit(convictionSpent(character, 'reroll'));
  const boosted = second.die <= 10 || roll.isSure === true;
  const die = roll.isSure ? 20 : boosted ? second.die + 10 : second.die;
  const rerolled: [number, number] = [first.die, roll.isSure ? 20 : second.die];
  return die <= first.die ? { ...first, rerolled } : { ...second, die, boosted, rerolled };
}

/** S5: the die, with the stunt that its roller has claimed for it. */
export function withStunt(play: Play, roll: Roll, thrown: Thrown): Thrown {
  const { characterId, name } = roll;
  const claimed = play.dice.stuntOn({ characterId, name, nth: thrown.nth });
  if (!claimed) return thrown;
  const { skill, note } = claimed as { skill: string; note: string };
  const refusal = whyNoStunt(play.game, roll, skill);
  if (refusal) {
    play.cannotHonour('Stunt', characterId, refusal);
    return thrown;
  }
  const bonus = stuntBonus(play.character(characterId), skill);
  play.emit({ type: 'StuntMade', characterId, skill, bonus, note });
  return { ...thrown, stunt: ['stunt', bonus, skill] };
}
