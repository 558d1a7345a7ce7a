import { useState } from 'react';
import { sameJson } from '../../../../shared/json.ts';
import type { Command } from '../../../../shared/game/client.ts';
import { useTable } from '../../../table/context.ts';
import type { CommandRequest } from '../../../table/sends.ts';
import { usePreview } from '../../../table/usePreview.ts';
import { isWaiting } from '../waiting.ts';

export type CharacterCommand = Exclude<
  Extract<Command, { characterId: string }>,
  { type: 'Reroll' | 'Stunt' }
>;

/** A command being filled in, with what it would do if it were sent. */
export function useDraft<Asked extends CharacterCommand>(
  { initial, amending }: { initial: CommandRequest<Asked>; amending?: boolean },
  isComplete: (command: Asked) => boolean = () => true,
) {
  const { state } = useTable();
  const [request, setRequest] = useState(initial);
  const { command, force } = request;
  const ahead = !amending && !force && isWaiting(state, command.characterId);
  const preview = usePreview<CharacterCommand>(amending || !isComplete(command) ? undefined : command, {
    force,
    ahead,
  });
  return {
    request,
    command,
    setRequest,
    edited: !sameJson(request, initial),
    change: (fields: Partial<Asked>) => setRequest({ ...request, command: { ...command, ...fields } }),
    preview,
    ahead,
  };
}

export type Draft<Asked extends CharacterCommand> = ReturnType<typeof useDraft<Asked>>;
