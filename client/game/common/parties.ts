import { subjectsOf } from '../../../shared/engine/client.ts';
import { targetsOf, type Aimed } from '../../../shared/game/client.ts';

/** Everyone who takes part in a command, once each. */
export function partiesTo(
  command: Aimed & { sourceId?: string; afterId?: string; against?: object | null },
): string[] {
  const { sourceId, afterId, against } = command;
  const opponentId = against && 'characterId' in against ? String(against.characterId) : undefined;
  const named = [...subjectsOf(command), ...targetsOf(command), sourceId, afterId, opponentId];
  return [...new Set(named)].filter((id) => id !== undefined);
}
