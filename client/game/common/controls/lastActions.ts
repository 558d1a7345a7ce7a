import type { Command } from '../../../../shared/game/client.ts';
import type { OfType } from '../../../../shared/unions.ts';
import { useObserved } from '../../../browser/observable.ts';
import { stored } from '../../../browser/stored.ts';
import { useSeat } from '../../../table/context.ts';

type Repeatable = OfType<Command, 'CastPower' | 'Attack'>;

const KEPT = 100;
const lastActions = stored<{ tableId: string; command: Repeatable }[]>('casts', []);

/** What and on whom. A modifier, a circumstance, a distance or a slower cast was for that moment alone. */
const LASTING = [
  ...['type', 'characterId', 'targetId', 'targets'],
  ...['weapon', 'offHand', 'thrown', 'sweep', 'power', 'choice', 'element', 'ranksOnResilience'],
];

const plain = (command: Repeatable) =>
  Object.fromEntries(
    Object.entries(command).filter(
      ([field]) => LASTING.includes(field) || (field === 'lethal' && command.type === 'Attack'),
    ),
  );

/** A character's last cast or attack from this browser, as it would be done again. */
export function useLast<Type extends Repeatable['type']>(type: Type, characterId: string) {
  const { tableId } = useSeat().access;
  const last = useObserved(lastActions).find(
    ({ command, ...each }) =>
      each.tableId === tableId && command.type === type && command.characterId === characterId,
  );
  return last && (plain(last.command) as OfType<Repeatable, Type>);
}

export function useRemember() {
  const { tableId } = useSeat().access;
  return (sent: Command) => {
    if (sent.type !== 'CastPower' && sent.type !== 'Attack') return;
    const others = lastActions
      .get()
      .filter(
        (each) =>
          each.tableId !== tableId ||
          each.command.type !== sent.type ||
          each.command.characterId !== sent.characterId,
      );
    lastActions.set([{ tableId, command: sent }, ...others].slice(0, KEPT));
  };
}
