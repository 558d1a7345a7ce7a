import { numbered } from '../../../names.ts';
import { required } from '../../../required.ts';
import { newCharacter, type Character } from '../../model/character.ts';
import { characterEvents, type CharacterEvent } from '../../model/events/character-events.ts';
import { characterOf } from '../../model/game.ts';
import { UNMARKED } from '../../model/tracks.ts';
import type { Reducers, Topic } from '../../rules/play/topic.ts';
import { changedSheet } from '../../rules/sheets/sheet-edits.ts';
import { characterCommands, characterSenders, type CharacterCommand } from './commands.ts';
import { characterDeciders, withFreeName } from './decide.ts';
import { characterStory } from './story.ts';

function resize(
  character: Character,
  pool: 'ki' | 'conviction',
  max: number | undefined,
  trims = false,
): void {
  if (max === undefined) return;
  const growth = max - character.allowances[pool];
  const points = character[pool] || -character.spentAboveMax[pool];
  const balance = trims && growth < 0 ? Math.min(points, max) : points + growth;
  character[pool] = Math.max(0, balance);
  character.spentAboveMax[pool] = Math.max(0, -balance);
}

const characterReducers: Reducers<CharacterEvent> = {
  WealthChanged(game, { characterId, to }) {
    characterOf(game, characterId).sheet.wealth = to;
  },

  CharacterCreated(game, { characterId, sheet, allowances, stem, wasShown, batch }) {
    game.characters[characterId] = { stem, wasShown, batch, ...newCharacter(characterId, sheet, allowances) };
  },

  Renumbered(game, { characterId, number, isSeen }) {
    const character = characterOf(game, characterId);
    character.sheet.name = numbered(required(character.stem, 'name to number'), number);
    if (isSeen) character.stem = undefined;
  },

  SheetChanged(game, { characterId, to, allowances, trimsPools }) {
    const character = characterOf(game, characterId);
    resize(character, 'ki', allowances?.ki, trimsPools);
    resize(character, 'conviction', allowances?.conviction, trimsPools);
    character.allowances = { ...character.allowances, ...allowances };
    character.sheet = changedSheet(character.sheet, to);
    if (character.stem !== undefined) character.stem = to.name ?? character.stem;
  },

  ProgressBrought(game, { characterId, triesSpent, conviction }) {
    const character = characterOf(game, characterId);
    for (const { level, tries } of triesSpent) character.triesSpent[level] = tries;
    character.conviction = conviction ?? character.conviction;
  },

  CharacterRemoved(game, { characterId }) {
    delete game.characters[characterOf(game, characterId).id];
    for (const other of Object.values(game.characters)) {
      if (other.leaderId === characterId) other.leaderId = undefined;
      if (other.restrike?.targetId === characterId) other.restrike = null;
      for (const condition of other.conditions)
        if (condition.sourceId === characterId) condition.sourceId = undefined;
      if (other.asked.some(({ sourceId }) => sourceId === characterId))
        other.asked = other.asked.filter(({ sourceId }) => sourceId !== characterId);
      const request = other.casting?.request;
      if (request?.targets)
        request.targets = request.targets.filter((target) => target.characterId !== characterId);
    }
  },

  CharacterAdjusted(game, { characterId, fatigue, damage, dead, ki, tries, conviction }) {
    const character = characterOf(game, characterId);
    character.fatigue = fatigue ?? character.fatigue;
    character.dead = dead ?? character.dead;
    character.ki = ki ?? character.ki;
    character.conviction = conviction ?? character.conviction;
    if (ki !== undefined) character.spentAboveMax.ki = 0;
    if (conviction !== undefined) character.spentAboveMax.conviction = 0;
    if (damage) character.damage = { ...UNMARKED, ...damage };
    if (tries !== undefined)
      character.triesSpent[character.allowances.level] = character.allowances.tries - tries;
  },
};

export const characterTopic: Topic<CharacterCommand, CharacterEvent> = {
  title: 'Characters',
  commands: characterCommands,
  senders: characterSenders,
  deciders: characterDeciders,
  events: characterEvents,
  reducers: characterReducers,
  story: characterStory,
  prepare: withFreeName,
};
