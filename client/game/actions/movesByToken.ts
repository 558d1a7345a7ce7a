import type { OwnOccasion } from '../../table/index.ts';

/** B4: on a map, moving and running are done with the token. */
export const movesByToken = ({ state, character }: Pick<OwnOccasion, 'state' | 'character'>) =>
  character.at !== undefined && !state.turn?.movesAreFree;
