import { own } from '../own.ts';
import { kindOf } from '../rules/characters/numbers.ts';
import type { Game } from '../rules/game.ts';
import type { TableEvent } from './events.ts';
import type { Sight, Table } from './table.ts';

/** What anyone but the GM may see of a character. When in doubt, nothing. */
export function sightOf({ sight, game }: Pick<Table, 'sight' | 'game'>, characterId: string): Sight {
  const character = own(game.characters, characterId);
  const granted = own(sight, characterId) ?? 'hidden';
  // A correction can turn a past hero into an NPC, under a grant that was made for the hero.
  return !character || (granted === 'whole' && kindOf(character.sheet) === 'npc') ? 'hidden' : granted;
}

/** Keeps sight in step with the game: a hero is seen whole, and a new NPC starts hidden, with no owner. */
export function settleSight(table: Table, game: Game): TableEvent[] {
  return Object.values(game.characters).flatMap(({ id, sheet }): TableEvent[] => {
    const isHero = kindOf(sheet) === 'hero';
    if (isHero === (table.sight[id] === 'whole')) return [];
    return [{ type: 'KindSettled', characterId: id, sight: isHero ? 'whole' : 'hidden' }];
  });
}
