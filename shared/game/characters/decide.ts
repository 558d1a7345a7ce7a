import { invalid, rule, stale, type Refusal } from '../../engine/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { findPower, unknownPower } from '../core/catalog.ts';
import { isFighting } from '../core/combat.ts';
import type { Condition } from '../core/condition.ts';
import type { Game } from '../core/game.ts';
import { withLevelIn } from '../core/making.ts';
import { allowancesOf, levelOf } from '../core/numbers.ts';
import type { Progress } from '../core/progress.ts';
import { mergeEdit, mergeGains } from '../core/sheet-edits.ts';
import type { Sheet, SheetChanges } from '../core/sheet.ts';
import { MOST_LEVELS } from '../core/terms.ts';
import type { Deciders } from '../core/topic.ts';
import { fitsTrack, UNMARKED } from '../core/tracks.ts';
import { changeSheet } from '../mechanics/change-sheet.ts';
import { endEffect, freeFrom } from '../mechanics/ending.ts';
import { loseCast } from '../mechanics/interrupt.ts';
import { offerPowers, partPowers } from '../mechanics/offers.ts';
import { bringToKnownCharacter, bringToNewCharacter } from './bring.ts';
import type { CharacterCommand } from './commands.ts';
import { planEarnings, planPurchase } from './wealth.ts';

function whyUnknownPower(game: Game, { powers }: SheetChanges): Refusal | undefined {
  const unknown = powers?.find(({ power }) => !findPower(game.homemade, power));
  return unknown && unknownPower(unknown.power);
}

/** A sheet without the home-made powers that its file brings, since those wait for the GM. */
function withoutOffers<Fields extends SheetChanges>(
  game: Game,
  sheet: Fields,
  { homemade }: Progress,
  old?: Sheet,
) {
  if (!sheet.powers || !homemade) return { sheet, offers: [] };
  const { known, offers } = partPowers(game, sheet.powers, homemade, old);
  return { sheet: { ...sheet, powers: known }, offers };
}

/** Numbered minions share a group, and so a turn (T1), unless the sheet names one. */
function copyOf(sheet: Sheet, number: number): Sheet {
  const name = `${sheet.name} ${number}`;
  return sheet.minion ? { group: sheet.name, ...sheet, name } : { ...sheet, name };
}

export const characterDeciders: Deciders<CharacterCommand> = {
  CreateCharacter(play, { sheet: given, count = 1, firstNumber = 1, progress = {} }) {
    const { sheet, offers } = withoutOffers(play.game, given, progress);
    if (Object.keys(play.game.characters).length + count > LIMITS.charactersPerTable) {
      return invalid`A table holds at most ${LIMITS.charactersPerTable} characters. Remove some first.`;
    }
    if (count > 1 && copyOf(sheet, firstNumber + count - 1).name.length > LIMITS.nameLength) {
      return invalid`With its number, that name is longer than ${LIMITS.nameLength} characters.`;
    }
    let refusal = whyUnknownPower(play.game, sheet);
    for (let copy = 0; copy < count && !refusal; copy++) {
      const characterId = `c${play.context.seq}${copy > 0 ? `-${copy + 1}` : ''}`;
      const own = count > 1 ? copyOf(sheet, firstNumber + copy) : sheet;
      play.emit({ type: 'CharacterCreated', characterId, sheet: own, allowances: allowancesOf(sheet) });
      refusal = bringToNewCharacter(play, characterId, progress) ?? offerPowers(play, characterId, offers);
    }
    return refusal;
  },

  UpdateCharacter(play, { characterId, sheet: given, from = {}, progress = {} }) {
    const old = play.character(characterId).sheet;
    const { sheet: changes, offers } = withoutOffers(play.game, mergeEdit(old, from, given), progress, old);
    return (
      whyUnknownPower(play.game, changes) ??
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
    const changes = { ...mergeGains(old, from, chosen), levels: grown.levels, firstRole: grown.firstRole };
    play.emit({ type: 'LevelGained', characterId, role, level });
    return (
      whyUnknownPower(play.game, changes) ??
      changeSheet(play, characterId, changes) ??
      planEarnings(play, characterId)
    );
  },

  Buy: planPurchase,

  RemoveCharacter(play, { characterId }) {
    for (const { id } of Object.values(play.game.characters)) {
      const hangsOnThem = ({ turnOf, versusId, hold, sourceId }: Condition) =>
        [turnOf, versusId, hold && sourceId].includes(characterId);
      if (id !== characterId) play.endConditions(id, hangsOnThem, 'ended');
    }
    for (const effect of Object.values(play.game.effects)) {
      if (effect.casterId === characterId) endEffect(play, effect, 'removed');
      else freeFrom(play, effect, [{ characterId }], 'removed');
    }
    // With no target left, a cast would fall on its own caster.
    for (const { id, casting } of Object.values(play.game.characters)) {
      const [only, ...others] = casting?.request.targets ?? [];
      if (only?.characterId === characterId && others.length === 0) loseCast(play, id, 'targetless');
    }
    if (isFighting(play.game, characterId)) play.emit({ type: 'LeftCombat', characterIds: [characterId] });
    play.emit({ type: 'CharacterRemoved', characterId });
  },

  AdjustCharacter(play, { type, characterId, ...adjustment }) {
    if (Object.keys(adjustment).length === 0) return invalid`Name a track or a pool to set.`;
    if (!fitsTrack({ ...UNMARKED, ...adjustment.damage })) {
      return rule`The damage track has three boxes at level 1, and one at each higher level.`;
    }
    play.emit({ type: 'CharacterAdjusted', characterId, ...adjustment });
  },
};
