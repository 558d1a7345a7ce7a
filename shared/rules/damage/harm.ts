import type { Character } from '../characters/character.ts';
import { abilityRoll, d20, flat, saveRoll, weariness } from '../characters/checks.ts';
import { attackOf, defenseOf } from '../characters/numbers.ts';
import { isNatural20, parts, sum, type Part, type Roll } from '../dice/roll.ts';
import type { Play } from '../play.ts';
import { distract } from '../upkeep/distraction.ts';
import { sleepsOn } from '../upkeep/effect.ts';
import { freeFrom } from '../upkeep/ending.ts';
import { levelForShortfall, placeMark } from './tracks.ts';

export interface Blow {
  lethal: boolean;
  /** The damage bonus. */
  bonus: Part[];
  /** Whose sheet that bonus comes from. */
  sourceId?: string;
}

/** D3, and what a mark sets off: a sleeper wakes, and a caster is distracted (D4). */
export function takeMark(
  play: Play,
  characterId: string,
  level: number,
  { lethal, bonus, sourceId }: Blow,
): void {
  const { dead, damage } = play.character(characterId);
  if (dead) return;
  const placed = placeMark(damage, level, lethal);
  if (!placed && !lethal) return;
  play.emit(placed ? { type: 'Marked', characterId, ...placed } : { type: 'Died', characterId });
  for (const sleep of sleepsOn(play.game, characterId)) freeFrom(play, sleep, [{ characterId }], 'woken');
  distract(play, characterId, { cause: 'damage', damageBonus: sum(bonus), sourceId });
}

const toughnessRoll = (victim: Character, { bonus, sourceId }: Blow): Roll => ({
  ...saveRoll(victim, 'toughness', parts(['base', 15], ...bonus)),
  sourceId,
});

/** D2, D5 */
export function takeBlow(play: Play, characterId: string, blow: Blow): void {
  const victim = play.character(characterId);
  if (victim.dead) return;
  const save = play.roll(toughnessRoll(victim, blow));
  if (save.success) return;
  const level = isNatural20(save) ? 1 : levelForShortfall(save.shortfall);
  takeMark(play, characterId, victim.sheet.minion ? 4 : level, blow);
}

export const attackRoll = (attacker: Character, target: Character, modifier = 0): Roll =>
  d20(attacker, {
    name: 'attack',
    label: 'attack',
    bonus: [['attack', attackOf(attacker.sheet)], weariness(attacker), ['modifier', modifier]],
    against: [['Defense', defenseOf(target.sheet)]],
    targetId: target.id,
    sourceId: target.id,
  });

export function rollToHit(play: Play, characterId: string, targetId: string, modifier = 0) {
  const outcome = play.roll(attackRoll(play.character(characterId), play.character(targetId), modifier));
  if (!outcome.success) play.emit({ type: 'Missed', characterId, targetId });
  return outcome;
}

/** N2. Returns whether it hit. */
export function strike(play: Play, attackerId: string, targetId: string, blow: Blow, modifier = 0): boolean {
  const hit = rollToHit(play, attackerId, targetId, modifier);
  if (!hit.success) return false;
  const followUp = attackRoll(play.character(attackerId), play.character(targetId), modifier);
  const critical = isNatural20(hit) && play.roll({ ...followUp, label: 'roll for a critical hit' }).success;
  const bonus = parts(...blow.bonus, ['critical hit', critical ? 3 : 0]);
  takeBlow(play, targetId, { ...blow, bonus, sourceId: attackerId });
  return true;
}

/** D6 */
export function clingToLife(play: Play, dying: Character): void {
  const check = play.roll({ ...abilityRoll(dying, 'con', flat(10)), label: 'Con check to stay alive' });
  if (!check.success) play.emit({ type: 'Died', characterId: dying.id });
  else if (check.total >= 20) play.emit({ type: 'Stabilised', characterId: dying.id });
}
