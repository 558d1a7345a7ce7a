import { invalid, isRefusal, rule, stale, subjectsOf, type Refusal } from '../../../engine/index.ts';
import { freeName } from '../../../names.ts';
import { unknownPower } from '../../content/powers/find-power.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { levelOf, type Progress, type SheetChanges } from '../../model/sheet.ts';
import { MOST_LEVELS } from '../../model/terms.ts';
import { fitsTrack, UNMARKED } from '../../model/tracks.ts';
import type { Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { withLevelIn } from '../../rules/sheets/making.ts';
import { mergeEdit, mergeGains } from '../../rules/sheets/sheet-edits.ts';
import { createCharacters } from '../../rules/steps/arrivals.ts';
import {
  bringToKnownCharacter,
  bringToNewCharacters,
  offerPowers,
  withoutOffers,
} from '../../rules/steps/bring.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { namesTaken } from '../../rules/steps/numbering.ts';
import { powerKnownTo, removeCharacter } from '../../rules/steps/roster.ts';
import type { CharacterCommand } from './commands.ts';
import { planEarnings } from './wealth.ts';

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

/** G7: a secret power is refused just as one that does not exist, unless the character's file brings its own. */
function whyNotKnown(
  play: Play,
  { powers }: SheetChanges,
  { homemade = [] }: Progress = {},
): Refusal | undefined {
  const unknown = powers?.find(
    ({ power }) => !homemade.some(({ id }) => id === power) && !powerKnownTo(play, power),
  );
  return unknown && unknownPower(unknown.power);
}

export const characterDeciders: Deciders<CharacterCommand> = {
  CreateCharacter(play, { sheet: given, count = 1, firstNumber, progress = {} }) {
    const { sheet, offers } = withoutOffers(play.game, given, progress);
    const ids = whyNotKnown(play, given, progress) ?? createCharacters(play, [{ sheet, count, firstNumber }]);
    if (isRefusal(ids)) return ids;
    return bringToNewCharacters(play, ids, progress, offers);
  },

  UpdateCharacter(play, { characterId, sheet: given, from = {}, progress = {} }) {
    const old = play.character(characterId).sheet;
    const merged = mergeEdit(old, from, given);
    const { sheet: changes, offers } = withoutOffers(play.game, merged, progress, old);
    return (
      whyNotKnown(play, merged, progress) ??
      changeSheet(play, characterId, changes) ??
      bringToKnownCharacter(play, characterId, progress) ??
      offerPowers(play, characterId, offers)
    );
  },

  GainLevel(play, { characterId, role, level: meant, sheet: chosen = {}, from = {} }) {
    const old = play.character(characterId).sheet;
    const grown = withLevelIn(old, role);
    const level = levelOf(grown);
    // If a correction has taken an earlier level away, this one is still a level.
    if (meant !== undefined && meant !== level && !play.context.again)
      return stale`${{ id: characterId }} is level ${levelOf(old)} by now.`;
    if ((grown.levels[role] ?? 0) > MOST_LEVELS)
      return rule`No one has more than ${MOST_LEVELS} levels in one role.`;
    const changes = {
      ...mergeGains(old, from, chosen),
      levels: grown.levels,
      firstRole: grown.firstRole,
      ...(grown.ki && { ki: grown.ki }),
    };
    play.emit({ type: 'LevelGained', characterId, role, level });
    return (
      whyNotKnown(play, changes) ?? changeSheet(play, characterId, changes) ?? planEarnings(play, characterId)
    );
  },

  RemoveCharacter(play, command) {
    for (const id of subjectsOf(command)) removeCharacter(play, id);
  },

  AdjustCharacter(play, { type, characterId, ...adjustment }) {
    if (Object.keys(adjustment).length === 0) return invalid`Name a track or a pool to set.`;
    if (!fitsTrack({ ...UNMARKED, ...adjustment.damage })) {
      return rule`The damage track has three boxes at level 1, and one at each higher level.`;
    }
    play.emit({ type: 'CharacterAdjusted', characterId, ...adjustment });
  },
};
