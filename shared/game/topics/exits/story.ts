import { stopped } from '../../../english.ts';
import { who } from '../../rules/wording/phrases.ts';
import {
  BARE_FACT,
  type Headlines,
  type Results,
  type Sentences,
  type Story,
} from '../../rules/wording/story.ts';
import type { ExitCommand, ExitEvent } from './index.ts';

const disclosure = {
  ExitBegun: { revealed: ['note'] },
  ExitOpposed: { revealed: ['targetId'], hidden: ['targetId'] },
  ExitPrevented: BARE_FACT,
  Departed: BARE_FACT,
} as const;

const sentences: Sentences<ExitEvent, typeof disclosure> = {
  ExitBegun: (context, event) =>
    stopped(`${who(context, event)} makes for a way out${event.note ? `: ${event.note}` : ''}`),
  ExitOpposed: (context, event) => `${who(context, event)} tries to stop ${context.name(event.targetId)}.`,
  ExitPrevented: (context, event) => `${who(context, event)} is cut off, and must stay.`,
  Departed: (context, event) => `${who(context, event)} gets away.`,
};

const GONE = 'gets away';

const results: Results<ExitEvent, typeof disclosure> = {
  Departed: (_context, { characterId }) => ({ characterId, weight: 'grave', degree: 9, is: GONE }),
};

const headlines: Headlines<ExitEvent, typeof disclosure> = {
  ExitBegun: (context, event, after) =>
    after.results.some(({ is }) => is === GONE)
      ? `${who(context, event)} leaves the scene.`
      : `${who(context, event)} is leaving the scene, and only Conviction can stop it.`,
  ExitOpposed: (context, event, after) =>
    after.results.some(({ is }) => is === GONE)
      ? `${context.name(event.targetId)} gets away from ${context.name(event.characterId)}.`
      : `${who(context, event)} stops ${context.name(event.targetId)} from leaving.`,
  Departed: (context, event) => `${who(context, event)} leaves the scene.`,
};

export const exitStory: Story<ExitCommand, ExitEvent> = {
  disclosure,
  sentences,
  results,
  headlines,
  omits: (_command, event) => event.type === 'ConditionBegan' || event.type === 'LeftCombat',
  highlight: ({ type }: ExitEvent) => (type === 'Departed' ? { kind: 'deed' } : undefined),
};
