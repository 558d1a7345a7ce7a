import type { Table } from '../table/table.ts';
import type { Entry } from './entry.ts';

/** The table's aliases, with the names that an entry showed for revealed NPCs. They are copied once at most. */
export function aliasesAfter({ aliases }: Table, { billing }: Entry): Table['aliases'] {
  let changed: Table['aliases'] | undefined;
  for (const [id, { name, sight }] of Object.entries(billing)) {
    if (sight === 'revealed' && aliases[id] !== name) (changed ??= { ...aliases })[id] = name;
  }
  return changed ?? aliases;
}
