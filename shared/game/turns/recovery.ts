import type { Character } from '../core/character.ts';
import { rollOf } from '../core/modifiers.ts';
import { kindOf } from '../core/numbers.ts';
import type { Play } from '../core/play.ts';
import { flat } from '../core/roll.ts';
import { countMarks, fatigueAfter, worstWound } from '../core/tracks.ts';

/** T5, N1: what the end of a scene gives back to one character. */
export function recover(play: Play, character: Character): void {
  recoverFatigue(play, character);
  recoverDamage(play, character);
  if (character.spentConvictionThisScene && kindOf(character.sheet) === 'hero') {
    const check = rollOf(play.character(character.id), {
      kind: 'cha',
      purpose: 'regain-conviction',
      against: flat(10),
    });
    if (play.roll(check).success) {
      play.emit({ type: 'ConvictionGained', characterId: character.id, points: 1 });
    }
  }
}

const recovers = (play: Play, character: Character, name: 'fatigue-recovery' | 'damage-recovery') =>
  play.roll(rollOf(character, { kind: 'con', name, purpose: name, against: flat(10) })).success;

function recoverFatigue(play: Play, character: Character): void {
  const { id: characterId, fatigue } = character;
  if (fatigue === 'fresh') return;
  if (fatigue === 'strained' || fatigue === 'winded') {
    play.emit({ type: 'FatigueEased', characterId, to: 'fresh' });
  } else if (fatigue === 'unconscious' || recovers(play, character, 'fatigue-recovery')) {
    play.emit({ type: 'FatigueEased', characterId, to: fatigueAfter(fatigue, -1) });
  }
}

function recoverDamage(play: Play, character: Character): void {
  const { id: characterId, damage } = character;
  const wound = worstWound(damage);
  if (!wound) {
    if (countMarks(damage) > 0) play.emit({ type: 'DamageCleared', characterId });
  } else if (recovers(play, character, 'damage-recovery')) {
    play.emit({ type: 'MarkHealed', characterId, ...wound });
  }
}
