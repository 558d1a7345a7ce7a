import { isConscious, type Character } from '../characters/character.ts';
import type { Game } from '../game.ts';
import type { Play } from '../play.ts';
import { placeMark } from './tracks.ts';

/** F1, F2 */
export function takeFatigue(play: Play, characterId: string): void {
  if (play.game.edition === 'track') {
    play.emit({ type: 'FatigueTaken', characterId });
    if (!isConscious(play.character(characterId))) play.emit({ type: 'Collapsed', characterId });
    return;
  }
  const placed = placeMark(play.character(characterId).damage, 1, false);
  if (placed) play.emit({ type: 'Marked', characterId, ...placed });
}

/** Whether one more failed Resilience roll means unconsciousness. */
export const isOnTheBrink = ({ edition }: Pick<Game, 'edition'>, { fatigue, damage }: Character) =>
  edition === 'track' ? fatigue === 'exhausted' : placeMark(damage, 1, false)?.mark === 'unconscious';
