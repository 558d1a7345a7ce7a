import { conditionList } from './condition-rules.ts';

const outlasts = 'removal';

const cold = (how: string) => ({ says: 'is out in the cold', text: `Fortitude ${how}, or fatigue.` });
const heat = (how: string) => ({ says: 'is out in the heat', text: `Fortitude ${how}, or a bruise.` });

/** Z1: what hazards are called, and what a card says of them. Their numbers are in `hazard-list.ts`. */
export const OF_HAZARDS = conditionList({
  burning: { text: 'Each round, Reflex 15 puts it out. Until then it deals +2 fire damage. Water ends it.' },
  smoke: {
    name: 'In smoke',
    text: 'Fortitude each round, or the turn goes on coughing. One hit in five on them misses.',
    traits: ['concealed'],
  },
  'under-water': { text: 'Holds their breath, then makes a Con check each round.', dispels: ['burning'] },
  'holding-breath': { says: 'has no air', text: 'When it runs out, a Con check each round.' },
  choked: { text: 'Has no air while pinned. When it runs out, a Con check each round.' },
  suffocating: { text: 'Without air they are dying a round after they pass out, and dead a round later.' },
  'stale-air': { says: 'is shut in', text: 'After six hours, a bruise every 15 minutes.' },
  rapids: {
    name: 'In rapids',
    text: 'Each round, +0 non-lethal damage and Swim 15. Two failures in a row go under.',
    dispels: ['burning'],
  },
  'deep-water': { says: 'is in deep water', text: 'Fortitude each minute, or +2 damage for each 100 ft.' },
  ice: {
    name: 'On ice',
    text: 'Half speed, and -5 on Acrobatics and Climb.',
    modifiers: [{ amount: -5, on: ['acrobatics', 'climb'] }],
    traits: ['half-speed'],
  },
  acid: { says: 'is splashed with acid', text: '+4 acid damage each round.' },
  'in-acid': { text: '+20 acid damage each round.' },
  boiling: { name: 'In boiling water', text: '+20 fire damage each round.' },
  sunlight: { says: 'is burned by the sun', text: '+2 fire damage each round.' },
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

/** Z1, Z2: what hazards lead to, and poisons and diseases, which carry their own numbers. */
export const OF_ILLS = conditionList({
  coughing: { says: 'loses the turn to coughing', text: 'Takes no actions.', traits: ['no-actions'] },
  poisoned: {
    says: 'is poisoned',
    text: 'More is to come: when its time is up, or as the scene ends.',
    stacks: true,
    outlasts,
  },
  diseased: { says: 'falls ill', text: 'A save each day. Two in a row end it.', stacks: true, outlasts },
  envenomed: { says: 'has poison on their %', text: 'It holds one dose.', inward: true },
  'fighting-poison': {
    text: 'The check stands for the next save against a poison or a disease, if it would make it.',
    inward: true,
    outlasts,
  },
});
