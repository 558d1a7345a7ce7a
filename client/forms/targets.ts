import type { TableView } from '../../shared/protocol/views.ts';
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

/** Everyone else, a character's own side first. */
export const allyOptions = (state: TableView, actorId: string) => {
  const isAlly = ({ value }: Option<string>) =>
    Number(state.characters[value]?.kind === state.characters[actorId]?.kind);
  return opponentOptions(state, actorId).sort((one, other) => isAlly(other) - isAlly(one));
};

/** The one foe who is still standing, if there is just one, or else the empty id that a form starts with. */
export function obviousFoe({ characters, combat }: TableView, actorId: string): string {
  const foes = Object.values(characters).filter(
    ({ id, kind, conscious }) =>
      conscious && kind !== characters[actorId]?.kind && combat?.order.includes(id),
  );
  return foes.length === 1 ? (foes[0]?.id ?? '') : '';
}
