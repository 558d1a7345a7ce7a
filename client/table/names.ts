import type { EffectView, TableView } from '../connection/index.ts';

/** Whoever is not in the view is hidden or gone, and stays nameless. */
export const nameOf = (state: TableView, characterId: string | undefined) =>
  state.characters[characterId ?? '']?.name ?? 'someone';

export const seatOf = (state: TableView, characterId: string) =>
  Object.values(state.seats).find(({ characterIds }) => characterIds.includes(characterId));

/** Whom and what a lasting power is on, besides its caster. */
export const targetNames = (state: TableView, { on, casterId, labels = [] }: EffectView) => [
  ...on.filter((id) => id !== casterId).map((id) => nameOf(state, id)),
  ...labels,
];

export const sceneTitle = ({ scene, sceneName }: TableView) => sceneName ?? `Scene ${scene}`;
