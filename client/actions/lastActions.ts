import type { Command } from '../../shared/protocol/commands.ts';
import type { OfType } from '../../shared/unions.ts';
import { ifAny } from '../forms/options.ts';
import { useObserved } from '../observable.ts';
import { stored } from '../stored.ts';
import { useSeat } from '../table/context.ts';

type Repeatable = OfType<Command, 'CastPower' | 'Attack'>;

const KEPT = 100;
const lastActions = stored<{ tableId: string; command: Repeatable }[]>('casts', []);

/** A character's last cast or attack from this browser, without its physical dice or waiver. */
export function useLast<Type extends Repeatable['type']>(type: Type, characterId: string) {
  const { tableId } = useSeat().access;
  return useObserved(lastActions).find(
    ({ command, ...each }) =>
      each.tableId === tableId && command.type === type && command.characterId === characterId,
  )?.command as OfType<Repeatable, Type> | undefined;
}

export function useRemember() {
  const { tableId } = useSeat().access;
  return (sent: Command) => {
    if (sent.type !== 'CastPower' && sent.type !== 'Attack') return;
    // A charge, a finishing blow or a surprise is for one moment, and the next blow is a plain one.
    const command =
      sent.type === 'Attack'
        ? {
            ...sent,
            charge: undefined,
            coupDeGrace: undefined,
            switches: ifAny(sent.switches?.filter((id) => !sent.charge && id !== 'surprise-attack') ?? []),
          }
        : sent;
    const others = lastActions
      .get()
      .filter(
        (each) =>
          each.tableId !== tableId ||
          each.command.type !== sent.type ||
          each.command.characterId !== sent.characterId,
      );
    lastActions.set([{ tableId, command }, ...others].slice(0, KEPT));
  };
}
