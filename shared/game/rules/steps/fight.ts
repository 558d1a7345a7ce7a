import { required } from '../../../required.ts';
import { placeOf } from '../../model/combat.ts';
import { controllerOf } from '../totals/controller.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { groupOf } from '../../content/creatures/minion-chart.ts';
import type { Play } from '../play/play.ts';
import { sum } from '../../model/roll.ts';
import { rollOf } from '../totals/make-roll.ts';
import { areFriendly } from '../totals/side.ts';
import { endEffect } from './ending.ts';
import { ableIn, moveTurnTo, passTurn, skipTo, startRound } from './rounds.ts';
import { dueNow } from './upkeep.ts';

/** T1: rolls for each newcomer, or once for a group of minions, and gives them their places. */
export function joinFight(play: Play, characterIds: readonly string[]): void {
  let waiting = Object.values(play.game.characters).filter(({ id }) => characterIds.includes(id));
  for (let first = waiting[0]; first; first = waiting[0]) {
    const group = groupOf(first);
    const together = group === undefined ? [first] : waiting.filter((other) => groupOf(other) === group);
    waiting = waiting.filter((other) => !together.includes(other));
    const ids = together.map(({ id }) => id);
    const isFriendly = areFriendly(play.game, ids);

    const fighters =
      group === undefined ? [] : play.game.combat?.order.flatMap((place) => place.characterIds);
    const comradeId = fighters?.find((id) => groupOf(play.character(id)) === group);
    if (comradeId !== undefined) {
      play.emit({ type: 'JoinedGroup', characterIds: ids, comradeId, isFriendly });
      continue;
    }
    const roller =
      together.find(({ id }) => play.dice.hasHandDie(id, 'initiative')) ??
      together.find(({ id }) => !play.isHidden(id)) ??
      first;
    const roll = rollOf(roller, { kind: 'initiative', against: null });
    const { total } = play.roll(roll);
    play.emit({
      type: 'JoinedCombat',
      characterIds: ids,
      initiative: total,
      bonus: sum(roll.bonus),
      isFriendly,
    });
  }
}

/** T1, A5. Those who are `surprised` sit out the first round. */
export function startFight(play: Play, characterIds: readonly string[], surprised: string[] = []): void {
  play.emit({ type: 'CombatStarted', combatId: play.context.seq });
  joinFight(play, characterIds);
  startRound(play);
  if (surprised.length > 0) play.emit({ type: 'SurpriseRoundBegan', characterIds: surprised });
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
