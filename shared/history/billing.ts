import { own } from '../lookup.ts';
import type { Game } from '../rules/game.ts';
import { everyoneIn } from '../rules/mentions.ts';
import { sightOf } from '../table/sight.ts';
import type { Table } from '../table/table.ts';
import type { Account, Billing, Revision } from './entry.ts';
import { accountOf, type Standing } from './standing.ts';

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

/** The names that revealed NPCs last went by in the feed, by their ids. */
export type Aliases = Map<string, string>;

export function noteAliases(aliases: Aliases, standing: Standing): void {
  for (const { billing } of [standing.entry, accountOf(standing)]) {
    for (const [id, { name, sight }] of Object.entries(billing))
      if (sight === 'revealed') aliases.set(id, name);
  }
}

/** G7: an NPC keeps the name that it went by, or taking back a disguise would unmask it in the past too. */
export function underAliases(aliases: Aliases, revision: Revision): Revision {
  const billing = { ...revision.billing };
  for (const [id, { name, sight }] of Object.entries(billing)) {
    if (sight === 'revealed') billing[id] = { name: aliases.get(id) ?? name, sight };
  }
  return { ...revision, billing };
}
