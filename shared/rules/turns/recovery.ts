import type { Character } from '../characters/character.ts';
import { abilityRoll, flat } from '../characters/checks.ts';
import { kindOf } from '../characters/numbers.ts';
import { countMarks, fatigueAfter, worstWound } from '../damage/tracks.ts';
import type { Play } from '../play.ts';

/** T5, N1: what the end of a scene gives back to one character. */
export function recover(play: Play, character: Character): void {
  recoverFatigue(play, character);
  recoverDamage(play, character);
  if (character.spentConvictionThisScene && kindOf(character.sheet) === 'hero') {
    const check = abilityRoll(play.character(character.id), 'cha', flat(10));
    if (play.roll({ ...check, label: 'Cha check to regain Conviction' }).success) {
      play.emit({ type: 'ConvictionGained', characterId: character.id, points: 1 });
    }
  }
}

const recovers = (
  play: Play,
  character: Character,
  name: 'fatigue-recovery' | 'damage-recovery',
  from: string,
) =>
  play.roll({ ...abilityRoll(character, 'con', flat(10)), name, label: `Con check to recover from ${from}` })
    .success;

function recoverFatigue(play: Play, character: Character): void {
  const { id: characterId, fatigue } = character;
  if (fatigue === 'fresh') return;
  if (fatigue === 'strained' || fatigue === 'winded') {
    play.emit({ type: 'FatigueEased', characterId, to: 'fresh' });
  } else if (fatigue === 'unconscious' || recovers(play, character, 'fatigue-recovery', 'fatigue')) {
    play.emit({ type: 'FatigueEased', characterId, to: fatigueAfter(fatigue, -1) });
  }
}

function recoverDamage(play: Play, character: Character): void {
  const { id: characterId, damage } = character;
  const wound = worstWound(damage);
  if (!wound) {
    if (countMarks(damage) > 0) play.emit({ type: 'DamageCleared', characterId });
  } else if (recovers(play, character, 'damage-recovery', 'wounds')) {
    play.emit({ type: 'MarkHealed', characterId, ...wound });
  }
}
