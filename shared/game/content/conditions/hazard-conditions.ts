import { conditionList } from './condition-rules.ts';

const outlasts = 'removal';

const cold = (how: string) => ({
  says: 'is out in the cold',
  text: `Fortitude ${how}, or fatigue.`,
});
const heat = (how: string) => ({ says: 'is out in the heat', text: `Fortitude ${how}, or a bruise.` });

/** Z1: what hazards are called, and what a card says of them. Their numbers are in `hazard-list.ts`. */
export const OF_HAZARDS = conditionList({
  burning: {
    text: 'Each round, Reflex 15 puts it out. Until then it deals +2 fire damage. Water ends it.',
    eachTurn: { save: { kind: 'reflex', difficulty: 15 }, damage: { bonus: 2, lethal: true, type: 'fire' } },
  },
  smoke: {
    name: 'In smoke',
    text: 'Fortitude each round, or the turn goes on coughing. One hit in five on them misses.',
    traits: ['concealed'],
  },
  'under-water': { text: 'Holds their breath, then makes a Con check each round.', dispels: ['burning'] },
  'holding-breath': { says: 'has no air', text: 'When it runs out, a Con check each round.' },
  suffocating: { text: 'Without air they are dying a round later, and dead the round after.' },
  'stale-air': { says: 'is shut in', text: 'After six hours, a bruise every 15 minutes.' },
  rapids: {
    name: 'In rapids',
    text: 'Each round, +0 non-lethal damage and Swim 15. Two failures in a row go under.',
    dispels: ['burning'],
  },
  'deep-water': { says: 'is in deep water', text: 'Fortitude each minute, or +2 damage for each 100 ft.' },
  acid: { says: 'is splashed with acid', text: '+4 acid damage each round.' },
  'in-acid': { text: '+20 acid damage each round.' },
  boiling: { name: 'In boiling water', text: '+20 fire damage each round.' },
  heat: heat('each hour'),
  'severe-heat': heat('every 10 minutes'),
  'extreme-heat': heat('every 5 minutes, on top of +2 damage a minute'),
  cold: cold('each hour'),
  'severe-cold': cold('every 10 minutes'),
  'extreme-cold': cold('each minute, on top of +2 damage'),
  'extreme-cold-in-furs': cold('every 10 minutes, on top of +2 non-lethal damage a minute'),
  thirst: {
    says: 'has no water',
    text: 'After about 36 hours, a Con check each hour, or a bruise.',
    outlasts,
  },
  hunger: { says: 'has no food', text: 'After three days, a Con check each day, or a bruise.', outlasts },
});
