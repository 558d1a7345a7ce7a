import { rule, type Refusal } from '../../../engine/index.ts';
import { spaced } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { maneuverTags } from '../../content/actions/maneuver-list.ts';
import type { Switch } from '../../content/conditions/grants.ts';
import { carriedWeapons, helpsOf } from '../../content/gear/gear.ts';
import { UNARMED, type Weapon } from '../../content/gear/weapon-list.ts';
import { POWERS } from '../../content/powers/power-list.ts';
import type { PowerRules } from '../../content/powers/power-rules.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import type { Character } from '../../model/character.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { knownPower } from '../../model/sheet.ts';
import { largest, parts, sum, type Part, type Roll } from '../../model/roll.ts';
import { comesUnseen, usedUpByAttackOn } from '../../rules/steps/attack.ts';
import { withImpliedConditions } from '../../rules/totals/able.ts';
import { basisOf, bonusPartsOf, isTrained, type Basis } from '../../rules/totals/basis.ts';
import { powerBonusParts, ranksIn } from '../../rules/totals/casting.ts';
import { defenseAgainst, defenseParts, postureParts } from '../../rules/totals/defense.ts';
import { canDodge } from '../../rules/totals/guard.ts';
import { linksBetween } from '../../rules/totals/links.ts';
import { rollOf, type RollRequest } from '../../rules/totals/make-roll.ts';
import { featTraitsOf, hasTrait, modifierParts } from '../../rules/totals/modifiers.ts';
import { strikeWith, weaponParts } from '../../rules/totals/strikes.ts';
import type { AttackCommand } from './commands.ts';

type Maneuver = OfType<AttackCommand, 'Maneuver'>;

/** The best bonus that a character has in any of these powers. */
function bestPowerParts(character: Character, matches: (power: PowerRules) => unknown): Part[] | undefined {
  const [first, ...others] = POWERS.filter(
    (power) => matches(power) && knownPower(character.sheet, power.id),
  ).map(({ id }) => powerBonusParts(sheetNow(character), ranksIn(character, id)));
  return first && largest(first, ...others);
}

/** A4: a link's power bonus, against 10 + the better of Will and a shield. */
export function mentalRoll(
  game: Game,
  actor: Character,
  { targetId, modifier = 0 }: Maneuver,
  hold: Part,
): Roll | Refusal {
  const target = characterOf(game, targetId);
  const bonus = bestPowerParts(actor, ({ link }) => link);
  if (!bonus) return rule`${actor} knows no link, and so cannot wrestle with a mind.`;
  if (linksBetween(game, actor.id, { characterId: targetId }).length === 0)
    return rule`A mental grapple needs a link with ${target} first.`;
  const resistance = largest(
    bonusPartsOf(target, 'will'),
    bestPowerParts(target, ({ shield }) => shield),
  );
  return rollOf(actor, {
    kind: 'power',
    name: 'attack',
    purpose: 'maneuver',
    detail: 'mental grapple',
    bonus: [...bonus, hold, ['modifier', modifier]],
    against: [['base', 10], ...resistance],
    targetId,
    sourceId: targetId,
  });
}

function difficultyOf(
  actor: Character,
  target: Character,
  { maneuver }: Maneuver,
  switches: readonly Switch[],
): Part[] {
  // The holder has no Parry against anyone else, but it is still what keeps the hold.
  if (maneuver === 'escape')
    return [...defenseParts(target, 'parry'), ...modifierParts(target, { tags: ['hold'] })];
  const { against } = defenseAgainst(target, {
    reach: 'maneuver',
    attackerId: actor.id,
    isUnseen: comesUnseen(actor, target, switches),
  });
  const keepsFooting = maneuver === 'trip' && isTrained(target, 'acrobatics') && canDodge(target);
  return largest(
    against,
    keepsFooting
      ? [...defenseParts(target, 'defense'), ['acrobatics', sum(bonusPartsOf(target, 'acrobatics'))]]
      : undefined,
  );
}

/** Those who already have hold of each other need not find their mark. */
export const isInHold = ({ maneuver }: Maneuver) => ['hurt', 'pin', 'throw', 'escape'].includes(maneuver);

export const isArmed = (actor: Character, weapon?: Weapon) =>
  hasTrait(actor, 'lethal-unarmed') ||
  (weapon
    ? weapon !== UNARMED
    : actor.sheet.damage !== undefined || carriedWeapons(actor.sheet).some(({ ranged }) => !ranged));

function disarmingPenalty(actor: Character, weapon?: Weapon): Part {
  if (weapon?.ranged) return ['at-range', hasTrait(actor, 'disarms-at-range') ? 0 : -4];
  return ['bare-handed', isArmed(actor, weapon) ? 0 : -4];
}

/** A1, A4: the maneuver bonus against Parry. Where the rules allow another bonus in its place, the better is used. */
export function maneuverRoll(
  game: Game,
  actor: Character,
  command: Maneuver,
  weapon: Weapon | undefined,
  switches: readonly Switch[],
  hold: Part,
): Roll {
  const { maneuver, targetId, modifier = 0 } = command;
  const target = withImpliedConditions(game, characterOf(game, targetId));
  const helps: Partial<Record<string, number>> = weapon ? helpsOf(featTraitsOf(actor), weapon) : {};
  const request = {
    name: 'attack',
    purpose: 'maneuver',
    detail: spaced(maneuver),
    switches,
    targetId,
    reach: isInHold(command) ? undefined : weapon?.ranged ? 'ranged' : 'melee',
    sourceId: targetId,
    against: difficultyOf(actor, target, command, switches),
    usesUp: usedUpByAttackOn(target),
    bonus: parts(
      hold,
      ...(isInHold(command) ? [] : postureParts(target, weapon?.ranged ? 'ranged' : 'melee')),
      ['weapon', helps[maneuver === 'hurt' || maneuver === 'pin' ? 'grapple' : maneuver] ?? 0],
      ...(maneuver === 'disarm' ? [disarmingPenalty(actor, weapon)] : []),
      ['modifier', modifier],
    ),
  } satisfies Partial<RollRequest>;
  const tags = maneuverTags(command, weapon);
  const usual = rollOf(actor, { ...request, kind: 'maneuver', tags });
  const byAttack = () => {
    const { parts: own, isTyped } = basisOf(actor, 'attack');
    const basis: Basis = {
      parts: [...own, ...weaponParts(actor, strikeWith(weapon))],
      tags: ['d20', 'dex-score'],
      isTyped,
    };
    return rollOf(actor, { ...request, kind: 'maneuver', tags, basis });
  };
  const other =
    maneuver === 'escape'
      ? rollOf(actor, { ...request, kind: 'escape-artist' })
      : maneuver === 'trip' || maneuver === 'disarm'
        ? byAttack()
        : usual;
  return sum(other.bonus) > sum(usual.bonus) ? other : usual;
}
