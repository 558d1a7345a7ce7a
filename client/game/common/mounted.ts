import type { CharacterView, TableView } from '../../../shared/game/client.ts';

/** Z5: what a character is riding, if it is in sight. */
export const mountIn = ({ characters }: TableView, rider: CharacterView | undefined) =>
  rider?.carrier?.isSeated ? characters[rider.carrier.id] : undefined;

export const ridersIn = (state: TableView, mount: CharacterView) =>
  Object.values(state.characters).filter((each) => mountIn(state, each) === mount);

/** Whether a character is a mount, and someone holds its reins. */
export const isSteered = (state: TableView, mount: CharacterView) =>
  mountIn(state, state.characters[mount.leaderId ?? '']) === mount;
