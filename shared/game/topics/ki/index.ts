import type { Character } from '../../model/character.ts';
import { characterOf } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { kiCommands, kiSenders, type KiCommand } from './commands.ts';
import { kiDeciders } from './decide.ts';
import { kiEvents, type KiEvent } from './events.ts';
import { withFreeTechniqueName } from './invention.ts';
import { kiStory } from './story.ts';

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
  senders: kiSenders,
  deciders: kiDeciders,
  events: kiEvents,
  reducers: {
    InventionFailed: null,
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
