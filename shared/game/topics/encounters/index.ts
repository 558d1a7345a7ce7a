import { z } from 'zod';
import { storedField, tagged } from '../../../engine/index.ts';
import { stored } from '../../model/stored.ts';
import type { Topic } from '../../rules/play/topic.ts';
import type { Sentences } from '../../rules/wording/story.ts';
import { encounterCommands, type EncounterCommand } from './commands.ts';
import { encounterDeciders } from './decide.ts';
import { encounterState, MOST_ENCOUNTERS } from './state.ts';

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
        places: stored.list(stored.point.nullable(), 20).optional(),
      }),
      12,
    ),
    map: stored.mapPlan.optional(),
    partyAt: stored.point.optional(),
  }),
  tagged('EncounterRemoved', { ...named, isUsed: z.boolean().optional() }),
] as const;

export type EncounterEvent = z.infer<(typeof encounterEvents)[number]>;

const sentences: Sentences<EncounterEvent> = {
  EncounterPrepared: (_context, { name }) => `The GM prepares the encounter ${name}.`,
  EncounterRemoved: (_context, { name, isUsed }) =>
    isUsed ? undefined : `The GM throws away the encounter ${name}.`,
};

export const encounterTopic: Topic<EncounterCommand, EncounterEvent, typeof encounterState> = {
  title: 'Encounters',
  commands: encounterCommands,
  deciders: encounterDeciders,
  events: encounterEvents,
  reducers: {
    EncounterPrepared(game, { type, encounterId: id, ...encounter }) {
      const encounters = encounterState.of(game);
      const index = encounters.findIndex((each) => each.id === id);
      encounters[index < 0 ? encounters.length : index] = { id, ...encounter };
    },
    EncounterRemoved(game, { encounterId }) {
      const others = encounterState.of(game).filter(({ id }) => id !== encounterId);
      encounterState.set(game, others);
    },
  },
  story: { sentences },
  state: encounterState,
  limits: { 'Prepared encounters at a table': MOST_ENCOUNTERS },
};
