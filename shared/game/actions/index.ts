import type { z } from 'zod';
import { tagged } from '../../engine/fields.ts';
import { own } from '../../own.ts';
import type { PlainAction } from '../core/action-list.ts';
import { stored } from '../core/stored.ts';
import { BARE_FACT, who, type Disclosure, type Sentences } from '../core/story.ts';
import type { Topic } from '../core/topic.ts';
import { actionCommands, actionSenders, type ActionCommand } from './commands.ts';
import { actionDeciders } from './decide.ts';

const actionEvents = [
  tagged('Acted', { characterId: stored.characterRef, action: stored.key }),
  tagged('StoodUp', { characterId: stored.characterRef }),
] as const;
type ActionEvent = z.infer<(typeof actionEvents)[number]>;

const disclosure = {
  Acted: { revealed: ['action'] },
  StoodUp: BARE_FACT,
} as const satisfies Disclosure<ActionEvent>;

/** The others are told by the condition that they give. */
const DEEDS: Partial<Record<PlainAction, string>> = {
  move: 'moves',
  'pick-up': 'picks up a weapon',
  reload: 'starts to reload',
  command: 'gives an order',
  handle: 'handles something',
};

const sentences: Sentences<ActionEvent, typeof disclosure> = {
  Acted(context, event) {
    const deed = own(DEEDS, event.action);
    return deed && `${who(context, event)} ${deed}.`;
  },
  StoodUp: (context, event) => `${who(context, event)} gets up.`,
};

export const actionTopic: Topic<ActionCommand, ActionEvent> = {
  title: 'Other actions',
  commands: actionCommands,
  senders: actionSenders,
  deciders: actionDeciders,
  events: actionEvents,
  reducers: { Acted: null, StoodUp: null },
  story: {
    disclosure,
    sentences,
    choices: (_context, command) => [
      command.type === 'Ready' && command.note && `this in mind: ${command.note}`,
    ],
  },
};
