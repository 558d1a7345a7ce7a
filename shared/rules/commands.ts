import { z } from 'zod';
import { characterCommands } from './characters/commands.ts';
import { convictionCommands } from './conviction/commands.ts';
import { damageCommands } from './damage/commands.ts';
import { kiCommands } from './ki/commands.ts';
import { powerCommands } from './powers/commands.ts';
import { turnCommands } from './turns/commands.ts';
import { upkeepCommands } from './upkeep/commands.ts';

/** The commands that the rules decide, and that a correction decides again. */
export const gameCommand = z.discriminatedUnion(
  'type',
  [
    ...characterCommands,
    ...powerCommands,
    ...upkeepCommands,
    ...damageCommands,
    ...turnCommands,
    ...kiCommands,
    ...convictionCommands,
  ],
  { error: 'is not a command of the game, and only those can be amended' },
);
export type GameCommand = z.infer<typeof gameCommand>;
