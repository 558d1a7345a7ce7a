import { required } from '../../required.ts';
import type { Character } from '../core/character.ts';
import { sleepsOn } from '../core/effect.ts';
import { rollOf } from '../core/modifiers.ts';
import { defenseOf } from '../core/numbers.ts';
import type { Play } from '../core/play.ts';
import { flat, isNatural20, parts, sum, type Part, type Roll } from '../core/roll.ts';
import { levelForShortfall, placeMark } from '../core/tracks.ts';
import { distract } from './distraction.ts';
import { freeFrom } from './ending.ts';
import { markedEvent } from './fatigue.ts';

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
  play.emit(placed ? markedEvent(characterId, placed) : { type: 'Died', characterId });
  for (const sleep of sleepsOn(play.game, characterId)) freeFrom(play, sleep, [{ characterId }], 'woken');
  distract(play, characterId, { cause: 'damage', damageBonus: sum(bonus), sourceId });
}

export const toughnessRoll = (victim: Character, { bonus, sourceId }: Blow): Roll =>
  rollOf(victim, { kind: 'toughness', against: parts(['base', 15], ...bonus), sourceId });

/** D2, D5: a failed Toughness save is a mark, by how far it missed. A minion goes down at any miss. */
export function takeBlow(play: Play, characterId: string, blow: Blow): void {
  const victim = play.character(characterId);
  if (victim.dead) return;
  const save = play.roll(toughnessRoll(victim, blow));
  if (save.success) return;
  const level = isNatural20(save) ? 1 : levelForShortfall(save.shortfall);
  takeMark(play, characterId, victim.sheet.minion ? 4 : level, blow);
}

export const attackRoll = (attacker: Character, target: Character, modifier = 0): Roll =>
  rollOf(attacker, {
    kind: 'attack',
    bonus: [['modifier', modifier]],
    against: [['defense', defenseOf(target.sheet)]],
    targetId: target.id,
    sourceId: target.id,
  });

/** Throws a planned attack roll. Nothing, if it misses. */
export function rollToHit(play: Play, attack: Roll): Hit | undefined {
  const { characterId } = attack;
  const targetId = required(attack.targetId, 'target');
  const result = play.roll(attack);
  if (result.success) return { attack, targetId, isThreat: isNatural20(result) };
  play.emit({ type: 'Missed', characterId, targetId });
  return undefined;
}

export interface Hit {
  attack: Roll;
  targetId: string;
  isThreat: boolean;
}

/** N2: a hit calls for a Toughness save. A natural 20 adds 3 to the damage, if a second roll hits too. */
export function landBlow(play: Play, { attack, targetId, isThreat }: Hit, blow: Blow): void {
  const critical = isThreat && play.roll({ ...attack, purpose: 'critical' }).success;
  const bonus = parts(...blow.bonus, ['critical-hit', critical ? 3 : 0]);
  takeBlow(play, targetId, { ...blow, bonus, sourceId: attack.characterId });
}

/** D6: what is left of someone who was dying, or dead. */
export const BARELY_ALIVE = { staggered: 0, disabled: 1, unconscious: 1, dying: 0 };

export const stabilise = (play: Play, characterId: string) =>
  play.emit({ type: 'Stabilised', characterId, marks: BARELY_ALIVE });

/** D6: under 10 the dying die, and at 20 they stop dying. */
export function clingToLife(play: Play, dying: Character): void {
  const check = play.roll(rollOf(dying, { kind: 'con', purpose: 'stay-alive', against: flat(10) }));
  if (!check.success) play.emit({ type: 'Died', characterId: dying.id });
  else if (check.total >= 20) stabilise(play, dying.id);
}
