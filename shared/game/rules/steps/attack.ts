import { listed } from '../../../english.ts';
import type { Switch } from '../../content/conditions/grants.ts';
import { armourBonusOf } from '../../content/gear/gear.ts';
import { UNARMED, type Weapon } from '../../content/gear/weapon-list.ts';
import type { Character } from '../../model/character.ts';
import { isFighting, usesThisRound } from '../../model/combat.ts';
import type { Roller } from '../../model/condition.ts';
import { characterOf } from '../../model/game.ts';
import { mindOf } from '../../model/sheet.ts';
import { flat, naturalFace, parts, type Part, type Roll } from '../../model/roll.ts';
import type { Aim } from '../play/hooks.ts';
import { firstAnswer } from '../play/hooks.ts';
import type { Play } from '../play/play.ts';
import { withImpliedConditions } from '../totals/able.ts';
import type { Basis } from '../totals/basis.ts';
import { defenseAgainst, postureParts, type Piercing } from '../totals/defense.ts';
import { canParry, canTouch, isBlindTo, isOffGuard } from '../totals/guard.ts';
import { rollOf, switchedOn, usedUpBy } from '../totals/make-roll.ts';
import { hasTrait, switchesFor } from '../totals/modifiers.ts';
import { isFoe } from '../totals/side.ts';
import {
  attackBasis,
  damageParts,
  strikeTags,
  threatOf,
  weaponParts,
  type Strike,
} from '../totals/strikes.ts';
import { countThisRound } from './actions.ts';
import { giveCondition, untilTurnOf } from './give-condition.ts';
import { takeBlow, type Blow } from './harm.ts';
import { areBothMapped, distanceFor } from './reach.ts';

export interface StrikeOptions {
  bonus?: Part[];
  switches?: readonly Switch[];
  piercing?: Piercing;
  take?: number;
}

/** An attack on one target, before its dice are thrown. */
export interface AimedStrike {
  /** As they were before the roll, which may use up a condition that adds to the damage too. */
  attacker: Character;
  strike: Strike;
  switches: readonly Switch[];
  targetId: string;
  attack: Roll;
  /** It follows a hit on someone who is concealed. */
  missChance?: Roll;
  isSurprise: boolean;
  isParried: boolean;
  /** It fills an area, so that no reaction can turn it aside. */
  isWide: boolean;
}

const aimOf = (aimed: Pick<AimedStrike, 'attacker' | 'strike' | 'switches' | 'targetId'>): Aim => ({
  attackerId: aimed.attacker.id,
  targetId: aimed.targetId,
  reach: aimed.strike.reach,
  isCharge: aimed.strike.isCharge,
  weaponName: aimed.strike.weapon?.name,
  claimed: aimed.switches.map(({ id }) => id),
});

export const rollsOfStrike = ({ attack, missChance }: AimedStrike) =>
  missChance ? [attack, missChance] : [attack];

const DARKVISION_FEET = 60;

const outOfTheDark = (character: Roller): Roller => ({
  ...character,
  conditions: character.conditions.filter(({ traits }) => !traits?.includes('in-the-dark')),
});

/** A4: the faces of a d20 on which a hit goes astray. */
function facesLost(
  attacker: Roller,
  target: Roller,
  reach: Strike['reach'],
  switches: readonly Switch[],
  feet: number,
): number {
  const isBySight = !hasTrait(attacker, 'senses-unseen');
  const isUnseen =
    isBlindTo(attacker, target) ||
    (isBySight && hasTrait(target, 'half-hidden')) ||
    switchedOn(switches, 'target-unseen');
  const seen =
    feet <= DARKVISION_FEET && hasTrait(attacker, 'sees-in-the-dark') ? outOfTheDark(target) : target;
  const isConcealed = (isBySight && hasTrait(seen, 'concealed')) || switchedOn(switches, 'target-concealed');
  const faces = isUnseen
    ? 10
    : isConcealed && !(reach === 'ranged' && hasTrait(attacker, 'ignores-cover'))
      ? 4
      : 0;
  return reach === 'melee' && hasTrait(attacker, 'fights-blind') ? faces / 2 : faces;
}

export function missChanceOf(
  attacker: Roller,
  target: Roller,
  reach: Strike['reach'],
  switches: readonly Switch[],
  feet = 0,
): Roll | undefined {
  const lost = facesLost(attacker, target, reach, switches, feet);
  return lost > 0 ? rollOf(attacker, { kind: 'concealment', against: flat(lost + 1) }) : undefined;
}

export const comesUnseen = (attacker: Roller, target: Roller, switches?: readonly Switch[]) =>
  switchedOn(switches, 'surprise') || isBlindTo(target, attacker);

/** B5: on the map, a circumstance that rests on the distance is measured, and not claimed. */
const byDistance = (attacker: Roller, strike: Strike, claimed: readonly Switch[] = []) => [
  ...claimed.filter(({ within }) => within === undefined),
  ...switchesFor(attacker, strikeTags(attacker, strike)).filter(
    ({ within = -1 }) => (strike.distance ?? 0) <= within,
  ),
];

/** N2, A1: every attack is planned here, be it a weapon's, a power's or a technique's. */
export function aimStrike(
  play: Play,
  attacker: Character,
  targetId: string,
  given: Strike,
  options: StrikeOptions = {},
): AimedStrike {
  const { game, hooks } = play;
  const target = withImpliedConditions(game, characterOf(game, targetId));
  const { reach } = given;
  const isMeasured = reach === 'ranged' && areBothMapped(play, attacker.id, targetId);
  const strike = isMeasured
    ? { ...given, distance: distanceFor(play, attacker.id, targetId, given.distance) }
    : given;
  const claimed = isMeasured ? byDistance(attacker, strike, options.switches) : (options.switches ?? []);
  const isCover = (each: Switch) => switchedOn([each], 'cover');
  const cover =
    reach === 'ranged' && hasTrait(attacker, 'ignores-cover') ? undefined : claimed.findLast(isCover);
  const switches = claimed.filter((each) => each === cover || !isCover(each));
  const isUnseen = comesUnseen(attacker, target, switches);
  const { against, isParried } = defenseAgainst(target, {
    reach,
    attackerId: attacker.id,
    isUnseen,
    piercing: options.piercing,
  });
  const attack = rollOf(attacker, {
    kind: 'attack',
    basis: attackBasis(attacker, strike.weapon),
    reach,
    tags: strikeTags(attacker, strike),
    switches,
    bonus: [
      ...weaponParts(attacker, strike),
      ...(options.bonus ?? []),
      ...postureParts(target, reach),
      ...(hooks.attackParts ?? []).flatMap((partsOf) =>
        partsOf(game, aimOf({ attacker, strike, switches, targetId })),
      ),
    ],
    against: parts(...(firstAnswer(hooks.defenseOf, play, targetId) ?? against), [
      'finesse',
      switchedOn(switches, 'finesse') ? armourBonusOf(target.sheet) : 0,
    ]),
    targetId,
    sourceId: targetId,
    take: options.take,
    usesUp: usedUpByAttackOn(target),
  });
  return {
    attacker,
    strike,
    switches,
    targetId,
    attack,
    missChance: missChanceOf(attacker, target, reach, switches, strike.distance),
    isSurprise: isOffGuard(target, isUnseen),
    isParried,
    isWide: (options.piercing?.radius ?? 0) > 0,
  };
}

export function usedUpByAttackOn(target: Roller): Roll['usesUp'] {
  const used = usedUpBy(target, ['attacked']);
  return used.length > 0 ? used : undefined;
}

export interface Hit extends AimedStrike {
  isThreat: boolean;
  /** How far the roll passed the target's Defense. */
  margin: number;
}

/** Throws a planned attack. Nothing, if it misses. */
export function rollToHit(play: Play, aimed: AimedStrike): Hit | undefined {
  const { attack, missChance, strike, targetId } = aimed;
  const { characterId } = attack;
  const result = play.roll(attack);
  if (!result.success || (missChance && !play.roll(missChance).success)) {
    play.emit({ type: 'Missed', characterId, targetId, isAstray: result.success || undefined });
    if (!result.success && aimed.isParried && strike.weapon !== UNARMED)
      openAfterParry(play, targetId, characterId);
    return undefined;
  }
  const means = strike.weapon ?? (strike.names.includes(UNARMED.id) ? UNARMED : 'power');
  if (deflects(play, aimed) || passesThrough(play, characterId, targetId, means)) return undefined;
  const isThreat = (naturalFace(result) ?? 0) >= threatOf(aimed.attacker, strike);
  const struckId = aimed.isWide ? targetId : whoIsHit(play, aimed, result.total);
  if (struckId === null) return undefined;
  // The roll was against someone else's Defense, so it has no margin over that of whoever steps in.
  return { isThreat, margin: struckId === targetId ? -result.shortfall : 0, ...aimed, targetId: struckId };
}

function whoIsHit(play: Play, aimed: AimedStrike, total: number): string | null {
  const id = firstAnswer(play.hooks.whoIsHit, play, { total, ...aimOf(aimed) });
  return id === undefined ? aimed.targetId : id;
}

/** A bare hand, or a claw or the like. */
export const isBodily = (weapon: Weapon = UNARMED) => weapon === UNARMED || weapon.natural === true;

export const isSupernatural = (attacker: Roller, weapon?: Weapon) =>
  hasTrait(attacker, 'supernatural-attacks') ||
  (isBodily(weapon) && hasTrait(attacker, 'supernatural-fists'));

/** W2, E3: whether a blow finds nothing to strike. If so, the story says it. */
export function passesThrough(
  play: Play,
  attackerId: string,
  targetId: string,
  means?: Weapon | 'power',
): boolean {
  const [attacker, target] = [play.character(attackerId), play.character(targetId)];
  const findsHalfSolid = () =>
    means !== undefined &&
    hasTrait(target, 'half-solid') &&
    (means === 'power' || isSupernatural(attacker, means)) &&
    !play.roll(
      rollOf(target, { kind: 'concealment', name: 'check', purpose: 'stay-untouched', against: flat(11) }),
    ).success;
  const lands =
    means !== 'power' && means?.mental
      ? mindOf(target.sheet) !== 'none'
      : canTouch(attacker, target) || findsHalfSolid();
  if (!lands) play.emit({ type: 'Unaffected', characterId: targetId, why: 'untouched' });
  return !lands;
}

/** E2, E3: minions score critical hits only on minions, and some creatures have no vital spot. */
const mayBeCritical = ({ attacker, switches }: Hit, target: Character) =>
  (!attacker.sheet.minion || target.sheet.minion === true) &&
  (!hasTrait(target, 'immune:critical') ||
    (switchedOn(switches, 'favored') && hasTrait(attacker, 'crits-favored')));

function openAfterParry(play: Play, defenderId: string, attackerId: string): void {
  const defender = play.character(defenderId);
  const kinds = ['maneuver', 'disarm', 'sunder'].filter((kind) =>
    hasTrait(defender, `free-after-parry:${kind}`),
  );
  if (kinds.length === 0 || !isFighting(play.game, defenderId)) return;
  const detail = kinds[0] === 'maneuver' ? 'a maneuver' : `a ${listed(kinds, 'or')}`;
  const traits = kinds.map((kind) => `free:${kind}` as const);
  giveCondition(play, defenderId, {
    key: 'opening',
    detail,
    traits,
    versusId: attackerId,
    ...untilTurnOf(play, defenderId),
  });
}

function deflects(play: Play, { strike: { reach, weapon }, targetId, isSurprise }: AimedStrike): boolean {
  if (reach !== 'ranged' || !weapon || weapon.firearm || isSurprise) return false;
  const target = withImpliedConditions(play.game, play.character(targetId));
  if (
    !hasTrait(target, 'deflects') ||
    !canParry(target) ||
    usesThisRound(play.game.combat, targetId, 'deflect') > 0
  )
    return false;
  countThisRound(play, targetId, 'deflect');
  play.emit({ type: 'Deflected', characterId: targetId });
  return true;
}

/** A2: the damage bonus of a hit. A threat is critical if a second roll hits too. */
export function damageOfHit(play: Play, hit: Hit, of: Basis, isSure = false): Part[] {
  const { attack, strike, switches, isSurprise, targetId, margin } = hit;
  const critical = mayBeCritical(hit, play.character(targetId)) ? (strike.weapon?.critical ?? 3) : 0;
  const isCritical =
    isSure ||
    (hit.isThreat &&
      critical > 0 &&
      play.roll({ ...attack, purpose: 'critical', usesUp: undefined }).success);
  const situation = { switches, opponentId: targetId, tags: isSurprise ? ['surprise-damage' as const] : [] };
  const own = damageParts(hit.attacker, strike, of, situation);
  play.endConditions(attack.characterId, ({ usedBy }) => usedBy?.includes('damage'), 'used');
  return parts(
    ...own,
    ...(play.hooks.damageParts ?? []).flatMap((partsOf) => partsOf(play.game, aimOf(hit))),
    ['autofire', strike.weapon?.autofire ? Math.max(0, Math.floor(margin / 2)) : 0],
    ['critical-hit', isCritical ? critical : 0],
  );
}

export const blowOf = (
  play: Play,
  { attacker, switches, strike }: Hit,
  bonus: Part[],
  lethal: boolean,
): Blow => ({
  lethal,
  bonus,
  sourceId: attacker.id,
  isEnemys: isFoe(play.game, attacker),
  piercesArmour: switchedOn(switches, 'finesse') || strike.weapon?.mental,
});

/** N2: a hit by a power or a technique calls for a Toughness save. */
export function landBlow(play: Play, hit: Hit, { bonus, lethal, piercesArmour, type }: Blow): void {
  const damage = damageOfHit(play, hit, { parts: bonus, tags: [] });
  const blow = { ...blowOf(play, hit, damage, lethal), type };
  takeBlow(play, hit.targetId, piercesArmour ? { ...blow, piercesArmour } : blow);
}
