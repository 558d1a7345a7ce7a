import { BODY_POWERS } from './body-powers.ts';
import { ELEMENT_POWERS } from './element-powers.ts';
import { MIND_POWERS } from './mind-powers.ts';
import type { PowerRules } from './power-rules.ts';
import { SPIRIT_POWERS } from './spirit-powers.ts';

export const POWERS: readonly PowerRules[] = [
  ...BODY_POWERS,
  ...MIND_POWERS,
  ...ELEMENT_POWERS,
  ...SPIRIT_POWERS,
].sort((one, other) => (one.id < other.id ? -1 : 1));
