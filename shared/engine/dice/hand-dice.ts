import type { Mentions } from '../messages/mentions.ts';
import { invalid, type Refusal } from '../messages/refusal.ts';
import type { HandDice } from './entry-dice.ts';

/** Whose a physical die is: the character after its colon, or else the command's own. */
export function rollerOf(key: string, command: Mentions & { command?: Mentions }): string | undefined {
  const colon = key.indexOf(':');
  if (colon >= 0) return key.slice(colon + 1);
  return (command.command ?? command).characterId;
}

export function whyOrphanDie(command: Mentions, dice: HandDice = {}): Refusal | undefined {
  const orphan = Object.keys(dice).find((key) => rollerOf(key, command) === undefined);
  return orphan === undefined ? undefined : invalid`Say whose ${orphan} die that is, as "${orphan}:ID".`;
}

const fullKey = (key: string, command: Mentions) =>
  key.includes(':') ? key : `${key}:${rollerOf(key, command) ?? ''}`;

/** Every die as `NAME:ID`. Entries keep bare names, so that a die follows an amended `characterId`. */
export const diceByRoller = (command: Mentions, dice?: HandDice): HandDice | undefined =>
  dice && Object.fromEntries(Object.entries(dice).map(([key, faces]) => [fullKey(key, command), faces]));

/** An amendment's own dice replace the entry's, die by die. An empty list takes one away. */
export function amendDice(command: Mentions, old?: HandDice, given?: HandDice): HandDice | undefined {
  if (!given) return old;
  const replaced = Object.keys(given).map((key) => fullKey(key, command));
  const kept = Object.entries(old ?? {}).filter(
    ([key]) => rollerOf(key, command) !== undefined && !replaced.includes(fullKey(key, command)),
  );
  const dice = [...kept, ...Object.entries(given).filter(([, faces]) => [faces].flat().length > 0)];
  return dice.length > 0 ? Object.fromEntries(dice) : undefined;
}
