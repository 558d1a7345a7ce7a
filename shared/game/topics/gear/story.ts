import { signed } from '../../../english.ts';
import { whatCameOf } from '../../rules/wording/outcome.ts';
import { doer, modifierChoices, who } from '../../rules/wording/phrases.ts';
import type { Disclosure, Headlines, Sentences, Story } from '../../rules/wording/story.ts';
import type { GearCommand } from './commands.ts';
import type { GearEvent } from './events.ts';

const disclosure = {
  GrenadeThrown: { revealed: ['grenadeName', 'targets'], hidden: ['grenadeName', 'targets'] },
} as const satisfies Disclosure<GearEvent>;

/** "A bribe to a tough", in the middle of a sentence. */
const within = (item: string) => item.replace(/^(An?|The|Two|New|Repairs) /, (word) => word.toLowerCase());

const throws = (name: string) =>
  name.endsWith('s') ? `scatters ${name.toLowerCase()}` : `throws a ${name.toLowerCase()}`;

const sentences: Sentences<GearEvent, typeof disclosure> = {
  PurchaseTried(context, event) {
    const { as, item, cost } = event;
    const does = as === 'on-hand' ? 'rummages for' : as ? 'tries to afford' : 'shops for';
    return `${who(context, event)} ${does} ${as ? within(item) : item}, at a cost of ${cost}.`;
  },
  Sold: (context, event) =>
    `${who(context, event)} sells ${event.item}, at a value of ${event.value} (${event.cost} when new).`,
  GrenadeThrown: (context, event) => `${who(context, event)} ${throws(event.grenadeName)}.`,
  CloudLaid: () => undefined,
  CloudsCleared: (_context, { grenadeName }) =>
    grenadeName && `The GM clears away the ${grenadeName.toLowerCase().replace(' grenade', '')}.`,
};

const headlines: Headlines<GearEvent, typeof disclosure> = {
  PurchaseTried(context, event, { rolls }) {
    const { as, item } = event;
    const isHad = rolls.every(({ success }) => success !== false);
    if (as === 'on-hand') return `${who(context, event)} has ${isHad ? '' : 'no '}${item} on hand.`;
    const isDue = as === 'fine' || /^a bribe/i.test(item);
    const does = !isHad ? 'cannot afford' : isDue ? 'pays' : as ? 'pays for' : 'buys';
    return `${who(context, event)} ${does} ${as ? within(item) : item}.`;
  },
  Sold: (context, event) =>
    `${who(context, event)} sells ${event.item}, for ${event.gain > 0 ? `${signed(event.gain)} Wealth` : 'small change'}.`,
  GrenadeThrown: (context, event, { results }) =>
    whatCameOf(
      context,
      {
        tries: throws(event.grenadeName),
        means: event.grenadeName.endsWith('s') ? undefined : event.grenadeName.toLowerCase(),
        ...doer(context, event),
      },
      results,
    ),
};

export const gearStory: Story<GearCommand, GearEvent> = {
  disclosure,
  sentences,
  headlines,
  omits: (command, event) => command.type !== 'Buy' && event.type === 'SheetChanged',
  choices: (_context, command) =>
    command.type === 'Buy' ? modifierChoices({ 'Wealth check': command.modifier }) : [],
};
