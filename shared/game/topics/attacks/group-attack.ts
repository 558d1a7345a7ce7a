import { sameJson } from '../../../json.ts';
import { idsOf } from '../../model/targets.ts';
import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { moverOf } from '../../model/carrying.ts';
import { isConscious } from '../../model/character.ts';
import { actingIn, placeOf, type Combat } from '../../model/combat.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { isReadiedNow, takeAction } from '../../rules/steps/actions.ts';
import { aimStrike, rollsOfStrike, type AimedStrike } from '../../rules/steps/attack.ts';
import { closeWith } from '../../rules/steps/closing.ts';
import { endTurn, isSharedTurn } from '../../rules/steps/fight.ts';
import { firstMoveOf, nextMoveOf } from '../../rules/steps/moving.ts';
import { BAND_REACHED, distanceFor, whyBeyondFeet, whyOutOfReach } from '../../rules/steps/reach.ts';
import { ableIn } from '../../rules/steps/rounds.ts';
import { actionsLeft, canAct } from '../../rules/totals/able.ts';
import { conditionWith } from '../../rules/totals/modifiers.ts';
import { feetReached, moveUnderWay } from '../../rules/totals/movement.ts';
import { strikeWith } from '../../rules/totals/strikes.ts';
import { whyUnfitWeapon } from './attack.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './index.ts';
import { landHits } from './hits.ts';
import { strikeAt } from './turn-back.ts';
import { fire, weaponAtHand } from './weapon-at-hand.ts';

type GroupAttack = OfType<AttackCommand, 'GroupAttack'>;

/** B7: whether a member attacked when this entry was first played. */
const firstAttacked = ({ context }: Play, id: string) =>
  ((context.again?.events ?? []) as readonly AttackEvent[]).some(
    (event) => event.type === 'GroupAttacked' && event.characterIds.includes(id),
  );

const hasMoved = ({ events, game }: Play, id: string) =>
  events.some((event) => event.type === 'Moved' && event.characterId === moverOf(game, id));

/**
 * In a correction the turn comes to whoever acts. It must not come to a member who was first passed over because it was
 * not their turn, as when a comrade acted on a readied action.
 */
function membersOf(play: Play, { characterIds }: GroupAttack): readonly string[] {
  const { combat } = play.game;
  const acted = characterIds.filter((id) => firstAttacked(play, id) || firstMoveOf(play, id));
  if (!combat || play.forced || acted.length === 0) return characterIds;
  const isReadied = (id: string) => conditionWith(play.character(id), 'readied');
  const places = [combat.turn, ...acted.filter((id) => !isReadied(id)).map((id) => placeOf(combat, id))];
  return characterIds.filter(
    (id) => acted.includes(id) || isReadied(id) || places.includes(placeOf(combat, id)),
  );
}

/** What an amendment must leave alone, for those who fell short to do so again. */
const aimOf = ({ targets, weapon, thrown }: GroupAttack) => ({ targets, weapon, thrown });

/** B7: whoever was too far off at first, or had spent the action on moving, does not attack now. A later entry might lack it. */
const fellShort = ({ context }: Play, command: GroupAttack, id: string) =>
  ((context.again?.events ?? []) as readonly AttackEvent[]).some(
    (event) =>
      event.type === 'GroupFellShort' &&
      event.characterIds.includes(id) &&
      sameJson(event.aim, aimOf(command)),
  );

/**
 * One attacker's part: it pays their action, or says why they have none. On the map they may move and do no more (B5),
 * and are then added to `short`.
 */
function aimOne(
  play: Play,
  command: GroupAttack,
  characterId: string,
  turn: number,
  short: string[],
): AimedStrike | Refusal {
  const held = weaponAtHand(play, play.character(characterId), command.weapon);
  if (isRefusal(held)) return held;
  const strike = strikeWith(held.weapon, command);
  const targetIds = idsOf(command.targets).filter((id) => id !== characterId);
  const inReach = targetIds.filter(
    (id) => play.forced || !whyOutOfReach(play, characterId, id, BAND_REACHED[strike.reach]),
  );
  const targetId = inReach[turn % inReach.length];
  if (targetId === undefined) return rule`${{ id: characterId }} has none of those targets within reach.`;
  const feet = feetReached(play.character(characterId), strike);
  const isFar = () => (distanceFor(play, characterId, targetId) ?? 0) > feet;
  const tooFar = rule`${{ id: targetId }} is out of reach.`;
  if (fellShort(play, command, characterId)) {
    const { towardId } = nextMoveOf(play, moverOf(play.game, characterId)) ?? {};
    if (towardId !== undefined) closeWith(play, characterId, towardId, feet, true);
    return tooFar;
  }
  const { combat } = play.game;
  const hasFarToGo = isFar() || (combat && moveUnderWay(combat, play.character(characterId)).actions > 0);
  const isNew = play.context.again && !firstAttacked(play, characterId);
  const refusal =
    whyUnfitWeapon(play.character(characterId), command, strike) ??
    closeWith(play, characterId, targetId, feet, true) ??
    (isReadiedNow(play, characterId) || (isNew && isFar()) ? tooFar : undefined) ??
    whyBeyondFeet(play, characterId, [targetId], feet) ??
    takeAction(play, characterId, 'standard', [targetId], 'attack');
  if (refusal && hasFarToGo && canAct(play.game, play.character(characterId))) short.push(characterId);
  return (
    refusal ??
    aimStrike(play, play.character(characterId), targetId, strike, {
      bonus: [['modifier', command.modifier ?? 0]],
    })
  );
}

/** Whether someone who shares the turn did not attack, and still could act. Decided again, a turn that first ended still does. */
const isAnyoneLeft = (play: Play, combat: Combat, attackerIds: string[]) =>
  !play.context.again?.events.some(({ type }) => type === 'TurnEnded') &&
  ableIn(play.game, combat.order[combat.turn]).some(
    (id) => !attackerIds.includes(id) && actionsLeft(combat, play.character(id)).includes('standard'),
  );

const targetsIn = (strikes: AimedStrike[]) => strikes.map(({ targetId }) => ({ characterId: targetId }));

function strikeTogether(play: Play<AttackEvent>, aimed: AimedStrike[], lethal: boolean): void {
  const characterIds = aimed.map(({ attacker }) => attacker.id);
  play.emit({
    type: 'GroupAttacked',
    characterIds,
    targets: targetsIn(aimed),
    weaponName: aimed[0]?.strike.weapon?.name,
  });
  const hits = aimed.flatMap((each) => strikeAt(play, each, lethal) ?? []);
  play.emit({ type: 'GroupHit', characterIds, targets: targetsIn(hits) });
  const wasUp = hits.map(({ targetId }) => isConscious(play.character(targetId)));
  // A crowd does not finish off someone whom it has only just felled.
  for (const [index, hit] of hits.entries())
    if (!wasUp[index] || isConscious(play.character(hit.targetId)))
      landHits(play, [hit], { lethal, extra: [] });
  for (const { attacker, strike } of aimed) fire(play, attacker.id, strike.weapon);
}

/** E2: all who can attack do so, dealt over the targets in turn. It is refused only if none can. */
export function planGroupAttack(play: Play<AttackEvent>, command: GroupAttack): Refusal | Plan {
  const aimed: AimedStrike[] = [];
  const refusals: Refusal[] = [];
  const [acted, short]: [string[], string[]] = [[], []];
  for (const id of membersOf(play, command)) {
    const part = aimOne(play, command, id, acted.length, short);
    if (isRefusal(part)) refusals.push(part);
    else aimed.push(part);
    if (!isRefusal(part) || hasMoved(play, id)) acted.push(id);
  }
  const [firstId] = acted;
  if (firstId === undefined) return required(refusals[0], 'reason');
  return {
    rolls: aimed.flatMap(rollsOfStrike),
    resolve() {
      const characterIds = command.characterIds.filter(
        (id) => short.includes(id) || fellShort(play, command, id),
      );
      if (characterIds.length > 0) play.emit({ type: 'GroupFellShort', characterIds, aim: aimOf(command) });
      if (aimed.length > 0) strikeTogether(play, aimed, command.lethal);
      const { combat } = play.game;
      if (
        combat &&
        (command.endsTurn ?? !isAnyoneLeft(play, combat, acted)) &&
        !isSharedTurn(play.game, firstId, command.controllerId) &&
        actingIn(combat).includes(firstId)
      )
        endTurn(play, firstId);
    },
  };
}
