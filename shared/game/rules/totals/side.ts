import { own } from '../../../own.ts';
import type { Character } from '../../model/character.ts';
import type { Game } from '../../model/game.ts';
import { kindOf, type Sheet } from '../../model/sheet.ts';
import type { Side } from '../../model/terms.ts';
import { controllerOf } from './controller.ts';

type Sided = Pick<Character, 'sheet' | 'conditions' | 'leaderId'>;

/** W3: the hero who controls a character, if one does. */
export function heroControlling({ characters }: Game, character: Sided): string | undefined {
  const controller = own(characters, controllerOf(character) ?? '');
  return controller && kindOf(controller.sheet) === 'hero' ? controller.id : undefined;
}

/** B8. */
export const sideOf = (game: Game, character: Sided): Side =>
  kindOf(character.sheet) === 'hero' || heroControlling(game, character)
    ? 'ally'
    : (character.sheet.side ?? 'foe');

export const isFoe = (game: Game, character: Sided) => sideOf(game, character) === 'foe';

/** For a recap, which tells of a fight with the foes alone. Someone who is won over in it was a foe all the same. */
export function areFriendly({ characters }: Game, ids: readonly string[]): true | undefined {
  const isFriendly = (sheet?: Sheet) => sheet?.kind === 'npc' && (sheet.side ?? 'foe') !== 'foe';
  return (ids.length > 0 && ids.every((id) => isFriendly(own(characters, id)?.sheet))) || undefined;
}
