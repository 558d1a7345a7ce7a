import { featName, featsOf, type Feat } from '../../../shared/game/client.ts';
import { titled } from '../../../shared/english.ts';
import type { OwnOccasion, Screens } from '../../table/index.ts';
import { lazyPart, usualPart } from '../../ui/index.ts';
import { whyHelpless } from '../common/helpless.ts';
import { isWaiting } from '../common/waiting.ts';

/** The uses that are seldom wanted, and so are under More actions. */
const RARE: Feat['use'][] = ['assess', 'monkey', 'familiar'];

/** The feats that are actions. */
const featsOfUse =
  (areRare: boolean) =>
  ({ state, character }: OwnOccasion) =>
    (whyHelpless(character) ? [] : featsOf(character)).map(({ feat: { use }, key }) => {
      const isOfUse =
        use === 'seize' ? state.combat?.round === 1 && isWaiting(state, character.id) : use !== undefined;
      return (
        isOfUse &&
        RARE.includes(use) === areRare && { label: featName(key), with: { feat: key }, atOnce: false }
      );
    });

export const screens: Screens = {
  commands: {
    UseFeat: {
      label: 'Use a feat',
      icon: 'next',
      who: 'actor',
      dialog: { title: ' uses a feat', brief: true },
      offered: { remedies: featsOfUse(false), moreActions: featsOfUse(true) },
      Form: usualPart(async () => (await import('./FeatForm.tsx')).FeatForm),
    },
    UseTrait: {
      label: 'Use a special attack',
      who: 'actor',
      dialog: { title: '’s special attack', brief: true },
      // Few heroes have one.
      Form: lazyPart(async () => (await import('./TraitForm.tsx')).TraitForm),
      isComplete: ({ targets = [], at }) => targets.length > 0 || at !== undefined,
      describe: ({ trait }) => `Use ${titled(trait)}`,
    },
  },
};
