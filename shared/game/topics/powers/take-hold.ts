import type { CastTarget } from '../../model/casting.ts';
import { findEffect } from '../../model/game.ts';
import { bareTarget, type HeldTarget } from '../../model/effect.ts';
import { sum } from '../../model/roll.ts';
import type { Play } from '../../rules/play/play.ts';
import type { Cast } from '../../rules/steps/cast.ts';
import { endEffect, freeFrom } from '../../rules/steps/ending.ts';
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
    if (isOneOnly || (effect.targets.length === 0 && affected.length === 0))
      endEffect(play, effect, 'replaced');
    else freeFrom(play, effect, affected, 'replaced');
  }
  return effectId;
}
