/** A command or an event, with the fields that name whom it is about. */
export interface Mentions {
  type: string;
  characterId?: string;
  characterIds?: readonly string[];
}

/** Those who act, or to whom it happens. */
export const subjectsOf = ({ characterId, characterIds }: Mentions): readonly string[] =>
  characterIds ?? (characterId === undefined ? [] : [characterId]);
