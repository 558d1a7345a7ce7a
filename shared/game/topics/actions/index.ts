import type { z } from 'zod';
import { allWho, tagged } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import type { OfType } from '../../../unions.ts';
import type { PlainAction } from '../../content/actions/action-list.ts';
import { stored } from '../../model/stored.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { BARE_FACT, type NarrationContext, type Sentences } from '../../rules/wording/story.ts';
import { actionCommands, type ActionCommand } from './commands.ts';
import { actionDeciders } from './decide.ts';

const actionEvents = [
  tagged('Acted', { characterId: stored.characterRef, action: stored.key }),
  tagged('StoodUp', { characterId: stored.characterRef }),
] as const;
export type ActionEvent = z.infer<(typeof actionEvents)[number]>;

const disclosure = {
  Acted: { revealed: ['action'] },
  StoodUp: BARE_FACT,
} as const;

/** The others are told by the condition that they give. */
const DEEDS: Partial<Record<PlainAction, [verb: string, rest: string]>> = {
  move: ['move', ''],
  'pick-up': ['pick', ' up a weapon'],
  reload: ['start', ' to reload'],
  command: ['give', ' an order'],
  handle: ['handle', ' something'],
};

const allOf = (events: ActionEvent[]) => ({ characterIds: events.map(({ characterId }) => characterId) });

function acted(context: NarrationContext, events: OfType<ActionEvent, 'Acted'>[]): string | undefined {
  const deed = own(DEEDS, events[0]?.action ?? '');
  return deed && `${allWho(context, allOf(events), deed[0])}${deed[1]}.`;
}

const stoodUp = (context: NarrationContext, events: ActionEvent[]) =>
  `${allWho(context, allOf(events), 'get')} up.`;

const sentences: Sentences<ActionEvent, typeof disclosure> = {
  Acted: (context, event) => acted(context, [event]),
  StoodUp: (context, event) => stoodUp(context, [event]),
};

export const actionTopic: Topic<ActionCommand, ActionEvent> = {
  title: 'Other actions',
  commands: actionCommands,
  senders: {
    TotalDefense: OWNER_ACTS,
    TakeStance: OWNER_ACTS,
    StandUp: { ...OWNER_ACTS, controlled: [] },
    Ready: OWNER_ACTS,
    TakeAction: OWNER_ACTS,
    GroupAction: OWNER_ACTS,
  },
  deciders: actionDeciders,
  events: actionEvents,
  story: {
    disclosure,
    sentences,
    joint: { Acted: acted, StoodUp: stoodUp },
    choices: (_context, command) => [
      command.type === 'Ready' && command.note && `this in mind: ${command.note}`,
    ],
  },
};
