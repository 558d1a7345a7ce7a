import type { Feat } from '../../../shared/game/client.ts';

/** The uses that are aimed at others. */
export const isAimedFeat = ({ use }: Feat) =>
  ['inspire', 'plan', 'fascinate', 'suggest', 'assess', 'redirect'].includes(use ?? '');
