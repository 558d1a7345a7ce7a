import { z } from 'zod';
import { storedField } from './messages/stored-fields.ts';
import { ENGINE_SCHEMAS } from './model/named-characters.ts';
import type { RuleSet } from './model/rule-set.ts';
import { GM, newTable } from './model/table.ts';
import { viewTable } from './views/table.ts';
import { tableViewpoint } from './views/viewpoint.ts';

/** Throws for the mistakes in a game that would not fail by themselves, but lose data or let a player too far. */
export function checkGame(rules: RuleSet): void {
  const fail = (problem: string) => {
    throw new Error(`The game "${rules.name}" cannot be run: ${problem}.`);
  };
  if (!z.validate(storedField.key, rules.name)) fail('its name must be 1 to 60 letters, digits or dashes');
  if (!z.validate(z.json(), rules.newGame)) fail('newGame must be plain JSON, with no Map, Set or Date');

  const taken = new Set<string>();
  for (const { shape } of [...ENGINE_SCHEMAS, ...rules.commands, ...rules.events]) {
    if (taken.has(shape.type.value)) fail(`another command or event is called ${shape.type.value} already`);
    taken.add(shape.type.value);
  }
  for (const { shape } of rules.commands) {
    if (rules.whoMay[shape.type.value] === 'owner' && !('characterId' in shape || 'characterIds' in shape))
      fail(`${shape.type.value} is for a character's owner, so it needs a characterId`);
  }

  const table = newTable(rules);
  const { settings, ...seating } = viewTable({ ...rules, view: () => ({}) }, table, GM);
  for (const field of Object.keys(rules.view(rules.newGame, tableViewpoint(rules, table, GM))))
    if (field in seating) fail(`its view has a field called ${field}, which the engine fills itself`);
}
