import { conditionRules } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';
import type { Game } from '../../model/game.ts';
import { isObject, kindOf } from '../../model/sheet.ts';
import { flat } from '../../model/roll.ts';
import {
  countMarks,
  DAMAGE_LEVELS,
  FATIGUE_STEPS,
  fatigueAfter,
  worstWound,
  type Mark,
} from '../../model/tracks.ts';
import type { Play } from '../play/play.ts';
import { recoveryRoll } from '../steps/harm.ts';
import { rollOf } from '../totals/make-roll.ts';

export type SceneKind = 'ordinary' | 'dramatic' | 'climactic';

/** V4. */
export function kindOfScene({ isClimactic, characters }: Game): SceneKind {
  if (isClimactic) return 'climactic';
  const isDire = (each: Character) =>
    each.wentWithoutConviction && kindOf(each.sheet) === 'hero' && !isObject(each.sheet);
  return Object.values(characters).some(isDire) ? 'dramatic' : 'ordinary';
}

/** T5, N1, V4: what the end of a scene gives back to one character, who is given as they were in it. */
export function recover(play: Play, was: Character, scene: SceneKind): void {
  recoverFatigue(play, play.character(was.id));
  recoverDamage(play, play.character(was.id));
  wearOff(play, was);
  if (kindOf(was.sheet) !== 'hero') return;
  if (scene !== 'climactic') keepHurts(play, was);

  const isOwed = scene !== 'ordinary' && was.conviction < was.allowances.conviction;
  if (isOwed && scene === 'climactic')
    play.emit({ type: 'ConvictionGained', characterId: was.id, points: 1, cause: 'climax' });
  if (!isOwed && !was.spentConvictionThisScene) return;
  const check = rollOf(play.character(was.id), {
    kind: 'cha',
    purpose: 'regain-conviction',
    against: flat(10),
  });
  if (play.roll(check).success) play.emit({ type: 'ConvictionGained', characterId: was.id, points: 1 });
}

function wearOff(play: Play, { id: characterId, conditions }: Character): void {
  const to = conditions.map(({ key }) => conditionRules(key).leaves).find(Boolean);
  if (to && FATIGUE_STEPS.indexOf(to) > FATIGUE_STEPS.indexOf(play.character(characterId).fatigue))
    play.emit({ type: 'Wearied', characterId, to });
}

/** V4: a hero who was dying starts the next scene with two hurts, and one who was disabled with one. */
function keepHurts(play: Play, was: Character): void {
  const had = (mark: Mark) => was.damage[mark] > 0 || was.markedThisScene.includes(mark);
  const hurt = had('dying') ? 2 : Number(had('disabled'));
  const { damage } = play.character(was.id);
  const bruised = Math.min(damage.bruised, DAMAGE_LEVELS[0].boxes - hurt);
  if (damage.hurt < hurt) play.emit({ type: 'HurtsLingered', characterId: was.id, marks: { hurt, bruised } });
}

const recovers = (play: Play, character: Character, name: 'fatigue-recovery' | 'damage-recovery') =>
  play.roll(recoveryRoll(character, name)).success;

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
