import type { CharacterView, TableView } from '../../../shared/game/client.ts';
import type { Option } from '../../ui/fields/index.ts';
import { idsWhere } from './grouping.ts';

/** Everyone whom a character could aim at: the other side first, then themselves, and last the NPCs who are down. */
export function targetOptions(state: TableView, actorId: string): Option<string>[] {
  const side = state.characters[actorId]?.kind;
  const isDown = ({ kind, conscious }: CharacterView) => kind === 'npc' && !conscious;
  const place = (each: CharacterView) =>
    Number(each.kind === side) + Number(each.id === actorId) + 3 * Number(isDown(each));
  return Object.values(state.characters)
    .sort((one, other) => place(one) - place(other))
    .map((each) => ({
      value: each.id,
      label: `${each.name}${each.id === actorId ? ' (self)' : ''}${each.dead ? ' (dead)' : isDown(each) ? ' (down)' : ''}`,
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

/** The conscious of one kind who are in the fight, or with no fight in sight. */
export const standing = (state: TableView, side: CharacterView['kind']) =>
  idsWhere(state, ({ kind, conscious }) => kind === side && conscious).filter(
    (id) => state.combat?.order.includes(id) ?? !state.hidden.includes(id),
  );
