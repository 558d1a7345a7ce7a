import { charactersIn } from '../model/named-characters.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { evolveTable } from '../table/reducers.ts';
import { sightOf } from '../table/sight.ts';
import type { Table } from '../model/table.ts';
import type { EntryBody, Participants } from '../model/entry.ts';

/** Who is in an entry, as the table stands after it. Someone whom it removed is recorded as they were. */
export function participantsOf(
  rules: RuleSet,
  { events, tableEvents }: Pick<EntryBody, 'events' | 'tableEvents'>,
  before: Table,
  after: object,
): Participants {
  const { sight } = tableEvents.reduce(evolveTable, before);
  const participants: Participants = {};
  for (const id of charactersIn(rules, ...events, ...tableEvents)) {
    const game = rules.character(after, id) ? after : before.game;
    const character = rules.character(game, id);
    if (character) participants[id] = { name: character.name, sight: sightOf(rules, { sight, game }, id) };
  }
  return participants;
}

/** The table's aliases, with the names that an entry showed for revealed NPCs. They are copied once at most. */
export function aliasesAfter({ aliases }: Table, { participants }: EntryBody): Table['aliases'] {
  let changed: Table['aliases'] | undefined;
  for (const [id, { name, sight }] of Object.entries(participants)) {
    if (sight === 'revealed' && aliases[id] !== name) (changed ??= { ...aliases })[id] = name;
  }
  return changed ?? aliases;
}

/** G7: an NPC keeps the name that it went by, or taking back a disguise would unmask it in the past too. */
export function underAliases(participants: Participants, before: Table, was: EntryBody): Participants {
  const aliases = aliasesAfter(before, was);
  return Object.fromEntries(
    Object.entries(participants).map(([id, { name, sight }]) => [
      id,
      { name: (sight === 'revealed' ? aliases[id] : undefined) ?? name, sight },
    ]),
  );
}
