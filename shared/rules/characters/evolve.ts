import type { Evolvers } from '../evolve.ts';
import { UNMARKED } from '../damage/tracks.ts';
import { characterOf } from '../game.ts';
import { TRIES_PER_LEVEL } from '../ki/tries.ts';
import { newCharacter } from './character.ts';
import type { CharacterEvent } from './events.ts';
import { levelOf, maxConvictionOf, maxKiOf, powerRanksOf } from './numbers.ts';
import type { Sheet, SheetChanges } from './sheet.ts';

export const changedSheet = (sheet: Sheet, changes: SheetChanges) =>
  Object.fromEntries(Object.entries({ ...sheet, ...changes }).filter(([, value]) => value !== null)) as Sheet;

/** A pool gains what its maximum gains, and shrinks only as far as it must. */
const resized = (current: number, oldMax: number, newMax: number) =>
  newMax >= oldMax ? current + newMax - oldMax : Math.min(current, newMax);

export const characterEvolvers: Evolvers<CharacterEvent> = {
  CharacterCreated(game, { characterId, sheet }) {
    game.characters[characterId] = newCharacter(characterId, sheet);
  },

  SheetChanged(game, { characterId, to }) {
    const character = characterOf(game, characterId);
    const [old, sheet] = [character.sheet, changedSheet(character.sheet, to)];
    character.ki = resized(character.ki, maxKiOf(old), maxKiOf(sheet));
    character.conviction = resized(character.conviction, maxConvictionOf(old), maxConvictionOf(sheet));
    character.ranksOnResilience = Math.max(0, Math.min(character.ranksOnResilience, powerRanksOf(sheet) - 1));
    character.sheet = sheet;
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
    if (damage) character.damage = { ...UNMARKED, ...damage };
    if (tries !== undefined) character.triesSpent[levelOf(character.sheet)] = TRIES_PER_LEVEL - tries;
  },
};
