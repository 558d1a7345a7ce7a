import { idsOf } from '../../model/targets.ts';
import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { isConscious } from '../../model/character.ts';
import { actingIn, type Combat } from '../../model/combat.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { isReadiedNow, takeAction } from '../../rules/steps/actions.ts';
import { aimStrike, rollsOfStrike, rollToHit, type AimedStrike } from '../../rules/steps/attack.ts';
import { closeWith } from '../../rules/steps/closing.ts';
import { endTurn, isSharedTurn } from '../../rules/steps/fight.ts';
import { BAND_REACHED, distanceFor, whyBeyondFeet, whyOutOfReach } from '../../rules/steps/reach.ts';
import { ableIn } from '../../rules/steps/rounds.ts';
import { actionsLeft } from '../../rules/totals/able.ts';
import { feetReached } from '../../rules/totals/movement.ts';
import { strikeWith } from '../../rules/totals/strikes.ts';
import { whyUnfitWeapon } from './attack.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './index.ts';
import { landHits } from './hits.ts';
import { fire, weaponAtHand } from './weapon-at-hand.ts';

type GroupAttack = OfType<AttackCommand, 'GroupAttack'>;

/** B7: whether a member attacked when this entry was first played. */
const firstAttacked = ({ context }: Play, id: string) =>
  ((context.again?.events ?? []) as readonly AttackEvent[]).some(
    (event) => event.type === 'GroupAttacked' && event.characterIds.includes(id),
  );

const hasMoved = ({ events }: Play, id: string) =>
  events.some((event) => event.type === 'Moved' && event.characterId === id);

/** One attacker's part: it pays their action, or says why they have none. On the map they may move and do no more (B5). */
function aimOne(play: Play, command: GroupAttack, characterId: string, turn: number): AimedStrike | Refusal {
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
  const whyShort = () =>
    play.context.again &&
    !firstAttacked(play, characterId) &&
    (distanceFor(play, characterId, targetId) ?? 0) > feet
      ? rule`${{ id: targetId }} is out of reach.`
      : whyBeyondFeet(play, characterId, [targetId], feet);
  const refusal =
    whyUnfitWeapon(play.character(characterId), command, strike) ??
    closeWith(play, characterId, targetId, feet, true) ??
    whyShort() ??
    (isReadiedNow(play, characterId) ? rule`A readied action is one standard or move action.` : undefined) ??
    takeAction(play, characterId, 'standard', [targetId], 'attack');
  return (
    refusal ??
    aimStrike(play, play.character(characterId), targetId, strike, {
      bonus: [['modifier', command.modifier ?? 0]],
    })
  );
}

/** Whether someone who shares the turn did not attack, and still could act. Decided again, a turn that ended still does. */
const isAnyoneLeft = (play: Play, combat: Combat, attackerIds: string[]) =>
  play.earlier('TurnEnded').length === 0 &&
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
  const hits = aimed.flatMap((each) => rollToHit(play, each) ?? []);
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
  const acted: string[] = [];
  for (const id of command.characterIds) {
    const part = aimOne(play, command, id, acted.length);
    if (isRefusal(part)) refusals.push(part);
    else aimed.push(part);
    if (!isRefusal(part) || hasMoved(play, id)) acted.push(id);
  }
  const [firstId] = acted;
  if (firstId === undefined) return required(refusals[0], 'reason');
  return {
    rolls: aimed.flatMap(rollsOfStrike),
    resolve() {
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
