// H5: an attack that fails, and that its target turns on someone else.
import { isConscious, type Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import { SQUARE } from '../../model/geometry.ts';
import type { Play } from '../../rules/play/play.ts';
import { aimStrike, rollToHit, type AimedStrike, type Hit } from '../../rules/steps/attack.ts';
import { distanceFor, whyOutOfReach } from '../../rules/steps/reach.ts';
import { canAct } from '../../rules/totals/able.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { feetReached } from '../../rules/totals/movement.ts';
import { sideOf } from '../../rules/totals/side.ts';
import { strikeWith } from '../../rules/totals/strikes.ts';
import { landHits } from './hits.ts';
import type { AttackEvent } from './index.ts';

/** Snatch Arrows: what was thrown goes back at an enemy who is in sight. */
function thrownBack(play: Play, { attacker, targetId, strike }: AimedStrike): AimedStrike | undefined {
  const catcher = play.character(targetId);
  const { weapon, distance } = strike;
  const isThrown = weapon && (weapon.thrown === true || !weapon.ranged);
  const isEnemy = sideOf(play.game, attacker) !== sideOf(play.game, catcher) && !play.isHidden(attacker.id);
  if (!isThrown || !isEnemy || !hasTrait(catcher, 'snatches')) return undefined;
  // Its typed totals are the thrower's.
  const caught = { ...weapon, attackTotal: undefined, damageTotal: undefined };
  return aimStrike(play, catcher, attacker.id, strikeWith(caught, { thrown: true, distance }));
}

/** Redirect: the blow goes on to one of the attacker's own side who is beside its target, and in sight (G7). */
function redirected(
  play: Play,
  { attacker, targetId, strike, switches }: AimedStrike,
): AimedStrike | undefined {
  const { game } = play;
  const isBeside = (each: Character) =>
    each.id !== attacker.id &&
    each.id !== targetId &&
    isConscious(each) &&
    !play.isHidden(each.id) &&
    sideOf(game, each) === sideOf(game, attacker) &&
    isFighting(game, each.id) === isFighting(game, targetId) &&
    !whyOutOfReach(play, targetId, each.id, 'point-blank') &&
    (distanceFor(play, targetId, each.id) ?? (play.character(targetId).at ? Infinity : 0)) <= SQUARE &&
    (distanceFor(play, attacker.id, each.id) ?? 0) <= feetReached(attacker, strike);
  const other = Object.values(game.characters).find(isBeside);
  return other && aimStrike(play, attacker, other.id, strike, { switches });
}

/** Throws a weapon's attack, and plays out the one that its failure may set off. That one sets off no more. */
export function strikeAt(play: Play<AttackEvent>, aimed: AimedStrike, lethal: boolean): Hit | undefined {
  const { attacker, targetId } = aimed;
  const from = play.events.length;
  const hit = rollToHit(play, aimed);
  const came = (type: string) => play.events.slice(from).some((event) => event.type === type);
  const trick = play
    .character(targetId)
    .conditions.find(({ traits, versusId }) => versusId === attacker.id && traits?.includes('redirects'));
  if (trick) play.endConditions(targetId, ({ id }) => id === trick.id, 'used');
  if (hit || !canAct(play.game, play.character(targetId))) return hit;
  const turned = came('Deflected')
    ? thrownBack(play, aimed)
    : trick && came('Missed') && redirected(play, aimed);
  if (!turned) return undefined;
  play.emit({
    type: 'TurnedBack',
    characterId: targetId,
    targetId: turned.targetId,
    isCaught: came('Deflected'),
  });
  const second = rollToHit(play, turned);
  if (second) landHits(play, [second], { lethal, extra: [], isTurned: true });
  return undefined;
}
