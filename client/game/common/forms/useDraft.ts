import { useState } from 'react';
import type { Mentions } from '../../../../shared/engine/client.ts';
import { isWhole, type GameCommand } from '../../../../shared/game/client.ts';
import { useDescriptor, usePreview, useTable, type Draft, type Sending } from '../../../table/index.ts';
import { bind } from '../../../ui/fields/index.ts';
import { useLastKnown } from '../../../ui/index.ts';
import { isWaiting } from '../waiting.ts';

/** If the character is taken away meanwhile, the form stays, and sending it says what is wrong. */
export function useFormsCharacter({ characterId = '' }: Mentions) {
  const now = useTable().state.characters[characterId];
  return useLastKnown(now && isWhole(now) ? now : undefined);
}

export function useDraft(sending: Sending): Draft {
  const { state } = useTable();
  const [request, setRequest] = useState(sending.initial);
  const { command, force } = request;
  const { who, isComplete = () => true } = useDescriptor(command.type);
  const character = useFormsCharacter(command);
  const { characterId = '' }: Mentions = command;
  const isPlanned = who === 'actor' && !sending.amending;
  const ahead = isPlanned && !force && isWaiting(state, characterId);
  const isReady = isPlanned && !Object.values(command).includes('') && isComplete(command);
  const preview = usePreview(isReady ? command : undefined, { force, ahead });
  const change: Draft['change'] = (fields) =>
    setRequest({ ...request, command: { ...command, ...fields } as GameCommand });
  return {
    ...sending,
    state,
    character,
    command,
    change,
    ...bind(command, change),
    request,
    setRequest,
    preview,
    rolls: preview.result?.rolls ?? [],
    ahead,
  };
}
