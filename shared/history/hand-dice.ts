import type { AnyCommand } from '../protocol/commands.ts';
import type { HandDice } from '../rules/dice/schemas.ts';
import { invalid, type Verdict } from '../rules/refusal.ts';
import { rollerOf } from '../table/permission.ts';

export function whyOrphanDie(command: AnyCommand, dice: HandDice = {}): Verdict {
  const orphan = Object.keys(dice).find((key) => rollerOf(key, command) === undefined);
  return orphan === undefined ? undefined : invalid`Say whose ${orphan} die that is, as "${orphan}:ID".`;
}

const fullKey = (key: string, command: AnyCommand) =>
  key.includes(':') ? key : `${key}:${rollerOf(key, command) ?? ''}`;

/** Every die as `NAME:ID`. Entries keep bare names, so that a die follows an amended `characterId`. */
export const diceByRoller = (command: AnyCommand, dice?: HandDice): HandDice | undefined =>
  dice && Object.fromEntries(Object.entries(dice).map(([key, faces]) => [fullKey(key, command), faces]));

/** An amendment's own dice replace the entry's, die by die. */
export function amendDice(command: AnyCommand, old?: HandDice, given?: HandDice): HandDice | undefined {
  if (!old || !given) return given ?? old;
  const replaced = Object.keys(given).map((key) => fullKey(key, command));
  const kept = Object.entries(old).filter(([key]) => !replaced.includes(fullKey(key, command)));
  return { ...Object.fromEntries(kept), ...given };
}
