import { counted, spaced } from '../../english.ts';
import { canAct } from '../characters/character.ts';
import { concentrationRoll } from '../characters/checks.ts';
import { parts, type Part } from '../dice/roll.ts';
import type { Play } from '../play.ts';
import { breakCast } from '../powers/interrupt.ts';
import { DISTRACTION_DIFFICULTY, type Cause } from './causes.ts';
import { maintainedBy } from './effect.ts';
import { endEffect } from './ending.ts';

export interface Distraction {
  cause: Cause;
  damageBonus?: number;
  /** Whose sheet the damage bonus comes from. */
  sourceId?: string;
}

function damagePart({ cause, damageBonus = 0 }: Distraction): Part {
  if (cause === 'continuous-damage') return ['half the damage', Math.floor(damageBonus / 2)];
  return ['damage', cause === 'damage' ? damageBonus : 0];
}

/** M4: one Concentration roll, for all that is at stake. */
export function distract(play: Play, characterId: string, distraction: Distraction): void {
  const character = play.character(characterId);
  const maintained = maintainedBy(play.game, characterId);
  if (!canAct(play.game, character) || (maintained.length === 0 && !character.casting)) return;

  const { cause, sourceId } = distraction;
  const thrown = play.throwDie(characterId, 'concentration');
  const holds = (label: string, ...against: Part[]) => {
    const roll = concentrationRoll(character, parts(...against, damagePart(distraction)));
    return play.judge({ ...roll, label, sourceId }, thrown).success;
  };

  const load: Part = [counted(maintained.length, 'power'), 2 * maintained.length];
  if (maintained.length > 0 && !holds('Concentration roll to keep powers up', ['base', 10], load)) {
    for (const effect of maintained) endEffect(play, effect, 'distracted');
  }
  const base: Part = [cause.endsWith('damage') ? 'base' : spaced(cause), DISTRACTION_DIFFICULTY[cause]];
  if (character.casting && !holds('Concentration roll to keep casting', base)) breakCast(play, characterId);
}
