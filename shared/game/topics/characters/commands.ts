import { z } from 'zod';
import {
  aboutOneOrMore,
  characterRef,
  forbidden,
  subjectsOf,
  tagged,
  whole,
  type PlayerRights,
} from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { valuableGained } from '../../content/gear/ware-list.ts';
import { isFighting } from '../../model/combat.ts';
import { characterOf } from '../../model/game.ts';
import { stored } from '../../model/stored.ts';
import { HERO_ROLES } from '../../model/terms.ts';
import { progress, sheet, sheetChanges } from '../../rules/input/sheet-schema.ts';
import type { Senders } from '../../rules/play/topic.ts';
import { isJottingOnly, mergeEdit } from '../../rules/sheets/sheet-edits.ts';

const levelChoices = sheetChanges.pick({
  abilities: true,
  skills: true,
  concentrationRanks: true,
  feats: true,
  powers: true,
  goodSave: true,
  trade: true,
  wealth: true,
});

export const characterCommands = [
  tagged('CreateCharacter', {
    sheet,
    count: whole(1, LIMITS.copiesPerCommand).optional(),
    firstNumber: whole(1, 100_000).optional(),
    progress: progress.optional(),
  }).describe(
    "Makes a character. A player's is their own hero. The GM may give `count` for copies, which are numbered on from any of that name, or from `firstNumber` if that is higher.",
  ),
  tagged('UpdateCharacter', {
    characterId: characterRef,
    sheet: sheetChanges,
    from: sheetChanges.optional(),
    progress: progress.optional(),
  }).describe(
    "Replaces the given fields of a sheet. A null puts a field back to its default. If `from` gives a field as you last saw it, only the parts that you changed are replaced, and someone else's edit stays.",
  ),
  tagged('GainLevel', {
    characterId: characterRef,
    role: z.enum(HERO_ROLES),
    level: whole(2, 250).optional(),
    sheet: levelChoices.optional(),
    from: levelChoices.optional(),
  }).describe(
    'Adds a level in a role, with the choices in `sheet`, and rolls the trade skill for Wealth. If `level` is not the one that this would reach, it is `stale`.',
  ),
  aboutOneOrMore('RemoveCharacter', {}).describe(
    'Takes characters out of the game, with their powers. A player can remove a hero of their own making, outside a fight, if the sheets are not locked.',
  ),
  tagged('AdjustCharacter', { characterId: characterRef, ...stored.adjustment.shape }).describe(
    'Sets a track or a pool outright. `damage` is the whole track, as counts of marks.',
  ),
] as const;

export type CharacterCommand = z.infer<(typeof characterCommands)[number]>;

const NPCS_ARE_THE_GMS = forbidden`Only the GM makes NPCs.`;

const whyLocked = ({ lockedSheets }: PlayerRights) =>
  lockedSheets ? forbidden`The GM has locked the sheets. Ask them to make the change.` : undefined;

export const characterSenders: Senders<CharacterCommand> = {
  CreateCharacter: {
    who: 'player',
    unless({ sheet, count = 1 }, player) {
      if (sheet.kind === 'npc') return NPCS_ARE_THE_GMS;
      if (player.lockedSheets && player.hasHero())
        return forbidden`The GM has locked the sheets. Ask them to make you another hero.`;
      return count > 1 ? forbidden`Only the GM makes several characters at once.` : undefined;
    },
  },
  UpdateCharacter: {
    who: 'owner',
    unless({ characterId, sheet, from = {}, progress }, player, game) {
      if (sheet.kind === 'npc') return NPCS_ARE_THE_GMS;
      if (progress ?? !isJottingOnly(sheet)) return whyLocked(player);
      if (!player.lockedSheets || !sheet.gear) return undefined;
      const now = characterOf(game, characterId).sheet;
      const ware = valuableGained(now.gear ?? [], mergeEdit(now, from, sheet).gear ?? []);
      return (
        ware && forbidden`The GM has locked the sheets, and ${ware.name} has a price. Buy it in the shop.`
      );
    },
  },
  GainLevel: { who: 'owner', unless: (_command, player) => whyLocked(player) },
  RemoveCharacter: {
    who: 'owner',
    unless(command, player, game) {
      if (!subjectsOf(command).every((id) => player.made(id)))
        return forbidden`You can remove only a hero that you made. Ask the GM.`;
      return subjectsOf(command).some((id) => isFighting(game, id))
        ? forbidden`In a fight, only the GM removes a hero.`
        : whyLocked(player);
    },
  },
};
