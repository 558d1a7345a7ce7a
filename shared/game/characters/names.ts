import { freeName, nextNumber, withSuffix } from '../../names.ts';
import { characterOf, type Game } from '../core/game.ts';
import { kindOf } from '../core/numbers.ts';
import type { Sheet } from '../core/sheet.ts';
import type { CharacterCommand } from './commands.ts';

/** Heroes are compared only with heroes, or a player could find a hidden NPC by trying names. */
const namesOfKind = (game: Game, kind: Sheet['kind'], exceptId?: string) =>
  Object.values(game.characters).flatMap(({ id, sheet }) =>
    id !== exceptId && kindOf(sheet) === (kind ?? 'hero') ? sheet.name : [],
  );

/**
 * The command, with a number on a name that is taken. Its entry records it so. Were the decider to choose
 * the number, undoing the first Ape would rename the second.
 */
export function withFreeName(game: Game, command: CharacterCommand): CharacterCommand {
  if (command.type === 'CreateCharacter') {
    const { sheet, count = 1, firstNumber = 1 } = command;
    const taken = namesOfKind(game, sheet.kind);
    const next = nextNumber(sheet.name, taken);
    if (count > 1) return next > firstNumber ? { ...command, firstNumber: next } : command;
    const name = next === 1 ? sheet.name : freeName(withSuffix(sheet.name, ` ${next}`), taken);
    return { ...command, sheet: { ...sheet, name } };
  }
  if (command.type !== 'UpdateCharacter') return command;
  const { characterId, sheet } = command;
  const old = characterOf(game, characterId).sheet;
  if (sheet.name === undefined || sheet.name === old.name) return command;
  const taken = namesOfKind(game, { ...old, ...sheet }.kind ?? undefined, characterId);
  return { ...command, sheet: { ...sheet, name: freeName(sheet.name, taken) } };
}
