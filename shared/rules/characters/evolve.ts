import type { Evolvers } from '../evolve.ts';
import { UNMARKED } from '../damage/tracks.ts';
import { characterOf } from '../game.ts';
import { TRIES_PER_LEVEL } from '../ki/tries.ts';
import { newCharacter, type Character } from './character.ts';
import { changedSheet } from './edit.ts';
import type { CharacterEvent } from './events.ts';
import { levelOf, powerRanksOf } from './numbers.ts';
import { balanceAfter, POOLS, resized, type Pool } from './pools.ts';
import type { Sheet } from './sheet.ts';

function resize(character: Character, pool: Pool, sheet: Sheet, withheld = 0): void {
  const balance = balanceAfter(character, pool, sheet);
  character[pool] = resized(character, pool, sheet) - withheld;
  character.spentAboveMax[pool] = Math.max(0, -balance);
}

export const characterEvolvers: Evolvers<CharacterEvent> = {
  CharacterCreated(game, { characterId, sheet }) {
    game.characters[characterId] = newCharacter(characterId, sheet);
  },

  SheetChanged(game, { characterId, to, withheld }) {
    const character = characterOf(game, characterId);
    const sheet = changedSheet(character.sheet, to);
    for (const pool of POOLS) resize(character, pool, sheet, withheld?.[pool]);
    character.ranksOnResilience = Math.max(0, Math.min(character.ranksOnResilience, powerRanksOf(sheet) - 1));
    character.sheet = sheet;
  },

  ProgressBrought(game, { characterId, triesSpent, conviction }) {
    const character = characterOf(game, characterId);
    for (const { level, tries } of triesSpent) character.triesSpent[level] = tries;
    character.conviction = conviction ?? character.conviction;
  },

  CharacterRemoved(game, { characterId }) {
    delete game.characters[characterOf(game, characterId).id];
    for (const other of Object.values(game.characters)) {
      if (other.restrike?.targetId === characterId) other.restrike = null;
      const order = other.casting?.order;
      if (order?.targets)
        order.targets = order.targets.filter((target) => target.characterId !== characterId);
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
    if (tries !== undefined) character.triesSpent[levelOf(character.sheet)] = TRIES_PER_LEVEL - tries;
  },
};
