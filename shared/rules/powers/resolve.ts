import { canAct, isConscious, type Character } from '../characters/character.ts';
import { d20 } from '../characters/checks.ts';
import { knownPower, powerBonusParts, ranksIn } from '../characters/numbers.ts';
import { takeFatigue } from '../damage/fatigue.ts';
import { rollToHit } from '../damage/harm.ts';
import { sum } from '../dice/roll.ts';
import type { Game } from '../game.ts';
import type { Play } from '../play.ts';
import { bareTarget, type HeldTarget } from '../upkeep/effect.ts';
import { endEffect, freeFrom } from '../upkeep/ending.ts';
import { linksBetween } from '../upkeep/links.ts';
import { aftermathOf } from './aftermath.ts';
import { checkRoll, resilienceRoll, saveDifficulty, targetSave, type Cast } from './cast.ts';
import type { CastTarget } from './schemas.ts';

/** P6: Resilience, then the power check, then each target's save. */
export function resolveCast(play: Play, cast: Cast): void {
  const { caster, power, targets } = cast;
  // Saves count the tries before this one (P15).
  const before = play.game;
  play.emit({
    type: 'PowerCast',
    characterId: caster.id,
    power: power.id,
    powerName: power.name,
    targets: targets.map(bareTarget),
    ranks: cast.ranks,
    saveDifficulty: power.save && saveDifficulty(cast),
  });

  if (cast.fatiguing && !play.roll(resilienceRoll(cast)).success) {
    takeFatigue(play, caster.id);
    if (!isConscious(play.character(caster.id))) return;
  }

  const check = rollCheck(play, before, cast);
  const affected = check.reached.filter((target) => affects(play, before, cast, target, check.total));
  if (targets.length ? affected.length > 0 : check.reached.length > 0)
    takeHold(play, cast, targets.length ? affected : []);
}

/** Rolls the one power check. A cast with no targets is compared as if it had a nameless one. */
function rollCheck(play: Play, game: Game, cast: Cast) {
  const aims: CastTarget[] = cast.targets.length ? cast.targets : [{}];
  const shielded = aims.some((target) => shieldOf(game, cast, target));
  if (cast.power.check === undefined && !shielded) return { reached: aims, total: 0 };

  const thrown = play.throwDie(cast.caster.id, 'check');
  const outcomes = aims.map((target) => play.judge(checkRoll(game, cast, target), thrown));
  return { reached: aims.filter((_, index) => outcomes[index]?.success), total: outcomes[0]?.total ?? 0 };
}

/** The target, if its Psychic Shield stands in this cast's way. A power that rides a link passes it. */
function shieldOf(game: Game, { power }: Cast, { characterId, willing }: CastTarget): Character | undefined {
  const target = characterId === undefined ? undefined : game.characters[characterId];
  if (!target || willing || power.save !== 'will' || power.contact) return undefined;
  return knownPower(target.sheet, 'psychic-shield') && canAct(game, target) ? target : undefined;
}

function shieldHolds(play: Play, { caster, power }: Cast, owner: Character, checkTotal: number): boolean {
  const roll = d20(owner, {
    name: 'check',
    label: 'Psychic Shield check',
    bonus: powerBonusParts(owner.sheet, ranksIn(owner.sheet, 'psychic-shield')),
    against: [['beating the power check', checkTotal + 1]],
    sourceId: caster.id,
  });
  const { success } = play.roll(roll);
  if (success) play.emit({ type: 'Shielded', characterId: owner.id, powerName: power.name });
  return success;
}

function affects(play: Play, before: Game, cast: Cast, target: CastTarget, checkTotal: number): boolean {
  const { characterId } = target;
  if (characterId === undefined) return true;
  if (cast.power.id === 'pressure-points' && !rollToHit(play, cast.caster.id, characterId).success)
    return false;
  const shield = shieldOf(before, cast, target);
  if (shield && shieldHolds(play, cast, shield, checkTotal)) return false;

  const save = targetSave(before, cast, target);
  const outcome = save && play.roll(save);
  if (outcome?.success) return false;
  aftermathOf(cast)?.(play, cast, characterId, outcome?.shortfall ?? 0);
  return true;
}

/** M1. The new cast comes first, so that whatever rides on a replaced link is never without one. */
function takeHold(play: Play, cast: Cast, affected: CastTarget[]): void {
  const { caster, power } = cast;
  if (!power.upkeep && !power.lasts) return;
  const earlier = Object.values(play.game.effects).filter(
    (effect) => effect.casterId === caster.id && effect.power === power.id,
  );
  const rides = (target: CastTarget) =>
    power.contact && power.upkeep && linksBetween(play.game, caster.id, target).length > 0;
  play.emit({
    type: 'EffectBegan',
    effectId: `e${play.circumstances.seq}`,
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
    save: power.save && { kind: power.save, difficulty: sum(saveDifficulty(cast)) },
  });
  for (const effect of earlier) {
    if (effect.targets.length === 0 && affected.length === 0) endEffect(play, effect, 'replaced');
    else freeFrom(play, effect, affected, 'replaced');
  }
}
