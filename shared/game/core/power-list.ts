import type { PowerRules } from './power.ts';
import { OF_SPIRITS } from './powers/of-spirits.ts';
import { OF_THE_BODY } from './powers/of-the-body.ts';
import { OF_THE_ELEMENTS } from './powers/of-the-elements.ts';
import { OF_THE_MIND } from './powers/of-the-mind.ts';

export const POWERS: readonly PowerRules[] = [
  ...OF_THE_BODY,
  ...OF_THE_MIND,
  ...OF_THE_ELEMENTS,
  ...OF_SPIRITS,
].sort((one, other) => (one.id < other.id ? -1 : 1));
