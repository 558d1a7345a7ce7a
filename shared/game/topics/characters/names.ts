import { freeName } from '../../../names.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { namesTaken } from '../../rules/steps/numbering.ts';
import type { CharacterCommand } from './commands.ts';

/**
 * An edit, with a number on a new name that is taken. Its entry records it so. Were the decider to choose
 * the number, undoing the first Ape would rename the second.
 */
export function withFreeName(game: Game, command: CharacterCommand): CharacterCommand {
  if (command.type !== 'UpdateCharacter') return command;
  const { characterId, sheet } = command;
  const old = characterOf(game, characterId).sheet;
  if (sheet.name === undefined || sheet.name === old.name) return command;
  const taken = namesTaken(game, { ...old, ...sheet }.kind ?? undefined, false, characterId);
  return { ...command, sheet: { ...sheet, name: freeName(sheet.name, taken) } };
}
