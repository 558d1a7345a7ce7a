import { allWho, subjectsOf } from '../../../engine/index.ts';
import { stopped } from '../../../english.ts';
import { listedNames } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import type { TurnEvent } from '../../model/events/turn-events.ts';
import {
  BARE_FACT,
  type Annotation,
  type Highlight,
  type NarrationContext,
  type Headlines,
  type Sentences,
  type Story,
  type Told,
} from '../../rules/wording/story.ts';
import { allDo, namesOf } from '../../rules/wording/outcome.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { TurnCommand } from './commands.ts';

const disclosure = {
  CombatStarted: 'public',
  RoundStarted: 'public',
  ClockCaughtUp: 'public',
  CombatEnded: 'public',
  SceneEnded: 'public',
  JoinedCombat: { revealed: ['isFriendly'] },
  JoinedGroup: { revealed: ['isFriendly'] },
  LeftCombat: BARE_FACT,
  TurnStarted: { revealed: ['isFriendly'] },
  TurnEnded: BARE_FACT,
  Rested: BARE_FACT,
  SurpriseRoundBegan: BARE_FACT,
  MovedInOrder: { revealed: ['targetId', 'why'] },
  TurnKept: BARE_FACT,
} as const;

const MARKERS: Partial<Record<TurnEvent['type'], Annotation>> = {
  CombatStarted: { marker: 'fight' },
  RoundStarted: { marker: 'round' },
  SceneEnded: { marker: 'scene' },
};

const HIGHLIGHTS: Partial<Record<TurnEvent['type'], Highlight>> = {
  CombatStarted: { kind: 'fight-start' },
  CombatEnded: { kind: 'fight-end' },
  SceneEnded: { kind: 'scene-end' },
  JoinedCombat: { kind: 'fighting' },
  JoinedGroup: { kind: 'fighting' },
  // For someone who joined unseen.
  TurnStarted: { kind: 'fighting' },
};

const sentences: Sentences<TurnEvent, typeof disclosure> = {
  CombatStarted: () => 'A fight begins.',
  JoinedCombat: (context, event) =>
    `${allWho(context, event, 'join')} ${event.initiative === undefined ? 'the fight' : `on initiative ${event.initiative}`}.`,
  JoinedGroup: (context, event) => `${allWho(context, event, 'join')} the fight.`,
  LeftCombat: (context, event) => `${allWho(context, event, 'leave')} the fight.`,
  RoundStarted: (_context, { round }) => `Round ${round}.`,
  TurnStarted: (context, { characterIds }) =>
    characterIds.length > 1
      ? `It is the turn of ${listedNames(characterIds.map((id) => context.name(id)))}.`
      : `It is ${context.name(characterIds[0] ?? '')}'s turn.`,
  TurnEnded: (context, event) => `${allWho(context, event, 'end')} the turn.`,
  ActionTaken: (context, event) =>
    event.straining ? `${who(context, event)} strains to act while disabled.` : undefined,
  SurpriseRoundBegan: (context, { characterIds }) =>
    `${listedNames(characterIds.map((id) => context.name(id)))} ${characterIds.length > 1 ? 'are' : 'is'} caught by surprise.`,
  MovedInOrder(context, event) {
    if (event.why === 'delayed')
      return `${allWho(context, event, 'wait')} until after ${context.name(event.targetId)}.`;
    return `${allWho(context, event, event.why === 'readied' ? 'take' : 'seize')} ${event.why === 'readied' ? 'the readied action' : 'the initiative'}.`;
  },
  TurnKept: (context, event) => `${who(context, event)} stays in the fight, and loses no turn.`,
  LeaderSet: () => undefined,
  TurnShared: () => undefined,
  UsedThisRound: () => undefined,
  ClockCaughtUp: () => undefined,
  TurnsPutOff: () => undefined,
  TurnsPassedOver: () => undefined,
  CombatEnded: () => 'The fight is over.',
  SceneEnded: () => 'The scene ends.',
  Rested: (context, event) => `${allWho(context, event, 'rest')}.`,
};

/** One sentence for everyone's places, quickest first. An NPC's number is the GM's secret. */
function initiativeSentence(
  context: NarrationContext,
  joined: OfType<Told<TurnEvent, typeof disclosure>, 'JoinedCombat'>[],
): string {
  const namesIn = (events: typeof joined) =>
    listedNames(events.flatMap(({ characterIds }) => characterIds.map((id) => context.name(id))));
  const known = joined.filter(({ initiative }) => initiative !== undefined);
  const others = joined.filter((event) => !known.includes(event));
  const places = known
    .sort((one, other) => (other.initiative ?? 0) - (one.initiative ?? 0))
    .map((event) => `${namesIn([event])} (${event.initiative ?? ''})`);
  const joining = `${allWho(context, { characterIds: others.flatMap(subjectsOf) }, 'join')} the fight.`;
  return [places.length > 0 && `Initiative: ${places.join(', ')}.`, others.length > 0 && joining]
    .filter(Boolean)
    .join(' ');
}

function highlight(event: TurnEvent): Highlight | undefined {
  if (event.type === 'RoundStarted') return { kind: 'round', round: event.round };
  if ('isFriendly' in event && event.isFriendly) return { kind: 'friendly' };
  return HIGHLIGHTS[event.type];
}

/** Its opening says the most of these, and the checks to recover are told by what came of them. */
const UNTOLD_AT_SCENE_END = [
  'SceneEnded',
  'SceneNamed',
  'CombatEnded',
  'LeftCombat',
  'TurnStarted',
  'DieRolled',
];

const headlines: Headlines<TurnEvent, typeof disclosure> = {
  TurnStarted: (context, { characterIds }) =>
    characterIds.length > 1 ? `It is the turn of ${namesOf(context, characterIds)}.` : undefined,
  TurnEnded: (context, { characterIds }) => `${allDo(context, characterIds, 'ends')} the turn.`,
  Rested: (context, { characterIds }) => `${allDo(context, characterIds, 'rests')}.`,
};

export const turnStory: Story<TurnCommand, TurnEvent> = {
  disclosure,
  sentences,
  headlines,
  asides: ['ActionTaken', 'TurnKept'],
  joint: {
    JoinedCombat: initiativeSentence,
    JoinedGroup: (context, joined: OfType<TurnEvent, 'JoinedGroup'>[]) =>
      `${allWho(context, { characterIds: joined.flatMap(subjectsOf) }, 'join')} the fight.`,
  },
  opening: (command) =>
    command.type === 'EndScene'
      ? stopped(`The scene ends${command.next === undefined ? '' : `. Next: ${command.next}`}`)
      : undefined,
  omits: (command, event) => command.type === 'EndScene' && UNTOLD_AT_SCENE_END.includes(event.type),
  routine: ['TurnEnded', 'TurnStarted', 'RoundStarted'],
  highlight,
  labels: {
    rolls: {
      'fatigue-recovery': (check) => `${check} to recover from fatigue`,
      'damage-recovery': (check) => `${check} to recover from wounds`,
      'regain-conviction': (check) => `${check} to regain Conviction`,
    },
  },
  annotate: (_context, { type }: TurnEvent) => MARKERS[type],
};
