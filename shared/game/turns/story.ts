import { allWho } from '../../engine/views/viewpoint.ts';
import { listedNames } from '../../names.ts';
import {
  BARE_FACT,
  who,
  type Annotation,
  type Disclosure,
  type Sentences,
  type Story,
} from '../core/story.ts';
import type { TurnCommand } from './commands.ts';
import type { TurnEvent } from './events.ts';

const disclosure = {
  CombatStarted: 'public',
  RoundStarted: 'public',
  CombatEnded: 'public',
  SceneEnded: 'public',
  JoinedCombat: BARE_FACT,
  JoinedGroup: BARE_FACT,
  LeftCombat: BARE_FACT,
  TurnStarted: BARE_FACT,
  TurnEnded: BARE_FACT,
  Rested: BARE_FACT,
  SurpriseRoundBegan: BARE_FACT,
  MovedInOrder: { revealed: ['targetId', 'why'] },
  TurnKept: BARE_FACT,
  UsedThisRound: 'secret',
  ActionTaken: 'secret',
  TurnsPassedOver: 'secret',
  TurnsPutOff: 'secret',
} as const satisfies Disclosure<TurnEvent>;

const MARKERS: Partial<Record<TurnEvent['type'], Annotation>> = {
  CombatStarted: { marker: 'fight' },
  RoundStarted: { marker: 'round' },
  SceneEnded: { marker: 'scene' },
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
  UsedThisRound: () => undefined,
  TurnsPutOff: () => undefined,
  TurnsPassedOver: () => undefined,
  CombatEnded: () => 'The fight is over.',
  SceneEnded: () => 'The scene ends.',
  Rested: (context, event) => `${allWho(context, event, 'rest')}.`,
};

export const turnStory: Story<TurnCommand, TurnEvent> = {
  disclosure,
  sentences,
  labels: {
    rolls: {
      'fatigue-recovery': (check) => `${check} to recover from fatigue`,
      'damage-recovery': (check) => `${check} to recover from wounds`,
      'regain-conviction': (check) => `${check} to regain Conviction`,
    },
  },
  annotate: (_context, { type }: TurnEvent) => MARKERS[type],
};
