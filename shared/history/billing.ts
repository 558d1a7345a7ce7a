import { own } from '../lookup.ts';
import type { Game } from '../rules/game.ts';
import { everyoneIn } from '../rules/mentions.ts';
import { sightOf } from '../table/sight.ts';
import type { Table } from '../table/table.ts';
import type { Account, Billing } from './entry.ts';

/** Records who is in an entry, as the table stands after it. Someone it removed is billed as they were. */
export function billingOf(
  { events, tableEvents }: Pick<Account, 'events' | 'tableEvents'>,
  before: Game,
  { sight, game: after }: Pick<Table, 'sight' | 'game'>,
): Billing {
  const billing: Billing = {};
  for (const id of everyoneIn(...events, ...tableEvents)) {
    const game = id in after.characters ? after : before;
    const character = own(game.characters, id);
    if (character) billing[id] = { name: character.sheet.name, sight: sightOf({ sight, game }, id) };
  }
  return billing;
}
