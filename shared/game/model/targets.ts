import type { Mentions } from '../../engine/index.ts';

export interface Aimed extends Mentions {
  targetId?: string;
  targets?: readonly { characterId?: string }[];
}

/** B6: stands for a circle on the map, among the targets of what is cast at it. */
export const THE_AREA = { label: 'the area' };

export const idsOf = (targets: readonly { characterId?: string }[]): string[] =>
  targets.map((target) => target.characterId).filter((id) => id !== undefined);

export const asTargets = (ids: readonly string[]) => ids.map((characterId) => ({ characterId }));

/** Those whom it is aimed at. */
export const targetsOf = ({ targetId, targets = [] }: Aimed): string[] =>
  targetId === undefined ? idsOf(targets) : [targetId];
