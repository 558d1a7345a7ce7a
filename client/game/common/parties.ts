import { subjectsOf, targetsOf, type Mentions } from '../../../shared/engine/client.ts';

/** Everyone who takes part in a command, once each. */
export function partiesTo(command: Mentions): string[] {
  const { sourceId, afterId, against } = command;
  const opponentId = against && 'characterId' in against ? String(against.characterId) : undefined;
  const named = [...subjectsOf(command), ...targetsOf(command), sourceId, afterId, opponentId];
  return [...new Set(named)].filter((id) => id !== undefined);
}
