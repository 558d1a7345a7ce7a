import { LIMITS } from '../../protocol/limits.ts';
import { fitsTrack, UNMARKED } from '../damage/tracks.ts';
import type { Deciders } from '../decide.ts';
import type { Game } from '../game.ts';
import { subjectsOf } from '../mentions.ts';
import { findPower, unknownPower } from '../powers/catalog.ts';
import { loseCast } from '../powers/interrupt.ts';
import { invalid, rule, type Verdict } from '../refusal.ts';
import { sameJson } from '../../json.ts';
import { isFighting } from '../turns/combat.ts';
import { endEffect, freeFrom } from '../upkeep/ending.ts';
import { askedRoll } from './checks.ts';
import type { CharacterCommand } from './commands.ts';
import type { Sheet, SheetChanges } from './sheet.ts';

function whyUnknownPower(game: Game, { powers }: SheetChanges): Verdict {
  const unknown = powers?.find(({ power }) => !findPower(game.homemade, power));
  return unknown && unknownPower(unknown.power);
}

/** Numbered minions share a group, and so a turn (T1), unless the sheet names one. */
function copyOf(sheet: Sheet, number: number): Sheet {
  const name = `${sheet.name} ${number}`;
  return sheet.minion ? { group: sheet.name, ...sheet, name } : { ...sheet, name };
}

export const characterDeciders: Deciders<CharacterCommand> = {
  CreateCharacter(play, { sheet, count = 1 }) {
    if (Object.keys(play.game.characters).length + count > LIMITS.charactersPerTable) {
      return invalid`A table holds at most ${LIMITS.charactersPerTable} characters. Remove some first.`;
    }
    if (count > 1 && copyOf(sheet, count).name.length > LIMITS.nameLength) {
      return invalid`With its number, that name is longer than ${LIMITS.nameLength} characters.`;
    }
    const refusal = whyUnknownPower(play.game, sheet);
    if (refusal) return refusal;
    for (let number = 1; number <= count; number++) {
      const characterId = `c${play.circumstances.seq}${number > 1 ? `-${number}` : ''}`;
      play.emit({ type: 'CharacterCreated', characterId, sheet: count > 1 ? copyOf(sheet, number) : sheet });
    }
  },

  UpdateCharacter(play, { characterId, sheet: changes }) {
    const refusal = whyUnknownPower(play.game, changes);
    if (refusal) return refusal;
    const { sheet } = play.character(characterId);
    const fields = (Object.keys(changes) as (keyof Sheet)[]).filter(
      (field) => !sameJson(sheet[field] ?? null, changes[field]),
    );
    const values = (source: SheetChanges) =>
      Object.fromEntries(fields.map((field) => [field, source[field] ?? null]));
    play.emit({ type: 'SheetChanged', characterId, from: values(sheet), to: values(changes) });
  },

  RemoveCharacter(play, { characterId }) {
    for (const effect of Object.values(play.game.effects)) {
      if (effect.casterId === characterId) endEffect(play, effect, 'removed');
      else freeFrom(play, effect, [{ characterId }], 'removed');
    }
    // With no target left, a cast would fall on its own caster.
    for (const { id, casting } of Object.values(play.game.characters)) {
      const [only, ...others] = casting?.order.targets ?? [];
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

  RollCheck(play, command) {
    play.roll(askedRoll(play.character(command.characterId), command));
  },

  CallForCheck(play, command) {
    for (const id of subjectsOf(command)) play.roll(askedRoll(play.character(id), command));
  },
};
