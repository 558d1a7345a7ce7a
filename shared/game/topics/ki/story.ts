import { targetsOf } from '../../model/targets.ts';
import { counted, listed, stopped } from '../../../english.ts';
import { kiCostOf, writeDice } from '../../content/powers/ki-chart.ts';
import { BARE_FACT, type Headlines, type Sentences, type Story } from '../../rules/wording/story.ts';
import { namesOf, whatCameOf } from '../../rules/wording/outcome.ts';
import { doer, switchChoices, who } from '../../rules/wording/phrases.ts';
import type { KiCommand } from './commands.ts';
import { describeRange, describeSpecials, KI_LABELS } from './design.ts';
import type { KiEvent } from './index.ts';

const disclosure = {
  TechniqueUsed: {
    revealed: ['targetId', 'targets', 'techniqueName', 'again'],
    hidden: ['targetId', 'targets', 'again'],
  },
  KiCharged: BARE_FACT,
} as const;

const LEARNS = { invented: 'invents', improved: 'improves', taught: 'is taught', brought: 'brings' };

const sentences: Sentences<KiEvent, typeof disclosure> = {
  TriesSpent: () => undefined,
  TriesGranted: (context, event) =>
    `The GM grants ${who(context, event)} ${counted(event.tries, 'more Ki try', 'more Ki tries')}.`,

  TechniqueLearned(context, event) {
    const { name, dice, range, specials } = event.technique;
    const traits = [
      writeDice(dice) || 'no damage',
      describeRange(range),
      ...describeSpecials(specials),
      `${kiCostOf(dice)} Ki`,
    ];
    return `${who(context, event)} ${LEARNS[event.how]} ${name}: ${traits.join(', ')}.`;
  },

  InventionFailed: (context, event) =>
    `${who(context, event)} tries to ${event.improving ? 'improve' : 'invent'} ${event.techniqueName}, and fails.`,

  TechniqueUsed(context, event) {
    const { techniqueName = 'a Ki technique', again, cost, specials = {}, risk } = event;
    const traits = describeSpecials(specials);
    const names = targetsOf(event).map((id) => context.name(id));
    return [
      `${who(context, event)} ${again ? 'strikes again with' : 'unleashes'} ${techniqueName}`,
      names.length > 0 ? ` at ${listed(names)}` : '',
      cost === undefined ? '.' : `, for ${cost} Ki.`,
      traits.length ? ` Its specials: ${listed(traits)}.` : '',
      risk === undefined ? '' : stopped(` The risk: ${risk}`),
    ].join('');
  },

  RestrikeOpened: () => 'After a miss it can strike again, for half the Ki.',
  KiCharged: (context, event) =>
    `${who(context, event)} charges ${event.ki === undefined ? '' : `${event.ki} `}Ki.`,

  TechniquesCapped(context, event) {
    const { cap } = event;
    if (!cap) return `The GM lifts the cap on ${who(context, event)}'s techniques.`;
    const verdict = cap.mode === 'refuse' ? 'are beyond' : 'are a risk for';
    return stopped(`Techniques of more than ${cap.cost} Ki ${verdict} ${who(context, event)}: ${cap.reason}`);
  },
};

const headlines: Headlines<KiEvent, typeof disclosure> = {
  TechniqueLearned: (context, event) =>
    `${event.how === 'invented' ? 'A new technique! ' : ''}${who(context, event)} ${LEARNS[event.how]} ${event.technique.name}.`,
  InventionFailed: (context, event) =>
    `${who(context, event)} fails to ${event.improving ? 'improve' : 'invent'} ${event.techniqueName}.`,
  TechniqueUsed(context, event, { results }) {
    const { techniqueName: means } = event;
    const at = targetsOf(event).length > 0 ? ` at ${namesOf(context, targetsOf(event))}` : '';
    const tries = `unleashes ${means ?? 'a Ki technique'}${at}`;
    return whatCameOf(context, { tries, means, ...doer(context, event) }, results);
  },
};

export const kiStory: Story<KiCommand, KiEvent> = {
  disclosure,
  sentences,
  headlines,
  standout: (event: KiEvent) =>
    event.type === 'TechniqueLearned' && event.how !== 'brought' ? 'technique' : undefined,
  labels: KI_LABELS,
  highlight: (event: KiEvent) =>
    event.type === 'TechniqueLearned' && event.how !== 'brought' ? { kind: 'deed' } : undefined,
  choices: (_context, command) => [
    command.type === 'UseTechnique' && command.lethal === false && 'non-lethal harm',
    ...switchChoices(command.type === 'UseTechnique' ? command.switches : []),
  ],
};
