import type { Modifier } from './modifiers.ts';
import type { Sheet } from './sheet.ts';

/** A feat that a caster turns on for one cast, at a cost in Resilience (P9, N3). */
interface CastingFeat {
  id: string;
  /** The field of `CastPower` that uses it. A number there uses it that many times. */
  option: 'widen' | 'empower' | 'quicken' | 'subtle';
  resilienceDifficulty: number;
}

export const CASTING_FEATS: readonly CastingFeat[] = [
  { id: 'widen-power', option: 'widen', resilienceDifficulty: 6 },
  { id: 'empower', option: 'empower', resilienceDifficulty: 2 },
  { id: 'quicken', option: 'quicken', resilienceDifficulty: 8 },
  { id: 'subtle', option: 'subtle', resilienceDifficulty: 2 },
];

/** The feats that the rules act on. A sheet may list others, for the GM to apply. */
export const ADEPT_FEATS = CASTING_FEATS.map(({ id }) => id);

export const PHILOSOPHIES = [
  'imperial-sorcery',
  'heavenly-medicine',
  'ninja-mentalism',
  'shamanism',
] as const;

interface Philosophy {
  modifiers?: Modifier[];
  /** C6: any cast under a minute takes one category longer. */
  slow?: boolean;
}

const PHILOSOPHY_RULES: Record<(typeof PHILOSOPHIES)[number], Philosophy> = {
  'imperial-sorcery': {
    modifiers: [{ key: 'imperial-sorcery', amount: 2, on: ['resilience'], ofDifficulty: true }],
  },
  'heavenly-medicine': { slow: true },
  'ninja-mentalism': { slow: true },
  shamanism: {},
};

export const philosophyOf = ({ philosophy }: Sheet): Philosophy =>
  philosophy ? PHILOSOPHY_RULES[philosophy] : {};
