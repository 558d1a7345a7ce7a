import { LIMITS } from '../../../limits.ts';
import { withChargeSpent } from '../../content/gear/supernatural.ts';
import { rowFor } from '../../content/powers/find-power.ts';
import type { Achievement } from '../../content/powers/power-rules.ts';
import type { CastTarget } from '../../model/casting.ts';
import { isConscious } from '../../model/character.ts';
import { bareTarget } from '../../model/effect.ts';
import { sum, type Roll } from '../../model/roll.ts';
import { knownPower } from '../../model/sheet.ts';
import { idsOf } from '../../model/targets.ts';
import type { Play } from '../../rules/play/play.ts';
import { landBlow, passesThrough, rollToHit } from '../../rules/steps/attack.ts';
import type { Cast } from '../../rules/steps/cast.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { blowFrom, give, takeHalfOnSave } from '../../rules/steps/deal-outcome.ts';
import { takeFatigue } from '../../rules/steps/fatigue.ts';
import { provesImmune, rewardSetback, takeBlow, takeMark } from '../../rules/steps/harm.ts';
import { ranksIn } from '../../rules/totals/casting.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { isFoe } from '../../rules/totals/side.ts';
import { caughtBesides } from './on-map.ts';
import {
  guardRoll,
  pushOf,
  reflectionOf,
  resistanceRoll,
  shieldOf,
  springTrap,
  wardOver,
  wardRoll,
} from './barriers.ts';
import { checkRoll, elementOf, planAim, saveDifficulty, saveRoll, type Aim, type CastRolls } from './plan.ts';
import { whyBeyondMind } from './requirements.ts';
import { cureIlls, heal, RESULTS } from './results.ts';
import { summon, takeHold } from './take-hold.ts';

/** Throws a cast's planned rolls, for as far as it gets. */
export function resolveCast(play: Play, cast: Cast, rolls: CastRolls): void {
  const { concentration, resilience, hasOneCheck } = rolls;
  const { caster, power, targets, item } = cast;
  play.emit({
    type: 'PowerCast',
    characterId: caster.id,
    power: power.id,
    powerName: power.name,
    targets: targets.map(bareTarget),
    isTry: (power.again !== undefined && targets.length > 0) || undefined,
    ranks: cast.ranks,
    useName: power.uses?.find(({ id }) => id === cast.request.choice && id !== power.usual)?.name,
    saveDifficulty: power.save && power.saveAgainst !== 'check' ? saveDifficulty(cast) : undefined,
  });

  if (item?.charges) changeSheet(play, caster.id, { items: withChargeSpent(caster.sheet, item) });
  if (!item && !knownPower(caster.sheet, power.id))
    play.endConditions(caster.id, ({ key }) => key === 'talent', 'used');
  if (concentration && !play.roll(concentration).success) return;
  if (resilience && !play.roll(resilience).success) {
    takeFatigue(play, caster.id);
    if (!isConscious(play.character(caster.id))) return;
  }

  const [{ check } = {}] = rolls.aims;
  const own = check && play.throwDie(check);
  const besides = caughtBesides(play, cast, own ? own.die + sum(check.bonus) + (own.stunt?.[1] ?? 0) : 0);
  const aims = [...rolls.aims, ...besides.map((target) => planAim(play, cast, target))];
  const { game } = play;
  const ward = wardOver(game, cast);
  const isShielded = aims.some(({ target }) => shieldOf(game, cast, target));
  const resistances = aims.map(({ target }) => resistanceRoll(game, cast, target));
  // What stands in a power's way is met with a check, even by a power that has none of its own.
  const needsCheck = ward !== undefined || isShielded || resistances.some(Boolean);
  const thrown = own ?? (needsCheck ? play.throwDie(checkRoll(game, cast, {})) : undefined);
  const passes = (roll?: Roll) => !roll || !thrown || play.judge(roll, thrown).success;
  const isWarded = ward && !passes(wardRoll(game, cast, ward));
  if (!isWarded) {
    const judge = ({ target, check }: Aim) =>
      thrown &&
      (check ?? shieldOf(game, cast, target)) &&
      play.judge(check ?? checkRoll(game, cast, target), thrown);
    const shared = hasOneCheck && aims[0]?.check ? judge(aims[0]) : undefined;
    const checks = aims.map((aim) => shared ?? judge(aim));
    const total = checks.find(Boolean)?.total ?? 0;
    const reached = aims.filter((_, index) => checks[index]?.success !== false && passes(resistances[index]));
    takeEffect(play, cast, reached, total);
  }
  if (pushOf(cast) > 0 && (ward ?? isShielded)) takeMark(play, caster.id, 1, { lethal: false, bonus: [] });
}

/** W1: what a cast with this check amounts to. */
function achievementOf(cast: Cast, check: number): Achievement {
  const { caster, power, workingRanks: ranks } = cast;
  const row = rowFor(power, check);
  const worked = power.does?.({
    caster,
    ranks,
    check,
    amount: row?.amount ?? 0,
    element: elementOf(cast),
    has: (trait) => hasTrait(caster, trait),
  });
  return {
    text: worked?.text ?? row?.text,
    damage: worked?.damage ?? row?.damage ?? power.damage,
    gives: worked?.gives ?? row?.gives ?? power.gives,
    summons: worked?.summons,
  };
}

function takeEffect(play: Play, cast: Cast, aims: Aim[], check: number): void {
  const { caster, power, targets } = cast;
  const achievement = achievementOf(cast, check);
  const affected = aims
    .filter((aim) => affects(play, cast, aim, achievement, check))
    .map(({ target }) => target);
  // Whoever saves against a power that recurs is still in it.
  const held = power.recurs ? aims.map(({ target }) => target) : affected;
  if (held.length === 0 && (power.on !== 'both' || aims.length === 0)) return;
  const { text, gives, summons } = achievement;
  // A reflected power's check is its caster's, and may be secret.
  if (text && !cast.isReflected) play.emit({ type: 'PowerAchieved', characterId: caster.id, text });
  const effectId = takeHold(play, cast, targets.length > 0 ? held : [], check, summons !== undefined);
  const source = { sourceId: caster.id, effectId, name: power.name };
  if (gives) for (const id of recipientsOf(play, cast, idsOf(affected))) give(play, id, gives, source);
  if (summons) summon(play, cast, summons, source);
}

function recipientsOf(play: Play, { caster, power, targets }: Cast, affectedIds: string[]): string[] {
  const { on, onlyFor, save, attack, damage } = power;
  if (on === 'caster') return [caster.id];
  const others = affectedIds.filter((id) => id !== caster.id);
  if (on) return on === 'both' ? [caster.id, ...others] : others;
  if (targets.length === 0) return (save ?? attack ?? damage) ? [] : [caster.id];
  return affectedIds.filter((id) => !onlyFor || hasTrait(play.character(id), onlyFor));
}

/** Says whether a target's shield stops the cast, and plays out what follows if it does. */
function isBlocked(play: Play, cast: Cast, target: CastTarget, check: number): boolean {
  const shield = shieldOf(play.game, cast, target);
  if (!shield || target.characterId === undefined) return false;
  const owner = play.character(target.characterId);
  if (!play.roll(guardRoll(cast, owner, shield, check)).success) return false;
  const { caster, power } = cast;
  play.emit({ type: 'Shielded', characterId: owner.id, powerName: power.name });
  springTrap(play, owner.id, caster.id);
  const reflection = reflectionOf(owner);
  const hasRoom = play.game.effects.length + 1 < LIMITS.lastingPowersPerTable;
  if (
    !reflection ||
    !hasRoom ||
    owner.id === caster.id ||
    !play.roll(guardRoll(cast, owner, reflection, check)).success
  )
    return true;
  play.emit({ type: 'Reflected', characterId: owner.id, powerName: power.name });
  // It strikes with its caster's Difficulty, and lasts by the ranks of the one who turned it.
  const back = { characterId: caster.id };
  const turned = {
    ...cast,
    caster: owner,
    targets: [back],
    workingRanks: ranksIn(owner, reflection.id),
    switches: [],
    isReflected: true,
  };
  takeEffect(play, turned, [{ target: back, save: saveRoll(play.game, cast, back, check) }], check);
  return true;
}

function affects(play: Play, cast: Cast, aim: Aim, { damage }: Achievement, check: number): boolean {
  const { caster, power } = cast;
  const { target, attack } = aim;
  const { characterId } = target;
  if (characterId === undefined) return true;
  if (!cast.forced && !cast.isReflected && whyBeyondMind(power, play.character(characterId))) {
    play.emit({ type: 'Unaffected', characterId, why: 'immune' });
    return false;
  }
  // E3: fire is the one way for a power to reach clockwork.
  if (damage?.type !== 'fire' && provesImmune(play, characterId, 'powers')) return false;
  const hit = attack && rollToHit(play, attack);
  if (attack && !hit) return false;
  // Z6: whoever steps in takes the damage, and the rest of the power is lost.
  if (hit && hit.targetId !== characterId) {
    if (damage) landBlow(play, hit, blowFrom(play, damage, { sourceId: caster.id }));
    return false;
  }
  const isMaterial = !attack && (power.save ? power.save !== 'will' : damage !== undefined);
  if (isMaterial && passesThrough(play, caster.id, characterId, 'power')) return false;
  if (!cast.isReflected && isBlocked(play, cast, target, check)) return false;
  const save = aim.save ?? saveRoll(play.game, cast, target, check);
  // A ward holds back even what has no mind to sway.
  const resisted = power.saveAgainst === 'check' ? undefined : power.save;
  if (save && provesImmune(play, characterId, resisted, power.harm, power.sleep && 'sleep')) return false;
  const saved = save && play.roll(save);
  const blow = damage && blowFrom(play, damage, { sourceId: caster.id });
  if (blow && save && power.halves) takeHalfOnSave(play, characterId, blow, save, saved?.success === true);
  if (saved?.success) return false;
  if (blow && hit) landBlow(play, hit, blow);
  else if (blow && !(save && power.halves)) takeBlow(play, characterId, blow);
  if (power.dominates && isFoe(play.game, caster)) rewardSetback(play, characterId);
  if (power.heals) heal(play, characterId);
  if (power.result) RESULTS[power.result](play, cast, characterId, saved?.shortfall ?? 0);
  if (power.heals) cureIlls(play, cast, characterId, check);
  return true;
}
