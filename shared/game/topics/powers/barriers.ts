// W5: what a cast's check must get past. None of it is previewed, since it may be the GM's secret.
import { listedPower } from '../../content/powers/find-power.ts';
import type { PowerRules } from '../../content/powers/power-rules.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import type { CastRequest, CastTarget } from '../../model/casting.ts';
import type { Character } from '../../model/character.ts';
import type { Condition } from '../../model/condition.ts';
import { borneBy, type Effect } from '../../model/effect.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { parts, type Roll } from '../../model/roll.ts';
import type { Play } from '../../rules/play/play.ts';
import type { Cast } from '../../rules/steps/cast.ts';
import { giveCondition, untilTurnOf } from '../../rules/steps/give-condition.ts';
import { canAct } from '../../rules/totals/able.ts';
import { powerBonusParts, ranksIn } from '../../rules/totals/casting.ts';
import { rollOf, switchedOn } from '../../rules/totals/make-roll.ts';
import { bonusOn, conditionWith, hasTrait } from '../../rules/totals/modifiers.ts';
import { checkRoll } from './plan.ts';

const PUSH = 5;

export const pushOf = ({ switches }: Cast) => (switchedOn(switches, 'pushes-through') ? PUSH : 0);

/** The strongest ward that a caster is under. */
export const wardOver = (game: Game, { caster }: Cast) =>
  borneBy(game, caster.id)
    .filter(({ ward, casterId }) => ward !== undefined && casterId !== caster.id)
    .sort((one, other) => (other.ward ?? 0) - (one.ward ?? 0))[0];

export function wardRoll(game: Game, cast: Cast, { ward = 0, casterId }: Effect): Roll {
  const check = checkRoll(game, cast, {});
  return {
    ...check,
    purpose: 'beat-the-ward',
    bonus: parts(...check.bonus, ['pushing', pushOf(cast)]),
    against: [['ward', ward]],
    sourceId: casterId,
  };
}

/** E3: a creature's resistance to all powers is a Difficulty for their checks. */
export function resistanceRoll(
  game: Game,
  cast: Cast,
  { characterId, willing }: CastTarget,
): Roll | undefined {
  if (characterId === undefined || willing || characterId === cast.caster.id) return undefined;
  const resistance = bonusOn(characterOf(game, characterId), 'power-resistance');
  return resistance > 0
    ? {
        ...checkRoll(game, cast, { characterId }),
        purpose: 'overcome-resistance',
        against: [['resistance', resistance]],
        sourceId: characterId,
      }
    : undefined;
}

const knownThat = ({ sheet }: Character, matches: (power: PowerRules) => unknown) =>
  sheet.powers?.flatMap(({ power }) => listedPower(power) ?? []).find(matches);

/** The shield that guards a target. A power that rides a link is inside it already. */
export function shieldOf(
  game: Game,
  { power }: Cast,
  { characterId, willing }: CastTarget,
): PowerRules | undefined {
  if (characterId === undefined || willing || power.save !== 'will' || power.contact) return undefined;
  const owner = characterOf(game, characterId);
  return canAct(game, owner) && !conditionWith(owner, 'no-powers')
    ? knownThat(owner, ({ shield }) => shield)
    : undefined;
}

export const reflectionOf = (owner: Character) => knownThat(owner, ({ reflects }) => reflects);

/** A shield's check, or a reflection's, which must beat the cast's. */
export const guardRoll = (cast: Cast, owner: Character, guard: PowerRules, check: number) =>
  rollOf(owner, {
    kind: 'power',
    purpose: 'shield',
    detail: guard.name,
    bonus: powerBonusParts(sheetNow(owner), ranksIn(owner, guard.id)),
    against: parts(['beating-the-power-check', check + 1], ['pushing', pushOf(cast)]),
    sourceId: cast.caster.id,
  });

export function springTrap(play: Play, ownerId: string, casterId: string): void {
  if (!hasTrait(play.character(ownerId), 'traps-minds')) return;
  giveCondition(play, ownerId, {
    key: 'opening',
    detail: 'a power',
    traits: ['free:power'],
    versusId: casterId,
    ...untilTurnOf(play, ownerId),
  });
}

/** The opening that pays for a cast, if it is a quick one at the one who set off the trap. */
export function trapFor(
  caster: Character,
  { time }: PowerRules,
  request: CastRequest,
): Condition | undefined {
  const [only, ...others] = request.targets ?? [];
  const isPlain = !request.fast && !request.quicken && request.time === undefined && others.length === 0;
  return isPlain && (time === 'move' || time === 'standard')
    ? caster.conditions.find(
        ({ traits, versusId }) => traits?.includes('free:power') && versusId === only?.characterId,
      )
    : undefined;
}
