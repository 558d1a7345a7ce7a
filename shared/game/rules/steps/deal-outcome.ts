import { own } from '../../../own.ts';
import type { Damage, Given, Outcome, Rider, Threat } from '../../content/conditions/outcome.ts';
import { conditionRules, conditionsNamed } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';
import type { Game } from '../../model/game.ts';
import { flat, type Roll } from '../../model/roll.ts';
import { DAMAGE_LEVELS, MARKS, type Mark } from '../../model/tracks.ts';
import type { Play } from '../play/play.ts';
import { withImpliedConditions } from '../totals/able.ts';
import { rollOf } from '../totals/make-roll.ts';
import { aurasOf } from '../totals/modifiers.ts';
import { isFoe } from '../totals/side.ts';
import { giveCondition, type ConditionTerms } from './give-condition.ts';
import { afterDodging, halved, harmTags, lowerAbility, provesImmune, takeBlow, type Blow } from './harm.ts';
import { shove } from './placing.ts';
import { mappedToken } from './reach.ts';

/** Where an outcome comes from. */
export interface Source {
  sourceId?: string;
  /** The lasting power that its condition ends with. */
  effectId?: string;
  /** What the story calls a condition that has no name of its own. */
  name?: string;
}

export function blowFrom(
  play: Play,
  { bonus, lethal, type, piercesArmour, label = 'damage' }: Damage,
  { sourceId }: Source,
): Blow {
  const source = sourceId === undefined ? undefined : own(play.game.characters, sourceId);
  return {
    lethal,
    type,
    piercesArmour,
    bonus: [[label, bonus]],
    sourceId: source?.id,
    isEnemys: !source || isFoe(play.game, source),
  };
}

export function give(
  play: Play,
  characterId: string,
  given: Given,
  { sourceId, effectId, name }: Source,
): void {
  const { condition: key, rounds, modifiers, limits, traits = limits, course, dose } = given;
  if (
    play.character(characterId).dead ||
    provesImmune(play, characterId, key, 'conditions', dose && 'fortitude')
  )
    return;
  // A second bite does not set a disease back to its start.
  if (
    dose?.pace === 'daily' &&
    conditionsNamed(play.character(characterId), key).some((each) => each.dose?.ability === dose.ability)
  )
    return;
  const { isUnnamed, dispels = [], outlasts, usedBy } = conditionRules(key);
  play.endConditions(characterId, (each) => dispels.includes(each.key), 'ended');
  const end: Pick<ConditionTerms, 'ends' | 'rounds' | 'effectId'> =
    rounds !== undefined
      ? { ends: 'rounds', rounds }
      : effectId === undefined || outlasts
        ? { ends: outlasts ?? 'scene' }
        : { ends: 'power', effectId };
  giveCondition(play, characterId, {
    key,
    detail: isUnnamed ? name : undefined,
    sourceId,
    modifiers,
    traits,
    usedBy,
    course,
    dose: dose && { ...dose, fromId: sourceId },
    ...end,
  });
}

export function befall(
  play: Play,
  characterId: string,
  { damage, gives, loses, shoves }: Outcome,
  source: Source,
): void {
  if (damage) takeBlow(play, characterId, blowFrom(play, damage, source));
  if (gives) give(play, characterId, gives, source);
  if (loses) lowerAbility(play, characterId, loses);
  if (shoves && source.sourceId !== undefined) driveBack(play, characterId, source.sourceId, shoves);
}

/** B5: on the map, their token goes straight away from whoever does it. */
export function driveBack(play: Play, characterId: string, byId: string, feet: number): void {
  play.emit({ type: 'Shoved', characterId, feet });
  const from = mappedToken(play, byId)?.at;
  if (from) shove(play, characterId, from, feet);
}

export const saveAgainst = (game: Game, victim: Character, { save, damage }: Threat, sourceId?: string) =>
  save &&
  rollOf(withImpliedConditions(game, victim), {
    kind: save.kind,
    tags: harmTags(damage?.type),
    against: flat(save.difficulty),
    sourceId,
  });

/** What is left of a blow that a save halves. Evasion is for Reflex alone. */
export function takeHalfOnSave(
  play: Play,
  characterId: string,
  blow: Blow,
  save: Roll,
  isSaved: boolean,
): void {
  const left =
    save.kind === 'reflex'
      ? afterDodging(play.character(characterId), blow, isSaved)
      : isSaved
        ? halved(blow)
        : blow;
  if (left) takeBlow(play, characterId, left);
}

/** Rolls a threat's save, and deals what comes of it. Says whether it was escaped. */
export function face(
  play: Play,
  characterId: string,
  threat: Threat,
  source: Source,
  planned?: Roll,
): boolean {
  const victim = play.character(characterId);
  if (victim.dead || provesImmune(play, characterId, threat.save?.kind)) return true;
  const { damage, gives } = threat;
  const save = planned ?? saveAgainst(play.game, victim, threat, source.sourceId);
  const isSaved = save !== undefined && play.roll(save).success;
  const isHalved = save && damage && threat.save?.halves;
  if (isHalved) takeHalfOnSave(play, characterId, blowFrom(play, damage, source), save, isSaved);
  if (!isSaved) befall(play, characterId, isHalved ? { gives } : threat, source);
  return isSaved;
}

/** What a blow does besides its damage, to someone who is given as they were before it. Says whether any of it came. */
export function faceRiders(play: Play, was: Character, riders: Iterable<Rider>, sourceId: string): boolean {
  const { damage, dead } = play.character(was.id);
  const isWorse = (mark: Mark) => damage[mark] > was.damage[mark];
  const marks = {
    any: MARKS.some(isWorse),
    lethal: DAMAGE_LEVELS.some(({ lethal }) => isWorse(lethal)),
    wound: DAMAGE_LEVELS.slice(1).some(({ lethal }) => isWorse(lethal)),
  };
  const coming = [...riders].filter(({ needsMark }) => !needsMark || marks[needsMark] || dead !== was.dead);
  for (const { needsDie, ...rider } of coming) {
    const chance = {
      kind: 'concealment',
      name: 'check',
      purpose: 'taint',
      against: flat(needsDie ?? 0),
      sourceId,
    } as const;
    if (!needsDie || (!dead && play.roll(rollOf(play.character(sourceId), chance)).success))
      face(play, was.id, rider, { sourceId });
  }
  return coming.length > 0;
}

/** What a character's aura does to someone who touches them. */
export function touch(play: Play, toucherId: string, touchedId: string): void {
  for (const aura of aurasOf(play.character(touchedId))) {
    play.emit({ type: 'AuraTouched', characterId: toucherId, targetId: touchedId });
    face(play, toucherId, aura, { sourceId: touchedId });
  }
}
