import { z } from 'zod';
import { storedField, tagged } from '../../../engine/index.ts';
import { stored } from '../../model/stored.ts';
import type { Sentences } from '../../rules/wording/story.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { encounterCommands, encounterSenders, type EncounterCommand } from './commands.ts';
import { encounterDeciders } from './decide.ts';

const named = { encounterId: stored.id, name: stored.name };

const encounterEvents = [
  tagged('EncounterPrepared', {
    ...named,
    members: stored.list(
      z.strictObject({
        sheet: stored.sheet,
        count: z.int().min(1).max(20),
        progress: stored.progress.optional(),
        portrait: storedField.pictureId.optional(),
      }),
      12,
    ),
  }),
  tagged('EncounterRemoved', { ...named, isUsed: z.boolean().optional() }),
] as const;

type EncounterEvent = z.infer<(typeof encounterEvents)[number]>;

const disclosure = { EncounterPrepared: 'secret', EncounterRemoved: 'secret' } as const;

const sentences: Sentences<EncounterEvent, typeof disclosure> = {
  EncounterPrepared: (_context, { name }) => `The GM prepares the encounter ${name}.`,
  EncounterRemoved: (_context, { name, isUsed }) =>
    isUsed ? undefined : `The GM throws away the encounter ${name}.`,
};

export const encounterTopic: Topic<EncounterCommand, EncounterEvent> = {
  title: 'Encounters',
  commands: encounterCommands,
  senders: encounterSenders,
  deciders: encounterDeciders,
  events: encounterEvents,
  reducers: {
    EncounterPrepared(game, { encounterId: id, name, members }) {
      const index = game.encounters.findIndex((each) => each.id === id);
      game.encounters[index < 0 ? game.encounters.length : index] = { id, name, members };
    },
    EncounterRemoved(game, { encounterId }) {
      game.encounters = game.encounters.filter(({ id }) => id !== encounterId);
    },
  },
  story: { disclosure, sentences },
};
