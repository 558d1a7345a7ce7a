import { useObserved } from '../observable.ts';
import { stored } from '../stored.ts';
import { useSeat } from '../table/context.ts';
import type { CastCommand } from './powers.ts';

const CASTERS_KEPT = 50;

const lastCasts = stored<{ tableId: string; command: CastCommand }[]>('casts', []);

/** A character's last cast from this browser, without its physical dice or waiver. */
export function useLastCast(characterId: string) {
  const { tableId } = useSeat().access;
  const all = useObserved(lastCasts);
  const last = all.find((each) => each.tableId === tableId && each.command.characterId === characterId);
  const remember = (command: CastCommand) =>
    lastCasts.set([{ tableId, command }, ...all.filter((each) => each !== last)].slice(0, CASTERS_KEPT));
  return [last?.command, remember] as const;
}
