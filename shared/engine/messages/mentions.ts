/** Commands and events name characters in these fields and no others, so one function finds them all. */
export interface Mentions {
  type: string;
  characterId?: string;
  characterIds?: readonly string[];
  targetId?: string;
  sourceId?: string;
  afterId?: string;
  targets?: readonly { characterId?: string }[];
  /** In a command, the other side of a contest. In an event it may be a sum, which names no one. */
  against?: object | null;
}

/** Those who act, or to whom it happens. */
export const subjectsOf = ({ characterId, characterIds }: Mentions): readonly string[] =>
  characterIds ?? (characterId === undefined ? [] : [characterId]);

export const idsOf = (targets: readonly { characterId?: string }[]): string[] =>
  targets.map((target) => target.characterId).filter((id) => id !== undefined);

export const asTargets = (ids: readonly string[]) => ids.map((characterId) => ({ characterId }));

/** Those whom it is aimed at. */
export const targetsOf = ({ targetId, targets = [] }: Mentions): string[] =>
  targetId === undefined ? idsOf(targets) : [targetId];
