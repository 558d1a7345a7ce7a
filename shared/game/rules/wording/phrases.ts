import type { Viewpoint } from '../../../engine/index.ts';
import { listed, signed } from '../../../english.ts';
import { own } from '../../../own.ts';
import { switchName } from '../../content/feats/find-feat.ts';
import type { Target } from '../../model/effect.ts';
import { inShort } from './groups.ts';
import type { Result } from './outcome.ts';

export type Choice = string | false | 0 | undefined;

/** Whoever an event is about, to open a sentence with. */
export const who = (viewpoint: Viewpoint, { characterId }: { characterId: string }) =>
  viewpoint.sight(characterId) === 'hidden' ? 'Unseen, someone' : viewpoint.name(characterId);

/** Whoever an event is about, as the doer of a deed. */
export const doer = (viewpoint: Viewpoint, { characterId }: { characterId: string }) => ({
  ids: [characterId],
  who: viewpoint.sight(characterId) === 'hidden' ? 'Someone unseen' : viewpoint.name(characterId),
});

const targetNames = (viewpoint: Viewpoint, targets: readonly Target[]) =>
  targets.map(({ characterId, label = '' }) => (characterId ? viewpoint.name(characterId) : label));

/** " on four marines". It is left out when results will name them, and when it is only the doer. */
export const onInShort = (
  viewpoint: Viewpoint,
  { characterId, targets }: { characterId: string; targets: readonly Target[] },
  results: readonly Result[] = [],
) =>
  targets.every((target) => target.characterId === characterId) ||
  results.some((result) => result.characterId !== characterId)
    ? ''
    : ` on ${inShort(targetNames(viewpoint, targets))}`;

export const onTargets = (viewpoint: Viewpoint, targets: readonly Target[]) =>
  targets.length ? ` on ${listed(targetNames(viewpoint, targets))}` : '';

const MODIFIED: Record<string, string> = {
  check: 'power check',
  save: 'save Difficulty',
  resilience: 'Resilience roll',
};

export const modifierChoices = (modifiers: Record<string, number | undefined> = {}): Choice[] =>
  Object.entries(modifiers).map(([roll, by]) => by && `${signed(by)} on the ${own(MODIFIED, roll) ?? roll}`);

/** The circumstances that a player claimed. */
export const switchChoices = (ids: readonly string[] = []): Choice[] => ids.map(switchName);
