import { own } from '../own.ts';
import type { Game } from '../rules/game.ts';
import { everyoneIn } from '../rules/mentions.ts';
import { evolveTable } from '../table/evolve.ts';
import { sightOf } from '../table/sight.ts';
import type { Table } from '../table/table.ts';
import type { Account, Billing } from './entry.ts';

/** Records who is in an entry, as the table stands after it. Someone it removed is billed as they were. */
export function billingOf(
  { events, tableEvents }: Pick<Account, 'events' | 'tableEvents'>,
  before: Table,
  after: Game,
): Billing {
  const { sight } = tableEvents.reduce(evolveTable, before);
  const billing: Billing = {};
  for (const id of everyoneIn(...events, ...tableEvents)) {
    const game = id in after.characters ? after : before.game;
    const character = own(game.characters, id);
    if (character) billing[id] = { name: character.sheet.name, sight: sightOf({ sight, game }, id) };
  }
  return billing;
}

/** G7: an NPC keeps the name that it went by, or taking back a disguise would unmask it in the past too. */
export const underAliases = (billing: Billing, { aliases }: Table): Billing =>
  Object.fromEntries(
    Object.entries(billing).map(([id, { name, sight }]) => [
      id,
      { name: (sight === 'revealed' ? aliases[id] : undefined) ?? name, sight },
    ]),
  );
