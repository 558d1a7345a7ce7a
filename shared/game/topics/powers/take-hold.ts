import { isRefusal } from '../../../engine/index.ts';
import { capitalise } from '../../../english.ts';
import { LIMITS } from '../../../limits.ts';
import { withSuffix } from '../../../names.ts';
import { creatureNamed } from '../../content/creatures/creature-list.ts';
import type { Summons } from '../../content/powers/power-rules.ts';
import type { CastTarget } from '../../model/casting.ts';
import { isConscious, type Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import { bareTarget, includesTarget, type HeldTarget } from '../../model/effect.ts';
import { findEffect } from '../../model/game.ts';
import { sum } from '../../model/roll.ts';
import { kindOf, type Sheet } from '../../model/sheet.ts';
import { THE_AREA } from '../../model/targets.ts';
import type { Play } from '../../rules/play/play.ts';
import { withTemplate } from '../../rules/sheets/templates.ts';
import { createCharacters } from '../../rules/steps/arrivals.ts';
import type { Cast } from '../../rules/steps/cast.ts';
import { give, type Source } from '../../rules/steps/deal-outcome.ts';
import { endEffect, freeFrom } from '../../rules/steps/ending.ts';
import { joinFight } from '../../rules/steps/fight.ts';
import { roomForCharacters } from '../../rules/steps/roster.ts';
import { controllerOf } from '../../rules/totals/controller.ts';
import { linksBetween } from '../../rules/totals/links.ts';
import { saveDifficulty } from './plan.ts';

/** A reflection makes a second lasting power in one entry. Neither's id depends on whether the other took hold. */
function effectIdFor(play: Play, { caster, isReflected }: Cast): string {
  const kept = play.earlier('EffectBegan').find(({ characterId }) => characterId === caster.id)?.effectId;
  const id = kept ?? (isReflected ? undefined : `e${play.context.seq}`);
  return id === undefined || findEffect(play.game, id) ? play.unguessableId('e', caster.id) : id;
}

/** M1: a lasting power replaces the caster's old one. The new comes first, so that whatever rides on a replaced link is never without one. */
export function takeHold(
  play: Play,
  cast: Cast,
  affected: CastTarget[],
  check: number,
  summons: boolean,
): string | undefined {
  const { caster, power } = cast;
  if (!power.upkeep && !power.lasts) return undefined;
  const earlier = play.game.effects.filter(
    (effect) => effect.casterId === caster.id && effect.power === power.id,
  );
  const rides = (target: CastTarget) =>
    power.contact && power.upkeep && linksBetween(play.game, caster.id, target).length > 0;
  const effectId = effectIdFor(play, cast);
  const saveKind = power.save ?? power.laterSave;
  play.emit({
    type: 'EffectBegan',
    effectId,
    characterId: caster.id,
    power: power.id,
    powerName: power.name,
    ranks: cast.workingRanks,
    targets: affected.map((target): HeldTarget => ({
      ...bareTarget(target),
      ...(rides(target) && { riding: true }),
    })),
    upkeep: power.upkeep,
    lasts: power.lasts,
    rounds: power.lasts === 'rounds' ? cast.workingRanks : undefined,
    choice: cast.request.choice,
    ward: power.wards ? check : undefined,
    recurs: power.recurs ? check : undefined,
    save: saveKind && { kind: saveKind, difficulty: sum(saveDifficulty(cast, check)) },
  });
  // What is for the caster alone is had only once, whoever the cast names.
  const isOneOnly = summons || power.on === 'caster' || (power.wards === true && affected.length === 0);
  for (const effect of earlier) {
    const isSameArea = includesTarget(effect.targets, THE_AREA) && affected.includes(THE_AREA);
    if (isOneOnly || isSameArea || (effect.targets.length === 0 && affected.length === 0))
      endEffect(play, effect, 'replaced');
    else freeFrom(play, effect, affected, 'replaced');
  }
  return effectId;
}

const ROOM_FOR_A_NUMBER = ' 00000';

const nameAfter = ({ sheet }: Character, what: string) =>
  withSuffix(sheet.name, `'s ${what}${ROOM_FOR_A_NUMBER}`).slice(0, -ROOM_FOR_A_NUMBER.length);

/** W4: makes a cast's creatures, in sight if their maker is, and in the fight if their maker is. */
export function summon(play: Play, { caster, request }: Cast, summons: Summons, source: Source): void {
  const { condition, count = 1, limit = Infinity } = summons;
  // An NPC's name on its creatures would give away one who is hidden, or who is later renamed.
  const name =
    condition && kindOf(caster.sheet) === 'hero' ? nameAfter(caster, summons.name) : capitalise(summons.name);
  const groupOf = (kind: string) => `${kind} of ${caster.id}`;
  const group = groupOf(summons.name);
  const groups = (summons.countsWith ?? [summons.name]).map(groupOf);
  const held = Object.values(play.game.characters).filter(
    (each) => controllerOf(each) === caster.id && groups.includes(each.sheet.group ?? ''),
  );
  const standing = condition === 'bound' ? held.filter(isConscious).length : 0;
  const most = Math.min(
    count,
    request.count ?? count,
    limit - standing,
    LIMITS.copiesPerCommand,
    roomForCharacters(play),
  );
  if (most < 1) {
    play.emit({ type: 'PowerAchieved', characterId: caster.id, text: 'No more can be held' });
    return;
  }
  const given = typeof summons.sheet === 'string' ? creatureNamed(summons.sheet) : summons.sheet;
  const sheet: Sheet = {
    ...(summons.template ? withTemplate({ ...given, name }, summons.template) : given),
    name,
    kind: 'npc',
    ...(caster.sheet.side && { side: caster.sheet.side }),
    ...(condition === 'bound' && { group }),
  };
  const among = condition === 'bound' ? held.map((each) => each.sheet.name) : [];
  const ids = createCharacters(play, [{ sheet, count: most, among }], { inSight: true, sourceId: caster.id });
  if (isRefusal(ids)) return;
  if (condition) for (const id of ids) give(play, id, { condition }, source);
  if (isFighting(play.game, caster.id)) joinFight(play, ids);
}
