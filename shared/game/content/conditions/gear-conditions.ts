import { conditionList } from './condition-rules.ts';

/** Q1, Q2: the conditions that come of grenades and bribes. */
export const OF_GEAR = conditionList({
  'smoke-screen': {
    says: 'is hard to see',
    text: 'Half of all hits on them miss.',
    traits: ['half-hidden'],
  },
  lamed: {
    text: 'Half speed, until the GM allows a recovery check: one a day.',
    traits: ['half-speed'],
    outlasts: 'removal',
  },
  'bribe-fell-short': {
    says: 'gives offence',
    text: 'It counts only with whoever was offered the bribe.',
    isOptional: true,
    inward: true,
  },
});
