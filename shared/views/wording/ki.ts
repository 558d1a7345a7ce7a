import { counted, listed } from '../../english.ts';
import { kiCostOf, writeDice } from '../../rules/ki/chart.ts';
import { describeRange, describeSpecials } from '../../rules/ki/design.ts';
import type { KiEvent } from '../../rules/ki/events.ts';
import { stopped, who, type Wording } from './names.ts';

const LEARNS = { invented: 'invents', improved: 'improves', taught: 'is taught', brought: 'brings' };

export const kiWording: Wording<KiEvent> = {
  TriesSpent: () => undefined,
  TriesGranted: (lens, event) =>
    `The GM grants ${who(lens, event)} ${counted(event.tries, 'more Ki try', 'more Ki tries')}.`,

  TechniqueLearned(lens, event) {
    const { name, dice, range, specials } = event.technique;
    const traits = [
      writeDice(dice) || 'no damage',
      describeRange(range),
      ...describeSpecials(specials),
      `${kiCostOf(dice)} Ki`,
    ];
    return `${who(lens, event)} ${LEARNS[event.how]} ${name}: ${traits.join(', ')}.`;
  },

  InventionFailed: (lens, event) =>
    `${who(lens, event)} tries to ${event.improving ? 'improve' : 'invent'} ${event.techniqueName}, and fails.`,

  TechniqueUsed(lens, event) {
    const { techniqueName = 'a Ki technique', targetId, again, cost, specials = {}, risk } = event;
    const traits = describeSpecials(specials);
    return [
      `${who(lens, event)} ${again ? 'strikes again with' : 'unleashes'} ${techniqueName}`,
      targetId === undefined ? '' : ` at ${lens.name(targetId)}`,
      cost === undefined ? '.' : `, for ${cost} Ki.`,
      traits.length ? ` Its specials: ${listed(traits)}.` : '',
      risk === undefined ? '' : stopped(` The risk: ${risk}`),
    ].join('');
  },

  RestrikeOpened: () => 'After a miss it can strike again, for half the Ki.',
  KiCharged: (lens, event) =>
    `${who(lens, event)} charges ${event.ki === undefined ? '' : `${event.ki} `}Ki.`,

  TechniquesCapped(lens, event) {
    const { cap } = event;
    if (!cap) return `The GM lifts the cap on ${who(lens, event)}'s techniques.`;
    const verdict = cap.mode === 'refuse' ? 'are beyond' : 'are a risk for';
    return stopped(`Techniques of more than ${cap.cost} Ki ${verdict} ${who(lens, event)}: ${cap.reason}`);
  },
};
