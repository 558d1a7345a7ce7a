import { counted, listed, spaced } from '../../english.ts';
import { workedOut } from '../core/arithmetic.ts';
import type { CastRequest } from '../core/power-schemas.ts';
import {
  modifierChoices,
  onTargets,
  who,
  type Choice,
  type Disclosure,
  type Reader,
  type Sentences,
  type Story,
  type Told,
} from '../core/story.ts';
import { describeTime } from '../core/timing.ts';
import type { PowerCommand } from './commands.ts';
import type { PowerEvent } from './events.ts';

const disclosure = {
  RanksSpentOnResilience: 'secret',
  CastBegun: { revealed: ['powerName', 'targets'] },
  CastLost: { revealed: ['powerName', 'cause'] },
  PowerCast: { revealed: ['powerName', 'targets'], hidden: ['powerName', 'targets'] },
  Shielded: { revealed: ['powerName'] },
  PowerDefined: 'secret',
  PowerRenamed: 'secret',
  PowerRemoved: 'secret',
  PowersOffered: 'secret',
  OffersAnswered: 'secret',
} as const satisfies Disclosure<PowerEvent>;

const LOST = {
  abandoned: 'abandons',
  broken: 'loses the thread of',
  helpless: 'never finishes',
  targetless: 'has no target left for',
  scene: 'runs out of time for',
};

function castChoices(request: CastRequest, reader: Reader): Choice[] {
  const aims = (request.targets ?? []).flatMap(
    ({ characterId, label = '', familiarity = 'present', willing }) => {
      const name = characterId === undefined ? label : reader.name(characterId);
      return [
        familiarity !== 'present' && `${name} as ${spaced(familiarity)}`,
        willing && `${name} as willing`,
      ];
    },
  );
  return [
    request.ranksOnResilience !== undefined && `${counted(request.ranksOnResilience, 'rank')} on Resilience`,
    request.fast && 'a Fast Task',
    request.widen && 'Widen Power',
    request.empower && `Empower by ${request.empower}`,
    request.quicken && 'Quicken',
    request.subtle && 'Subtle',
    request.element && `${request.element} as the element`,
    request.lethal && 'lethal harm',
    request.difficulty !== undefined && `Difficulty ${request.difficulty}`,
    ...modifierChoices(request.modifiers),
    ...aims,
  ];
}

const sentences: Sentences<PowerEvent, typeof disclosure> = {
  RanksSpentOnResilience: (reader, event) =>
    `${who(reader, event)} puts ${event.ranks || 'no'} ${event.ranks === 1 ? 'rank' : 'ranks'} into Resilience.`,
  CastBegun: (reader, event) =>
    `${who(reader, event)} begins casting ${event.powerName}${onTargets(reader, event.targets)}${
      event.casting ? `, which takes ${describeTime(event.casting.timing)}` : ''
    }.`,
  CastLost: (reader, event) => `${who(reader, event)} ${LOST[event.cause]} ${event.powerName}.`,
  PowerCast: (reader, event) =>
    `${who(reader, event)} casts ${event.powerName}${onTargets(reader, event.targets)}.`,
  Shielded: (reader, event) => `${event.powerName} breaks against ${who(reader, event)}'s shield.`,
  PowerDefined: (_reader, { power }) => `The GM defines the power ${power.name}.`,
  PowerRenamed: (_reader, { from, to }) => `${from} is now called ${to}.`,
  PowerRemoved: (_reader, { powerName }) => `The GM removes the power ${powerName}.`,
  PowersOffered: (reader, event) =>
    `${who(reader, event)} brings ${listed(event.offers.map(({ power }) => power.name))}, for the GM to accept.`,
  OffersAnswered: (reader, event) =>
    event.declined.length > 0
      ? `The GM declines ${who(reader, event)}'s ${listed(event.declined)}.`
      : `The GM accepts ${who(reader, event)}'s home-made powers.`,
};

export const powerStory: Story<PowerCommand, PowerEvent> = {
  disclosure,
  sentences,
  labels: {
    parts: {
      'spent-on-resilience': 'spent on Resilience',
      'fast-task': 'Fast Task',
      'more-targets': (count) => counted(Number(count), 'more target'),
    },
    rolls: { aimed: (check, label) => `${check} on ${label}`, shield: (_check, power) => `${power} check` },
  },
  annotate(reader, event: Told<PowerEvent, typeof disclosure>) {
    if (event.type !== 'PowerCast' || !event.ranks) return undefined;
    const notes = [`Working ranks: ${workedOut(reader, event.ranks)}`];
    if (event.saveDifficulty) notes.push(`Save Difficulty: ${workedOut(reader, event.saveDifficulty)}`);
    return { notes };
  },
  choices: (reader, command) => (command.type === 'CastPower' ? castChoices(command, reader) : []),
};
