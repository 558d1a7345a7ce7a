/** Commands and events name characters in these fields and no others, so one function finds them all. */
export interface Mentions {
  type: string;
  characterId?: string;
  characterIds?: readonly string[];
  targetId?: string;
  sourceId?: string;
  targets?: readonly { characterId?: string }[];
}

/** Those who act, or to whom it happens. */
export const subjectsOf = ({ characterId, characterIds }: Mentions): readonly string[] =>
  characterIds ?? (characterId === undefined ? [] : [characterId]);

export const idsOf = (targets: readonly { characterId?: string }[]): string[] =>
  targets.map((target) => target.characterId).filter((id) => id !== undefined);

/** Those whom it is aimed at. */
export const targetsOf = ({ targetId, targets = [] }: Mentions): string[] =>
  targetId === undefined ? idsOf(targets) : [targetId];

/** Everyone whom any of these names, once each. */
export function everyoneIn(...messages: readonly Mentions[]): string[] {
  const everyone = new Set<string | undefined>();
  for (const { characterId, characterIds, targetId, targets, sourceId } of messages) {
    everyone.add(characterId).add(targetId).add(sourceId);
    characterIds?.forEach((id) => everyone.add(id));
    targets?.forEach((target) => everyone.add(target.characterId));
  }
  return [...everyone].filter((id) => id !== undefined);
}
