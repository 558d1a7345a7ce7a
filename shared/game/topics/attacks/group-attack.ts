import { idsOf } from '../../model/targets.ts';
import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { isConscious } from '../../model/character.ts';
import { actingIn, type Combat } from '../../model/combat.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { aimStrike, rollsOfStrike, rollToHit, type AimedStrike } from '../../rules/steps/attack.ts';
import { endTurn, isSharedTurn } from '../../rules/steps/fight.ts';
import { BAND_REACHED, whyOutOfReach } from '../../rules/steps/reach.ts';
import { ableIn } from '../../rules/steps/rounds.ts';
import { actionsLeft } from '../../rules/totals/able.ts';
import { strikeWith } from '../../rules/totals/strikes.ts';
import { whyUnfitWeapon } from './attack.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './index.ts';
import { landHits } from './hits.ts';
import { fire, weaponAtHand } from './weapon-at-hand.ts';

type GroupAttack = OfType<AttackCommand, 'GroupAttack'>;

/** One attacker's part: it pays their action, or says why they have none. */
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
  const refusal =
    whyUnfitWeapon(play.character(characterId), command, strike) ??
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

/** E2: all who can attack do so, dealt over the targets in turn. It is refused only if none can. */
export function planGroupAttack(play: Play<AttackEvent>, command: GroupAttack): Refusal | Plan {
  const { lethal } = command;
  const aimed: AimedStrike[] = [];
  const refusals: Refusal[] = [];
  for (const id of command.characterIds) {
    const part = aimOne(play, command, id, aimed.length);
    if (isRefusal(part)) refusals.push(part);
    else aimed.push(part);
  }
  const [first] = aimed;
  if (!first) return required(refusals[0], 'reason');
  const characterIds = aimed.map(({ attacker }) => attacker.id);
  const targetsIn = (strikes: AimedStrike[]) => strikes.map(({ targetId }) => ({ characterId: targetId }));
  return {
    rolls: aimed.flatMap(rollsOfStrike),
    resolve() {
      play.emit({
        type: 'GroupAttacked',
        characterIds,
        targets: targetsIn(aimed),
        weaponName: first.strike.weapon?.name,
      });
      const hits = aimed.flatMap((each) => rollToHit(play, each) ?? []);
      play.emit({ type: 'GroupHit', characterIds, targets: targetsIn(hits) });
      const wasUp = hits.map(({ targetId }) => isConscious(play.character(targetId)));
      // A crowd does not finish off someone whom it has only just felled.
      for (const [index, hit] of hits.entries())
        if (!wasUp[index] || isConscious(play.character(hit.targetId)))
          landHits(play, [hit], { lethal, extra: [] });
      for (const { attacker, strike } of aimed) fire(play, attacker.id, strike.weapon);
      const { combat } = play.game;
      if (
        combat &&
        (command.endsTurn ?? !isAnyoneLeft(play, combat, characterIds)) &&
        !isSharedTurn(play.game, first.attacker.id, command.controllerId) &&
        actingIn(combat).includes(first.attacker.id)
      )
        endTurn(play, first.attacker.id);
    },
  };
}
