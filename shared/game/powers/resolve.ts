import { powerBonusParts, ranksIn } from '../core/casting-numbers.ts';
import { listedPower } from '../core/catalog.ts';
import { canAct, isConscious } from '../core/character.ts';
import { bareTarget, type HeldTarget } from '../core/effect.ts';
import { characterOf, type Game } from '../core/game.ts';
import { linksBetween } from '../core/links.ts';
import { knownPower } from '../core/numbers.ts';
import type { Play } from '../core/play.ts';
import type { CastTarget } from '../core/power-schemas.ts';
import { sum, type Roll } from '../core/roll.ts';
import { rollOf } from '../core/rolls.ts';
import { rollToHit } from '../mechanics/attack.ts';
import type { Cast } from '../mechanics/cast.ts';
import { endEffect, freeFrom } from '../mechanics/ending.ts';
import { takeFatigue } from '../mechanics/fatigue.ts';
import { isEnemy, rewardSetback } from '../mechanics/harm.ts';
import { checkRoll, saveDifficulty, type Aim, type CastRolls } from './plan.ts';
import { RESULTS } from './results.ts';

/** Throws a cast's planned rolls, for as far as it gets. */
export function resolveCast(play: Play, cast: Cast, { concentration, resilience, aims }: CastRolls): void {
  const { caster, power, targets } = cast;
  const shields = aims.map(({ target }) => shieldRoll(play.game, cast, target));
  play.emit({
    type: 'PowerCast',
    characterId: caster.id,
    power: power.id,
    powerName: power.name,
    targets: targets.map(bareTarget),
    isTry: (power.again !== undefined && targets.length > 0) || undefined,
    ranks: cast.ranks,
    saveDifficulty: power.save && saveDifficulty(cast),
  });

  if (!knownPower(caster.sheet, power.id))
    play.endConditions(caster.id, ({ key }) => key === 'talent', 'used');
  if (concentration && !play.roll(concentration).success) return;
  if (resilience && !play.roll(resilience).success) {
    takeFatigue(play, caster.id);
    if (!isConscious(play.character(caster.id))) return;
  }

  // A shield is met with a power check, even by a power that has none of its own.
  const needsCheck = power.check !== undefined || shields.some(Boolean);
  const thrown = needsCheck ? play.throwDie(aims[0]?.check ?? checkRoll(play.game, cast, {})) : undefined;
  const checks = aims.map(
    ({ target, check }) => thrown && play.judge(check ?? checkRoll(play.game, cast, target), thrown),
  );
  const affected = aims.filter((aim, index) => {
    const check = checks[index];
    return check?.success !== false && affects(play, cast, aim, check && shields[index]?.(check.total));
  });
  if (affected.length > 0)
    takeHold(play, cast, targets.length > 0 ? affected.map(({ target }) => target) : []);
}

/** The roll of a target's shield, given the power check that it must beat. A power that rides a link passes it. */
function shieldRoll(game: Game, { caster, power }: Cast, { characterId, willing }: CastTarget) {
  if (characterId === undefined || willing || power.save !== 'will' || power.contact) return undefined;
  const owner = characterOf(game, characterId);
  const shield = owner.sheet.powers?.map((known) => listedPower(known.power)).find((each) => each?.shield);
  if (!shield || !canAct(game, owner)) return undefined;
  const bonus = powerBonusParts(owner.sheet, ranksIn(owner, shield.id));
  return (checkTotal: number) =>
    rollOf(owner, {
      kind: 'power',
      purpose: 'shield',
      detail: shield.name,
      bonus,
      against: [['beating-the-power-check', checkTotal + 1]],
      sourceId: caster.id,
    });
}

function affects(
  play: Play,
  cast: Cast,
  { target: { characterId }, attack, save }: Aim,
  shield?: Roll,
): boolean {
  if (characterId === undefined) return true;
  const hit = attack && rollToHit(play, attack);
  if (attack && !hit) return false;
  if (shield && play.roll(shield).success) {
    play.emit({ type: 'Shielded', characterId, powerName: cast.power.name });
    return false;
  }
  const saved = save && play.roll(save);
  if (saved?.success) return false;
  const { result, dominates } = cast.power;
  if (dominates && isEnemy(cast.caster)) rewardSetback(play, characterId);
  if (result) RESULTS[result](play, cast, { characterId, shortfall: saved?.shortfall ?? 0, hit });
  return true;
}

/** M1: a lasting power replaces the caster's old one. The new comes first, so that whatever rides on a replaced link is never without one. */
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
    effectId: `e${play.context.seq}`,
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
    save: power.save && { kind: power.save, difficulty: sum(saveDifficulty(cast)) },
  });
  for (const effect of earlier) {
    if (effect.targets.length === 0 && affected.length === 0) endEffect(play, effect, 'replaced');
    else freeFrom(play, effect, affected, 'replaced');
  }
}
