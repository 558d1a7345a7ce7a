import type { TableView } from '../connection/index.ts';
import type { Option } from '../ui/fields.tsx';

/** Everyone whom a character could aim at: the other side first, and themselves last. */
export function targetOptions(state: TableView, actorId: string): Option<string>[] {
  const side = state.characters[actorId]?.kind;
  const place = ({ id, kind }: { id: string; kind: string }) =>
    Number(kind === side) + Number(id === actorId);
  return Object.values(state.characters)
    .sort((one, other) => place(one) - place(other))
    .map(({ id, name, dead }) => ({
      value: id,
      label: `${name}${id === actorId ? ' (self)' : ''}${dead ? ' (dead)' : ''}`,
    }));
}

export const opponentOptions = (state: TableView, actorId: string) =>
  targetOptions(state, actorId).filter(({ value }) => value !== actorId);
