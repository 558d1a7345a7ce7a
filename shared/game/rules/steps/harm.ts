import type { Loss } from '../../content/conditions/outcome.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { armourBonusOf } from '../../content/gear/gear.ts';
import { healingAbilities, worstDamaged } from '../../model/ability-loss.ts';
import type { Blow } from '../../model/blow.ts';
import { isConscious, type Character } from '../../model/character.ts';
import type { Game } from '../../model/game.ts';
import { isObject, kindOf } from '../../model/sheet.ts';
import { flat, isNatural20, parts, sum, type Roll } from '../../model/roll.ts';
import type { Tag } from '../../model/tags.ts';
import type { DamageType } from '../../model/terms.ts';
import { levelForShortfall, placeMark, treatHighest, worstWound, type Mark } from '../../model/tracks.ts';
import { firstAnswer } from '../play/hooks.ts';
import type { Play, RollResult } from '../play/play.ts';
import { sleepsOn, withImpliedConditions } from '../totals/able.ts';
import { isHelpless } from '../totals/guard.ts';
import { rollOf } from '../totals/make-roll.ts';
import { hasTrait } from '../totals/modifiers.ts';
import { distract } from './distraction.ts';
import { freeFrom } from './ending.ts';
import { putMark } from './fatigue.ts';
import { makeRoomForCondition } from './give-condition.ts';

export type { Blow };

const SETBACKS: Mark[] = ['disabled', 'unconscious', 'dying'];

/** V3: a hero whom an enemy lays low gains a point, once an entry. */
export function rewardSetback(play: Play, characterId: string): void {
  const isRewarded = play.events.some(
    (event) => event.type === 'ConvictionGained' && event.characterId === characterId,
  );
  if (!isRewarded && kindOf(play.character(characterId).sheet) === 'hero')
    play.emit({ type: 'ConvictionGained', characterId, points: 1, cause: 'setback' });
}

/** D3, and what a mark sets off: a sleeper wakes, and a caster is distracted (D4). */
export function takeMark(
  play: Play,
  characterId: string,
  level: number,
  { lethal, bonus, sourceId, isEnemys }: Blow,
): void {
  const { dead, damage, sheet } = play.character(characterId);
  if (dead || isObject(sheet)) return;
  const placed = placeMark(damage, level, lethal);
  if (!placed && !lethal) return;
  const grave = placed?.mark === 'dying' || placed?.mark === 'disabled' ? placed.mark : undefined;
  if (placed && !(grave && hasTrait(play.character(characterId), `destroyed-when:${grave}`)))
    putMark(play, characterId, placed);
  else play.emit({ type: 'Died', characterId });
  if (isEnemys && placed && SETBACKS.includes(placed.mark)) rewardSetback(play, characterId);
  for (const sleep of sleepsOn(play.game, characterId)) freeFrom(play, sleep, [{ characterId }], 'woken');
  play.endConditions(characterId, ({ key }) => conditionRules(key).brokenByHarm, 'ended');
  distract(play, characterId, { cause: 'damage', damageBonus: sum(bonus), sourceId });
}

/** For any save against this type of harm. Only Toughness has `harm:TYPE` too. */
export const harmTags = (type?: DamageType): Tag[] => (type ? [`save-against:${type}`] : []);

export const toughnessRoll = (
  game: Game,
  victim: Character,
  { bonus, sourceId, piercesArmour, type, weapon, isEdged, saving = [] }: Blow,
): Roll =>
  rollOf(withImpliedConditions(game, victim), {
    kind: 'toughness',
    tags: [
      ...harmTags(type),
      ...(type ? [`harm:${type}` as const] : []),
      ...(weapon === 'plain' ? ['harm:plain-weapon' as const] : []),
      ...(weapon === 'plain' && isEdged ? ['harm:edged-weapon' as const] : []),
    ],
    bonus: [['armour-pierced', piercesArmour ? -armourBonusOf(victim.sheet) : 0], ...saving],
    against: parts(['base', 15], ...bonus),
    sourceId,
  });

/** E3, W2: whether any of these is something that a character is immune to. If so, the story says it. */
export function provesImmune(
  play: Play,
  characterId: string,
  ...kinds: (string | false | undefined)[]
): boolean {
  const character = play.character(characterId);
  const isImmune = kinds.some((kind) => kind && hasTrait(character, `immune:${kind}`));
  if (isImmune) play.emit({ type: 'Unaffected', characterId, why: 'immune' });
  return isImmune;
}

/** A4: what is left of an area attack after the Reflex save. Nothing, for someone who evades it. */
export function afterDodging(victim: Character, blow: Blow, isSaved: boolean): Blow | undefined {
  const isFree = !isHelpless(victim);
  if (isSaved && isFree && hasTrait(victim, 'evades')) return undefined;
  return isSaved || (isFree && hasTrait(victim, 'evades-half')) ? halved(blow) : blow;
}

export const halved = (blow: Blow): Blow => ({
  ...blow,
  bonus: [['half-the-damage', Math.floor(sum(blow.bonus) / 2)]],
});

/** H5: with a Second Chance a failed roll is made again, and the better stands. */
export function rollWithChance(play: Play, roll: Roll, hasSecondChance = false): RollResult {
  const first = play.roll(roll);
  if (first.success || !hasSecondChance) return first;
  const second = play.roll({ ...roll, purpose: 'second-chance', usesUp: undefined });
  return second.total > first.total ? second : first;
}

/** What a blow does to an object, by the topic that keeps its harm. */
export const planBlowOnObject = (play: Play, { id, sheet }: Character, blow: Blow) =>
  isObject(sheet) ? firstAnswer(play.hooks.planBlow, play, id, blow) : undefined;

/** D2, D5: a failed Toughness save is a mark, by how far it missed. A minion goes down at any miss. */
export function takeBlow(play: Play, characterId: string, blow: Blow): void {
  const victim = play.character(characterId);
  const { type, weapon, lethal } = blow;
  if (victim.dead || provesImmune(play, characterId, type, weapon && 'weapons', !lethal && 'non-lethal'))
    return;
  const plan = planBlowOnObject(play, victim, blow);
  if (plan) {
    plan.resolve();
    return;
  }
  const met = blow.isEdged && hasTrait(victim, 'halves-edges') ? halved(blow) : blow;
  const save = rollWithChance(play, toughnessRoll(play.game, victim, met), blow.hasSecondChance);
  if (save.success) return;
  const level = isNatural20(save) ? 1 : levelForShortfall(save.shortfall);
  const isEndured = type && isConscious(victim) && hasTrait(victim, `endures:${type}`);
  takeMark(play, characterId, victim.sheet.minion ? 4 : level, isEndured ? { ...blow, lethal: false } : blow);
}

/** D6: what is left of someone who was dying, or dead. */
export const BARELY_ALIVE = { staggered: 0, disabled: 1, unconscious: 1, dying: 0 };

export const stabilise = (play: Play, characterId: string) =>
  play.emit({ type: 'Stabilised', characterId, marks: BARELY_ALIVE });

/** D6: under 10 the dying die, and at 20 they stop dying. */
export function clingToLife(play: Play, dying: Character): void {
  if (hasTrait(dying, 'stabilises')) {
    stabilise(play, dying.id);
    return;
  }
  const check = play.roll(rollOf(dying, { kind: 'con', purpose: 'stay-alive', against: flat(10) }));
  if (!check.success) play.emit({ type: 'Died', characterId: dying.id });
  else if (check.total >= 20) stabilise(play, dying.id);
}

export const recoveryRoll = (character: Character, purpose: `${'fatigue' | 'damage' | 'ability'}-recovery`) =>
  rollOf(character, {
    kind: 'con',
    name: purpose === 'ability-recovery' ? 'damage-recovery' : purpose,
    purpose,
    against: flat(10),
  });

/** Z2: ability damage, or with the Difficulty of its `cure`, drain. What has no life has no Con to lose. */
export function lowerAbility(
  play: Play,
  characterId: string,
  { ability, points }: Loss,
  cure?: number,
): void {
  const drained = cure !== undefined || undefined;
  const key = drained ? 'ability-drained' : 'ability-damaged';
  if (points < 1 || play.character(characterId).dead) return;
  if (provesImmune(play, characterId, key, 'conditions', (drained ?? ability === 'con') && 'fortitude'))
    return;
  makeRoomForCondition(play, characterId);
  const conditionId = `m${play.context.seq}-${drained ? 'drain' : 'damage'}-${ability}`;
  const last = play.events.findLast(
    (each) => each.type === 'AbilityLowered' && each.characterId === characterId && each.ability === ability,
  );
  const inAll = last?.type === 'AbilityLowered' ? (last.inAll ?? last.points) + points : undefined;
  play.emit({ type: 'AbilityLowered', characterId, conditionId, ability, points, drained, cure, inAll });
}

/** What a recovery check would heal: the worst wound, or else a point of a damaged ability, or else the worst mark. */
export function nextToRecover(character: Character) {
  const ability = worstDamaged(character, healingAbilities(character));
  return worstWound(character.damage) ?? (ability && { ability }) ?? treatHighest(character.damage);
}

/** V2: T5's Con check, out of its usual time. */
export function recoverNow(play: Play, characterId: string): void {
  const character = play.character(characterId);
  const healing = nextToRecover(character);
  if (!healing || !play.roll(recoveryRoll(character, 'damage-recovery')).success) return;
  if ('mark' in healing) play.emit({ type: 'MarkHealed', characterId, ...healing });
  else play.emit({ type: 'AbilityRestored', characterId, ...healing, points: 1 });
}
