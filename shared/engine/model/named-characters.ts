import { z } from 'zod';
import { memoized } from '../../memoized.ts';
import { characterFinder } from '../messages/character-finder.ts';
import { correctionSchemas } from './corrections.ts';
import type { RuleSet } from './rule-set.ts';
import { tableCommand } from './table-commands.ts';
import { tableEvent } from './table-events.ts';

const finderOf = memoized((rules: RuleSet) =>
  characterFinder([
    ...rules.commandSchemas,
    ...rules.eventSchemas,
    ...tableCommand.options,
    ...tableEvent.options,
    // An amendment's own command is checked where it is decided, in the past.
    ...correctionSchemas(z.unknown(), z.string(), z.string()),
  ]),
);

export const charactersIn = (rules: RuleSet, ...messages: readonly { type: string }[]) =>
  finderOf(rules)(...messages);
