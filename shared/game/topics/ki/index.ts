import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import type { Character } from '../../model/character.ts';
import { techniqueLearned, techniquesCapped } from '../../model/events/shared-events.ts';
import { characterOf } from '../../model/game.ts';
import { stored } from '../../model/stored.ts';
import { targetsOf } from '../../model/targets.ts';
import { OWNER, OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { whyPicksInArea } from '../../rules/steps/areas.ts';
import { kiCommands, type KiCommand } from './commands.ts';
import { kiDeciders } from './decide.ts';
import { withFreeTechniqueName } from './invention.ts';
import { kiStory } from './story.ts';

const characterId = stored.characterRef;

const kiEvents = [
  tagged('TriesSpent', { characterId, tries: stored.upTo(100) }),
  tagged('TriesGranted', { characterId, tries: stored.upTo(100) }),
  techniqueLearned,
  tagged('InventionFailed', { characterId, techniqueName: stored.name, improving: z.boolean() }),
  tagged('TechniqueUsed', {
    characterId,
    targetId: stored.characterRef.optional(),
    /** Everyone whom a wide radius takes in, in place of `targetId`. */
    targets: stored.list(stored.target, 21).optional(),
    techniqueName: stored.name,
    again: z.boolean(),
    cost: z.int().min(0),
    specials: stored.specials,
    risk: stored.note.optional(),
  }),
  tagged('RestrikeOpened', {
    characterId,
    techniqueId: stored.id,
    targetId: stored.characterRef.optional(),
    lethal: z.boolean(),
  }),
  tagged('KiCharged', { characterId, ki: z.int().min(0) }),
  techniquesCapped,
] as const;

export type KiEvent = z.infer<(typeof kiEvents)[number]>;

function spendTries(character: Character, tries: number): void {
  const { level } = character.allowances;
  character.triesSpent[level] = (character.triesSpent[level] ?? 0) + tries;
}

function changeKi(character: Character, by: number): void {
  character.ki += by;
  character.restrike = null;
}

export const kiTopic: Topic<KiCommand, KiEvent> = {
  title: 'Ki',
  commands: kiCommands,
  senders: {
    AttemptKiInvention: OWNER,
    UseTechnique: { ...OWNER_ACTS, unless: (command) => whyPicksInArea(command, targetsOf(command).length) },
    ChargeKi: OWNER_ACTS,
  },
  deciders: kiDeciders,
  events: kiEvents,
  reducers: {
    TriesSpent: (game, { characterId, tries }) => spendTries(characterOf(game, characterId), tries),
    TriesGranted: (game, { characterId, tries }) => spendTries(characterOf(game, characterId), -tries),
    TechniqueUsed: (game, { characterId, cost }) => changeKi(characterOf(game, characterId), -cost),
    KiCharged: (game, { characterId, ki }) => changeKi(characterOf(game, characterId), ki),

    TechniqueLearned(game, { characterId, technique }) {
      const { techniques } = characterOf(game, characterId);
      const index = techniques.findIndex(({ id }) => id === technique.id);
      techniques[index < 0 ? techniques.length : index] = technique;
    },

    RestrikeOpened(game, { characterId, techniqueId, targetId, lethal }) {
      characterOf(game, characterId).restrike = { techniqueId, targetId, lethal };
    },

    TechniquesCapped(game, { characterId, cap }) {
      characterOf(game, characterId).kiCap = cap;
    },
  },
  story: kiStory,
  prepare: withFreeTechniqueName,
};
