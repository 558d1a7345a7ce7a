import { conditionList } from './condition-rules.ts';
import { plus } from '../../model/traits.ts';

const gmJudges = true;

/** E3: the conditions that only creatures' traits give. */
export const OF_CREATURES = conditionList({
  swallowed: {
    text: 'The ways out are to escape the hold, or to wound the gut with a light blade, against Defense 10.',
    gmJudges,
  },
  engulfed: {
    text: 'As if grappled, with +3 acid damage each turn, until a Str or Escape Artist check reaches 19.',
    modifiers: [plus(-2, 'attack')],
    traits: ['in-grapple', 'slow-footed'],
    escape: { checks: ['str', 'escape-artist'], difficulty: 19 },
  },
  webbed: {
    text: '-2 Dex and no charging, until Escape Artist reaches 21. The GM also ends it for a Str check of 29.',
    modifiers: [plus(-2, 'dex-score')],
    traits: ['slow-footed'],
    escape: { checks: ['escape-artist'], difficulty: 21 },
  },
  haunted: {
    text: 'Wakes one step more tired. A second such night brings on the spirit’s disease.',
    stacks: true,
    outlasts: 'removal',
    gmJudges,
  },
  'under-a-curse': {
    text: 'The GM plays out what it does, by the trait of whatever gave it.',
    outlasts: 'removal',
    gmJudges,
  },
  'death-blow': {
    says: 'takes a death blow',
    text: 'If that blow left a lethal mark, they are dead.',
    gmJudges,
  },
});
