import { isConscious, type Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import type { Game } from '../../model/game.ts';
import type { Play } from '../play/play.ts';
import { placeMark, type Mark } from '../../model/tracks.ts';
import { giveCondition, throughNextTurnOf } from './give-condition.ts';

/** T4: the marks that cost a turn. */
const REELING: readonly Mark[] = ['dazed', 'wounded', 'staggered', 'disabled'];

/** Those that cost Dodge and Parry too, until that turn is over. */
const UNGUARDING: readonly Mark[] = ['staggered', 'disabled'];

export function putMark(play: Play, characterId: string, placed: { mark: Mark; over?: Mark }): void {
  play.emit({
    type: 'Marked',
    characterId,
    ...placed,
    costsTurn: REELING.includes(placed.mark) || undefined,
  });
  if (
    UNGUARDING.includes(placed.mark) &&
    isFighting(play.game, characterId) &&
    isConscious(play.character(characterId))
  )
    giveCondition(play, characterId, { key: 'reeling', ...throughNextTurnOf(play, characterId) });
}

/** F1, F2: the cost of a failed Resilience roll, by the table's edition. */
export function takeFatigue(play: Play, characterId: string): void {
  if (play.game.edition === 'track') {
    play.emit({ type: 'FatigueTaken', characterId });
    if (!isConscious(play.character(characterId))) play.emit({ type: 'Collapsed', characterId });
    return;
  }
  const placed = placeMark(play.character(characterId).damage, 1, false);
  if (placed) putMark(play, characterId, placed);
}

/** Whether one more failed Resilience roll means unconsciousness. */
export const isOnTheBrink = ({ edition }: Pick<Game, 'edition'>, { fatigue, damage }: Character) =>
  edition === 'track' ? fatigue === 'exhausted' : placeMark(damage, 1, false)?.mark === 'unconscious';
