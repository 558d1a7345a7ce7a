import { counted, listed, spaced, stopped, titled } from '../../../english.ts';
import { featsUsedIn } from '../../content/feats/casting-feats.ts';
import type { CastRequest } from '../../model/casting.ts';
import type { PowerEvent } from '../../model/events/power-events.ts';
import { describeTime } from '../../rules/totals/timing.ts';
import { workedOut } from '../../rules/wording/roll-wording.ts';
import { whatCameOf } from '../../rules/wording/outcome.ts';
import {
  doer,
  onInShort,
  modifierChoices,
  onTargets,
  switchChoices,
  who,
  type Choice,
} from '../../rules/wording/phrases.ts';
import type {
  Headlines,
  NarrationContext,
  Results,
  Sentences,
  Story,
  Told,
} from '../../rules/wording/story.ts';
import type { PowerCommand } from './commands.ts';

const disclosure = {
  CastBegun: { revealed: ['powerName', 'targets'] },
  CastLost: { revealed: ['powerName', 'cause'] },
  PowerCast: { revealed: ['powerName', 'useName', 'targets'], hidden: ['powerName', 'targets'] },
  // It follows from the check and the ranks, and so is as secret as they are.
  PowerAchieved: 'secret',
  Reflected: { revealed: ['powerName'] },
  Shielded: { revealed: ['powerName'] },
} as const;

const LOST = {
  abandoned: 'abandons',
  broken: 'loses the thread of',
  helpless: 'never finishes',
  targetless: 'has no target left for',
  scene: 'runs out of time for',
};

function castChoices(request: CastRequest, context: NarrationContext): Choice[] {
  const aims = (request.targets ?? []).flatMap(
    ({ characterId, label = '', familiarity = 'present', willing }) => {
      const name = characterId === undefined ? label : context.name(characterId);
      return [
        familiarity !== 'present' && `${name} as ${spaced(familiarity)}`,
        willing && `${name} as willing`,
      ];
    },
  );
  return [
    request.ranksOnResilience !== undefined && `${counted(request.ranksOnResilience, 'rank')} on Resilience`,
    request.item,
    request.fast && 'a Fast Task',
    ...featsUsedIn(request).map(({ id, times, uses }) => (times ? `${titled(id)} by ${uses}` : titled(id))),
    request.element && `${request.element} as the element`,
    request.distance !== undefined && `a distance of ${request.distance} ft`,
    request.lethal && 'lethal harm',
    request.difficulty !== undefined && `Difficulty ${request.difficulty}`,
    ...modifierChoices(request.modifiers),
    ...switchChoices(request.switches),
    ...aims,
  ];
}

const sentences: Sentences<PowerEvent, typeof disclosure> = {
  RanksSpentOnResilience: (context, event) =>
    `${who(context, event)} puts ${event.ranks || 'no'} ${event.ranks === 1 ? 'rank' : 'ranks'} into Resilience.`,
  CastBegun: (context, event) =>
    `${who(context, event)} begins casting ${event.powerName}${onTargets(context, event.targets)}${
      event.casting ? `, which takes ${describeTime(event.casting.timing)}` : ''
    }.`,
  CastLost: (context, event) => `${who(context, event)} ${LOST[event.cause]} ${event.powerName}.`,
  PowerCast: (context, event) =>
    `${who(context, event)} casts ${event.powerName}${event.useName ? ` (${event.useName})` : ''}${onTargets(context, event.targets)}.`,
  PowerAchieved: (_context, { text }) => stopped(text),
  Reflected: (context, event) => `${who(context, event)} turns ${event.powerName} back on its caster.`,
  Shielded: (context, event) => `${event.powerName} breaks against ${who(context, event)}'s shield.`,
  PowerDefined: (_context, { power }) => `The GM defines the power ${power.name}.`,
  PowerRenamed: (_context, { from, to }) => `${from} is now called ${to}.`,
  PowerRemoved: (_context, { powerName }) => `The GM removes the power ${powerName}.`,
  PowersOffered: (context, event) =>
    `${who(context, event)} brings ${listed(event.offers.map(({ power }) => power.name))}, for the GM to accept.`,
  OffersAnswered: (context, event) =>
    event.declined.length > 0
      ? `The GM declines ${who(context, event)}'s ${listed(event.declined)}.`
      : `The GM accepts ${who(context, event)}'s home-made powers.`,
};

const headlines: Headlines<PowerEvent, typeof disclosure> = {
  PowerCast(context, event, { rolls, results }) {
    const { characterId, powerName, useName } = event;
    const means = useName ? `${powerName} (${useName})` : powerName;
    const own = rolls.filter((roll) => roll.characterId === characterId);
    const checks = own.filter(({ kind }) => kind === 'power');
    const isLost =
      own.some(({ purpose, success }) => purpose?.startsWith('cast-while') && !success) ||
      (checks.length > 0 && checks.every(({ success }) => success === false)) ||
      results.some((result) => result.characterId === characterId && result.is === 'collapses');
    const tries = `${isLost ? 'fails to cast' : 'casts'} ${means}${onInShort(context, event, results)}`;
    return whatCameOf(context, { tries, means, ...doer(context, event) }, results);
  },
  CastBegun: (context, event) =>
    `${who(context, event)} begins casting ${event.powerName}${onInShort(context, event)}.`,
};

const results: Results<PowerEvent, typeof disclosure> = {
  Shielded: (_context, { characterId }) => ({
    characterId,
    weight: 'stopped',
    is: 'blocks it',
    struck: false,
  }),
  Reflected: (_context, { characterId }) => ({
    characterId,
    weight: 'stopped',
    is: 'turns it back',
    struck: false,
  }),
};

export const powerStory: Story<PowerCommand, PowerEvent> = {
  disclosure,
  sentences,
  headlines,
  results,
  asides: ['CastLost', 'PowerDefined'],
  labels: {
    parts: {
      'spent-on-resilience': 'spent on Resilience',
      'fast-task': 'Fast Task',
      'more-targets': (count) => counted(Number(count), 'more target'),
    },
    rolls: { aimed: (check, label) => `${check} on ${label}`, shield: (_check, power) => `${power} check` },
  },
  annotate(context, event: Told<PowerEvent, typeof disclosure>) {
    if (event.type !== 'PowerCast' || !event.ranks) return undefined;
    const notes = [`Working ranks: ${workedOut(context, event.ranks)}`];
    if (event.saveDifficulty) notes.push(`Save Difficulty: ${workedOut(context, event.saveDifficulty)}`);
    return { notes };
  },
  choices: (context, command) => (command.type === 'CastPower' ? castChoices(command, context) : []),
};
