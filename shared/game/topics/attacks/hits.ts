import { threatOfDose } from '../../content/conditions/outcome.ts';
import { groupOf } from '../../content/creatures/minion-chart.ts';
import { isEdged } from '../../content/gear/edges.ts';
import { isConscious, type Character } from '../../model/character.ts';
import { isFighting, usesThisRound } from '../../model/combat.ts';
import { SQUARE } from '../../model/geometry.ts';
import { largest, parts, sum, type Part } from '../../model/roll.ts';
import type { Play } from '../../rules/play/play.ts';
import { countThisRound } from '../../rules/steps/actions.ts';
import { blowOf, damageOfHit, isBodily, isSupernatural, type Hit } from '../../rules/steps/attack.ts';
import { faceRiders, touch } from '../../rules/steps/deal-outcome.ts';
import { giveCondition, throughThisTurnOf } from '../../rules/steps/give-condition.ts';
import { lowerAbility, takeBlow, takeMark, type Blow } from '../../rules/steps/harm.ts';
import { distanceFor, whyOutOfReach } from '../../rules/steps/reach.ts';
import { rollOf, switchedOn } from '../../rules/totals/make-roll.ts';
import { hasTrait, ridersOn } from '../../rules/totals/modifiers.ts';
import { damageBasis, strikeTags } from '../../rules/totals/strikes.ts';
import type { AttackEvent } from './index.ts';

interface Landing {
  lethal: boolean;
  /** What this one attack adds to its damage. */
  extra: Part[];
  isCoupDeGrace?: boolean;
  sweeps?: boolean;
  /** It was turned from its first target, and earns no free attack. */
  isTurned?: boolean;
}

const ridersOf = ({ attacker, strike, switches, isSurprise }: Hit) => [
  ...[strike.weapon, ...switches].flatMap((each) => each?.rider ?? []),
  ...ridersOn(attacker, [
    ...strikeTags(attacker, strike),
    ...(isSurprise ? ['surprise-damage' as const] : []),
  ]),
];

function kindOfWeapon({ attacker, strike }: Hit): Blow['weapon'] {
  if (strike.weapon?.mental) return undefined;
  return isSupernatural(attacker, strike.weapon) ? 'supernatural' : 'plain';
}

/** What comes of a weapon's hits on one target. Two that land together are one blow, 2 harder than the better (A4). */
export function landHits(
  play: Play<AttackEvent>,
  hits: readonly Hit[],
  { lethal, extra, isCoupDeGrace, sweeps, isTurned }: Landing,
): void {
  const [first] = hits;
  if (!first) return;
  const { attacker, targetId, strike } = first;
  const victim = play.character(targetId);
  const wasUp = isUp(victim);
  const [damage, ...others] = hits
    .filter((hit) => !ridersOf(hit).some(({ harmless }) => harmless))
    .map((hit) => damageOfHit(play, hit, damageBasis(hit.attacker, hit.strike.weapon), isCoupDeGrace));
  if (damage) {
    const bonus = parts(...largest(damage, ...others), ['both-hit', 2 * others.length], ...extra);
    const blow = {
      weapon: kindOfWeapon(first),
      isEdged: isEdged(strike.weapon),
      ...blowOf(play, first, bonus, lethal),
    };
    if (switchedOn(first.switches, 'stuns')) stun(play, targetId, blow);
    else if (isCoupDeGrace) finishOff(play, targetId, blow);
    else {
      takeBlow(play, targetId, blow);
      if (sweeps && strike.reach === 'melee') sweep(play, first, blow);
    }
  }
  faceRiders(play, victim, new Set(hits.flatMap(ridersOf)), attacker.id);
  for (const hit of hits) {
    wither(play, hit);
    passOnPoison(play, hit, victim);
  }
  if (strike.reach === 'melee' && isBodily(strike.weapon)) touch(play, attacker.id, targetId);
  if (!isTurned) followUp(play, first, wasUp);
}

/** Z2: a hit whose damage comes off an ability. */
function wither(play: Play, hit: Hit): void {
  const ability = ridersOf(hit).find(({ withers }) => withers)?.withers;
  if (!ability) return;
  const damage = damageOfHit(play, hit, damageBasis(hit.attacker, hit.strike.weapon));
  const plain = damage.filter(([key]) => key !== 'critical-hit');
  const points = Math.max(1, sum(plain)) * (plain.length < damage.length ? 2 : 1);
  lowerAbility(play, hit.targetId, { ability, points });
}

/** Z2: a weapon's dose stays on it until a hit gives it. */
function passOnPoison(play: Play, { attacker: { id }, strike }: Hit, victim: Character): void {
  const coating = play
    .character(id)
    .conditions.find(({ key, weapon }) => key === 'envenomed' && weapon === strike.weapon?.id);
  if (!coating?.dose) return;
  const { byTouch, isUnsure, ...dose } = coating.dose;
  const rider = {
    ...threatOfDose(dose),
    needsMark: byTouch ? undefined : ('any' as const),
    needsDie: isUnsure ? 11 : undefined,
  };
  if (faceRiders(play, victim, [rider], id)) play.endConditions(id, (each) => each.id === coating.id, 'used');
}

const isUp = (character: Character) => isConscious(character) && !character.damage.disabled;

const fortitudeAgainst = (play: Play, victimId: string, { bonus, sourceId }: Blow) =>
  play.roll(
    rollOf(play.character(victimId), { kind: 'fortitude', against: parts(['base', 10], ...bonus), sourceId }),
  );

/** A4: whoever is marked by a coup de grace saves, or goes straight to the top of the track. */
function finishOff(play: Play, victimId: string, blow: Blow): void {
  const { damage } = play.character(victimId);
  takeBlow(play, victimId, blow);
  const victim = play.character(victimId);
  if (
    victim.damage === damage ||
    victim.dead ||
    victim.damage.dying ||
    (victim.damage.unconscious && !blow.lethal)
  )
    return;
  if (!fortitudeAgainst(play, victimId, blow).success) takeMark(play, victimId, 4, blow);
}

function stun(play: Play, victimId: string, blow: Blow): void {
  const { success, shortfall } = fortitudeAgainst(play, victimId, blow);
  if (success) return;
  if (shortfall >= 10) takeMark(play, victimId, 4, { ...blow, lethal: false });
  else
    giveCondition(play, victimId, {
      key: shortfall >= 5 ? 'stunned' : 'dazed',
      sourceId: blow.sourceId,
      ends: 'rounds',
      rounds: 1,
    });
}

const SWEEP_MARGIN = 5;

/** E2: each full 5 over a minion's Defense strikes one more: the next of its group who are still up, and as much in sight (G7). */
function sweep(play: Play<AttackEvent>, { attacker, targetId, margin }: Hit, blow: Blow): void {
  const group = groupOf(play.character(targetId));
  if (group === undefined) return;
  const all = Object.values(play.game.characters).filter((each) => groupOf(each) === group);
  const place = all.findIndex(({ id }) => id === targetId);
  const struck = [...all.slice(place + 1), ...all.slice(0, place)]
    .filter(
      (each) =>
        isConscious(each) &&
        each.id !== attacker.id &&
        play.isHidden(each.id) === play.isHidden(targetId) &&
        !whyOutOfReach(play, attacker.id, each.id, 'point-blank') &&
        (distanceFor(play, attacker.id, each.id) ?? 0) <= SQUARE &&
        isFighting(play.game, each.id) === isFighting(play.game, targetId),
    )
    .slice(0, Math.max(0, Math.floor(margin / SWEEP_MARGIN)))
    .map(({ id }) => id);
  if (struck.length > 0) play.emit({ type: 'SweptUp', characterIds: struck });
  for (const id of struck) takeBlow(play, id, blow);
}

/** The free attacks that feats give after a hit. Outside a fight every attack is free. */
function followUp(play: Play, { targetId, attack: { characterId }, strike }: Hit, wasUp: boolean): void {
  const attacker = play.character(characterId);
  const bounces = strike.names.find((name) => hasTrait(attacker, `cleaves-with:${name}`));
  if (!isFighting(play.game, characterId) || (strike.reach !== 'melee' && !bounces)) return;
  const opening = { key: 'opening', ...throughThisTurnOf(characterId) } as const;
  const mayCleave = hasTrait(
    attacker,
    usesThisRound(play.game.combat, characterId, 'cleave') > 0 ? 'cleaves-again' : 'cleaves',
  );
  if (wasUp && !isUp(play.character(targetId)) && mayCleave) {
    countThisRound(play, characterId, 'cleave');
    giveCondition(
      play,
      characterId,
      bounces
        ? {
            ...opening,
            detail: 'another throw, within 10 ft of the fallen',
            traits: [`free:${bounces}`, 'near-its-source'],
            sourceId: targetId,
          }
        : { ...opening, detail: 'another blow', traits: ['free:melee'] },
    );
  } else if (isBodily(strike.weapon) && hasTrait(attacker, 'grabs')) {
    giveCondition(play, characterId, {
      ...opening,
      detail: 'a grapple',
      traits: ['free:grapple'],
      versusId: targetId,
    });
  }
}
