import { splitNumber } from '../../../shared/names.ts';
import type { CharacterView, TableView } from '../../connection/index.ts';
import { charactersIn, type Group } from '../../game/common/grouping.ts';

const MOST_ROWS = 10;

/** The first of a kind to be seen may have no number. */
export const kindName = ({ name }: CharacterView) => splitNumber(name)[0];

const isAlike = (one: CharacterView, other: CharacterView) =>
  one.kind === 'npc' && other.kind === 'npc' && one.side === other.side && kindName(one) === kindName(other);

/**
 * The turn order, short enough for a stream. NPCs who are down are only counted, and those of one name who act one
 * after another share a row. If it is still too long, it starts from whoever is acting.
 */
export function turnRows(state: TableView) {
  const fighters = charactersIn(state, state.turn?.places.flat() ?? []);
  const listed = fighters.filter(({ kind, conscious, dead }) => (kind === 'hero' ? !dead : conscious));
  const all: Group<CharacterView>[] = [];
  for (const fighter of listed) {
    const last = all.at(-1);
    if (last && isAlike(last[0], fighter)) last.push(fighter);
    else all.push([fighter]);
  }
  const acting = all.findIndex((row) => row.some(({ id }) => state.turn?.acting.includes(id)));
  const first = all.length > MOST_ROWS ? Math.max(0, acting) : 0;
  const inOrder = [...all.slice(first), ...all.slice(0, first)];
  return {
    rows: inOrder.slice(0, MOST_ROWS),
    more: inOrder.slice(MOST_ROWS).flat().length,
    down: fighters.length - listed.length,
  };
}
