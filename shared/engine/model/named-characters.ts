import { z } from 'zod';
import { memoized } from '../../memoized.ts';
import { characterFinder } from '../messages/character-finder.ts';
import { correctionSchemas } from './corrections.ts';
import type { RuleSet } from './rule-set.ts';
import { hostCommand, tableCommand } from './table-commands.ts';
import { tableEvent } from './table-events.ts';

/** The engine's own commands and events. An amendment's command is checked where it is decided, in the past. */
export const ENGINE_SCHEMAS = [
  ...tableCommand.options,
  ...hostCommand.options,
  ...tableEvent.options,
  ...correctionSchemas(z.unknown(), z.string(), {}),
];

const finderOf = memoized((rules: RuleSet) =>
  characterFinder([...rules.commands, ...rules.events, ...ENGINE_SCHEMAS]),
);

export const charactersIn = (rules: RuleSet, ...messages: readonly { type: string }[]) =>
  finderOf(rules)(...messages);
