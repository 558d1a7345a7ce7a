import type { Mentions } from '../../../../shared/engine/client.ts';
import type { GameCommand } from '../../../../shared/game/client.ts';
import { useObserved } from '../../../browser/observable.ts';
import { stored } from '../../../browser/stored.ts';
import {
  useDescriptor,
  useDescriptors,
  useSeat,
  type CommandOf,
  type CommandType,
} from '../../../table/index.ts';

const KEPT = 100;

const lastActions = stored<{ tableId: string; command: Mentions }[]>('casts', []);

const isAlike = (one: Mentions, other: Mentions) =>
  one.type === other.type && one.characterId === other.characterId;

/** A character's last such command from this browser, with only the fields that its descriptor has Again repeat. */
export function useLast<Type extends CommandType>(type: Type, characterId: string) {
  const { tableId } = useSeat().access;
  const lasting: readonly string[] = useDescriptor(type).again ?? [];
  const last = useObserved(lastActions).find(
    (each) => each.tableId === tableId && isAlike(each.command, { type, characterId }),
  );
  const fields = Object.entries(last?.command ?? {}).filter(([field]) => lasting.includes(field));
  return last && ({ type, characterId, ...Object.fromEntries(fields) } as CommandOf<Type>);
}

export function useRemember() {
  const { tableId } = useSeat().access;
  const descriptors = useDescriptors();
  return (sent: GameCommand) => {
    // An area is aimed afresh each time.
    if (!descriptors.get(sent.type)?.again || ('at' in sent && sent.at)) return;
    const others = lastActions
      .get()
      .filter((each) => each.tableId !== tableId || !isAlike(each.command, sent));
    lastActions.set([{ tableId, command: sent }, ...others].slice(0, KEPT));
  };
}
