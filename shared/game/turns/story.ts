import { allWho } from '../../engine/views/viewpoint.ts';
import { listed } from '../../english.ts';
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
  JoinedCombat: (reader, event) =>
    `${allWho(reader, event, 'join')} ${event.initiative === undefined ? 'the fight' : `on initiative ${event.initiative}`}.`,
  JoinedGroup: (reader, event) => `${allWho(reader, event, 'join')} the fight.`,
  LeftCombat: (reader, event) => `${allWho(reader, event, 'leave')} the fight.`,
  RoundStarted: (_reader, { round }) => `Round ${round}.`,
  TurnStarted: (reader, { characterIds }) =>
    `It is ${listed(characterIds.map((id) => reader.name(id)))}'s turn.`,
  TurnEnded: (reader, event) => `${allWho(reader, event, 'end')} the turn.`,
  ActionTaken: (reader, event) =>
    event.straining ? `${who(reader, event)} strains to act while disabled.` : undefined,
  TurnsPutOff: () => undefined,
  TurnsPassedOver: () => undefined,
  CombatEnded: () => 'The fight is over.',
  SceneEnded: () => 'The scene ends.',
  Rested: (reader, event) => `${allWho(reader, event, 'rest')}.`,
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
  annotate: (_reader, { type }: TurnEvent) => MARKERS[type],
};
