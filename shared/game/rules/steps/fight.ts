import { required } from '../../../required.ts';
import type { Character } from '../../model/character.ts';
import { isFighting, placeOf } from '../../model/combat.ts';
import { controllerOf } from '../totals/controller.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { groupOf } from '../../content/creatures/minion-chart.ts';
import type { Play } from '../play/play.ts';
import { sum } from '../../model/roll.ts';
import { rollOf } from '../totals/make-roll.ts';
import { partnerOf } from '../totals/mounts.ts';
import { areFriendly, isFoe } from '../totals/side.ts';
import { endEffect } from './ending.ts';
import { ableIn, moveTurnTo, passTurn, skipTo, startRound } from './rounds.ts';
import { dueNow } from './upkeep.ts';

function rollInitiative(play: Play, together: Character[]): void {
  const roller =
    together.find(({ id }) => play.dice.hasHandDie(id, 'initiative')) ??
    together.find(({ id }) => !play.isHidden(id)) ??
    required(together[0], 'one to roll');
  const roll = rollOf(roller, { kind: 'initiative', against: null });
  const { total } = play.roll(roll);
  const characterIds = together.map(({ id }) => id);
  const isFriendly = areFriendly(play.game, characterIds);
  play.emit({ type: 'JoinedCombat', characterIds, initiative: total, bonus: sum(roll.bonus), isFriendly });
}

/** T1: rolls for each newcomer, or once for a group of minions, and gives them their places. */
export function joinFight(play: Play, joinerIds: readonly string[]): void {
  const partners = joinerIds.flatMap((id) => partnerOf(play.game, id) ?? []);
  const characterIds = [...joinerIds, ...partners].filter((id) => !isFighting(play.game, id));
  let waiting = Object.values(play.game.characters).filter(({ id }) => characterIds.includes(id));
  const followers = waiting.filter(
    (each) =>
      sharesTurn(play, each) &&
      (characterIds.includes(each.leaderId) || isFighting(play.game, each.leaderId)),
  );
  waiting = waiting.filter((each) => !followers.includes(each));
  for (let first = waiting[0]; first; first = waiting[0]) {
    const group = groupOf(first);
    const together = group === undefined ? [first] : waiting.filter((other) => groupOf(other) === group);
    waiting = waiting.filter((other) => !together.includes(other));

    const fighters =
      group === undefined ? [] : play.game.combat?.order.flatMap((place) => place.characterIds);
    const comradeId = fighters?.find((id) => groupOf(play.character(id)) === group);
    const ids = together.map(({ id }) => id);
    if (comradeId === undefined) rollInitiative(play, together);
    else
      play.emit({
        type: 'JoinedGroup',
        characterIds: ids,
        comradeId,
        isFriendly: areFriendly(play.game, ids),
      });
  }
  for (const follower of followers) {
    const { id, leaderId: comradeId = '' } = follower;
    const isFriendly = isFoe(play.game, follower) ? undefined : true;
    // A leader who is led in turn may still be waiting.
    if (isFighting(play.game, comradeId))
      play.emit({ type: 'JoinedGroup', characterIds: [id], comradeId, isFriendly });
    else rollInitiative(play, [follower]);
  }
}

/** T7. G7: someone in sight keeps a turn of their own while their leader is hidden. */
const sharesTurn = (play: Play, character: Character): character is Character & { leaderId: string } =>
  character.leaderId !== undefined && (play.isHidden(character.id) || !play.isHidden(character.leaderId));

/** T7: brings each fighter to their leader's place in the order. */
export function keepWithLeaders(play: Play): void {
  for (const character of Object.values(play.game.characters)) {
    const { combat } = play.game;
    if (!combat || !sharesTurn(play, character)) continue;
    const [own, theirs] = [placeOf(combat, character.id), placeOf(combat, character.leaderId)];
    if (own >= 0 && theirs >= 0 && own !== theirs)
      play.emit({ type: 'TurnShared', characterId: character.id, withId: character.leaderId });
  }
}

/** T7: from now on a character acts in another's turn and for their player. With null, they have their own again. */
export function setLeader(play: Play, characterId: string, leaderId: string | null): void {
  const { leaderId: withId = null } = play.character(characterId);
  if (withId === leaderId) return;
  const { combat } = play.game;
  if (withId !== null && combat?.order[placeOf(combat, withId)]?.characterIds.includes(characterId))
    play.emit({ type: 'TurnShared', characterId, withId, isApart: true });
  play.emit({ type: 'LeaderSet', characterId, leaderId });
  keepWithLeaders(play);
}

/** T1, A5. Those who are `surprised` sit out the first round. */
export function startFight(play: Play, characterIds: readonly string[], surprised: string[] = []): void {
  play.emit({ type: 'CombatStarted', combatId: play.context.seq });
  joinFight(play, characterIds);
  startRound(play);
  if (surprised.length === 0) return;
  // T7: their turn would otherwise be their leader's too.
  const led = Object.keys(play.game.characters).filter((id) => {
    const character = play.character(id);
    return (
      isFighting(play.game, id) &&
      !surprised.includes(id) &&
      sharesTurn(play, character) &&
      surprised.includes(character.leaderId)
    );
  });
  play.emit({ type: 'SurpriseRoundBegan', characterIds: [...surprised, ...led] });
}

export function endTurn(play: Play, characterId: string): void {
  const { order, turn } = required(play.game.combat, 'fight');
  const place = placeOf({ order }, characterId);
  if (place !== turn) (play.forced ? skipTo : moveTurnTo)(play, place);
  play.emit({ type: 'TurnEnded', characterIds: ableIn(play.game, order[place]) });
  for (const effect of dueNow(play.game)) endEffect(play, effect, 'lapsed');
  passTurn(play);
}

/** W3: whether a turn is shared with others whom this controller has no hold on, and so is not theirs to end. */
export function isSharedTurn(game: Game, characterId: string, controllerId?: string): boolean {
  if (controllerId === undefined || !game.combat) return false;
  return ableIn(game, game.combat.order[placeOf(game.combat, characterId)]).some(
    (id) => id !== controllerId && controllerOf(characterOf(game, id)) !== controllerId,
  );
}
