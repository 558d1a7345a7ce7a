import { freeName, nextNumber, withSuffix } from '../names.ts';
import type { AnyCommand } from '../protocol/commands.ts';
import { kindOf } from '../rules/characters/numbers.ts';
import type { Sheet } from '../rules/characters/sheet.ts';
import { characterOf, type Game } from '../rules/game.ts';
import { freePowerId } from '../rules/powers/homemade.ts';
import { powerIdOf } from '../rules/powers/power.ts';

/** Heroes are compared only with heroes, or a player could find a hidden NPC by trying names. */
const namesOfKind = (game: Game, kind: Sheet['kind'], exceptId?: string) =>
  Object.values(game.characters).flatMap(({ id, sheet }) =>
    id !== exceptId && kindOf(sheet) === (kind ?? 'hero') ? sheet.name : [],
  );

/**
 * An authorized command, with a number on any name in it that is taken. The entry records it so. Were the rules
 * to choose the number, undoing the first Ape would rename the second, and the story would use both names.
 */
export function withFreeNames<Command extends AnyCommand>(game: Game, command: Command): Command {
  const changes = renamingOf(game, command);
  return changes ? { ...command, ...changes } : command;
}

function renamingOf(game: Game, command: AnyCommand): Partial<AnyCommand> | undefined {
  switch (command.type) {
    case 'CreateCharacter': {
      const { sheet, count = 1, firstNumber = 1 } = command;
      const taken = namesOfKind(game, sheet.kind);
      const next = nextNumber(sheet.name, taken);
      if (count > 1) return next > firstNumber ? { firstNumber: next } : undefined;
      if (next === 1) return undefined;
      return { sheet: { ...sheet, name: freeName(withSuffix(sheet.name, ` ${next}`), taken) } };
    }
    case 'UpdateCharacter': {
      const { characterId, sheet } = command;
      const old = characterOf(game, characterId).sheet;
      if (sheet.name === undefined || sheet.name === old.name) return undefined;
      const taken = namesOfKind(game, { ...old, ...sheet }.kind ?? undefined, characterId);
      return { sheet: { ...sheet, name: freeName(sheet.name, taken) } };
    }
    case 'AttemptKiInvention':
    case 'LearnFromTeacher': {
      const taken = characterOf(game, command.characterId).techniques.map(({ name }) => name);
      return command.name === undefined ? undefined : { name: freeName(command.name, taken) };
    }
    case 'DefinePower': {
      const { name, power } = command;
      if (power !== undefined) return undefined;
      const chosen = game.homemade.find((each) => each.name === name)?.id ?? freePowerId(game.homemade, name);
      return chosen === powerIdOf(name) ? undefined : { power: chosen };
    }
    default:
      return undefined;
  }
}
