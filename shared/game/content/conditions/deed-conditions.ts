import { plus } from '../../model/traits.ts';
import { conditionList } from './condition-rules.ts';

const inward = true;

/** Z3 to Z6: those of extra effort, leaving a scene, riding and guarding a master. */
export const OF_DEEDS = conditionList({
  'extra-effort': { says: 'gives it everything', text: '', inward },
  'double-speed': { says: 'goes twice as fast', text: '', traits: ['double-speed'] },
  overexerted: { says: 'will soon tire', text: 'Fatigue follows next round, but for Conviction.', inward },
  'out-of-breath': { says: 'can still shake it off', text: 'Conviction takes back the fatigue.', inward },
  leaving: {
    says: 'is getting away',
    text: 'Only a point of Conviction can stop them.',
    traits: ['no-actions'],
  },
  departed: { name: 'Gone', says: 'is gone from the scene', text: 'Back with the next scene.' },
  bodyguard: { says: 'stands guard', text: 'Takes a blow meant for their master, once a round.', inward },
  cantering: {
    says: 'rides at a canter',
    text: '-4 on ranged attacks. A cast takes Concentration against 10.',
    modifiers: [plus(-4, 'ranged-attack')],
  },
  galloping: {
    says: 'rides at a gallop',
    text: '-8 on ranged attacks. A cast takes Concentration against 15.',
    modifiers: [plus(-8, 'ranged-attack')],
  },
  slumped: { says: 'slumps in the saddle', text: 'No one guides the mount.' },
  weaving: { says: 'weaves to make a hard target', text: '', inward },
});
