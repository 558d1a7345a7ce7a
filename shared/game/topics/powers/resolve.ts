import { isConscious } from '../../model/character.ts';
import { bareTarget } from '../../model/effect.ts';
import { knownPower } from '../../model/sheet.ts';
import type { Play } from '../../rules/play/play.ts';
import type { Roll } from '../../model/roll.ts';
import type { Cast } from '../../rules/steps/cast.ts';
import { takeFatigue } from '../../rules/steps/fatigue.ts';
import { takeMark } from '../../rules/steps/harm.ts';
import { pushOf, resistanceRoll, shieldOf, wardOver, wardRoll } from './barriers.ts';
import { takeEffect } from './effect.ts';
import { checkRoll, saveDifficulty, type Aim, type CastRolls } from './plan.ts';

/** Throws a cast's planned rolls, for as far as it gets. */
export function resolveCast(play: Play, cast: Cast, rolls: CastRolls): void {
  const { concentration, resilience, aims, hasOneCheck } = rolls;
  const { caster, power, targets } = cast;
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

  if (!knownPower(caster.sheet, power.id))
    play.endConditions(caster.id, ({ key }) => key === 'talent', 'used');
  if (concentration && !play.roll(concentration).success) return;
  if (resilience && !play.roll(resilience).success) {
    takeFatigue(play, caster.id);
    if (!isConscious(play.character(caster.id))) return;
  }

  const { game } = play;
  const ward = wardOver(game, cast);
  const isShielded = aims.some(({ target }) => shieldOf(game, cast, target));
  const resistances = aims.map(({ target }) => resistanceRoll(game, cast, target));
  // What stands in a power's way is met with a check, even by a power that has none of its own.
  const needsCheck =
    power.check !== undefined || ward !== undefined || isShielded || resistances.some(Boolean);
  const thrown = needsCheck ? play.throwDie(aims[0]?.check ?? checkRoll(game, cast, {})) : undefined;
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
