import type { Viewpoint } from '../../../engine/index.ts';
import { listed, signed } from '../../../english.ts';
import { own } from '../../../own.ts';
import { switchName } from '../../content/feats/find-feat.ts';
import type { Target } from '../../model/effect.ts';

export type Choice = string | false | 0 | undefined;

/** Whoever an event is about, to open a sentence with. */
export const who = (viewpoint: Viewpoint, { characterId }: { characterId: string }) =>
  viewpoint.sight(characterId) === 'hidden' ? 'Unseen, someone' : viewpoint.name(characterId);

export const onTargets = (viewpoint: Viewpoint, targets: readonly Target[]) =>
  targets.length
    ? ` on ${listed(targets.map(({ characterId, label = '' }) => (characterId ? viewpoint.name(characterId) : label)))}`
    : '';

const MODIFIED: Record<string, string> = {
  check: 'power check',
  save: 'save Difficulty',
  resilience: 'Resilience roll',
};

export const modifierChoices = (modifiers: Record<string, number | undefined> = {}): Choice[] =>
  Object.entries(modifiers).map(([roll, by]) => by && `${signed(by)} on the ${own(MODIFIED, roll) ?? roll}`);

/** The circumstances that a player claimed. */
export const switchChoices = (ids: readonly string[] = []): Choice[] => ids.map(switchName);
