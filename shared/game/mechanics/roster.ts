import { invalid, type Refusal } from '../../engine/refusal.ts';
import { LIMITS } from '../../limits.ts';
import type { OfType } from '../../unions.ts';
import type { CharacterEvent } from '../characters/events.ts';
import { findPower, unknownPower } from '../core/catalog.ts';
import { isFighting } from '../core/combat.ts';
import type { Condition } from '../core/condition.ts';
import type { Copies, Game } from '../core/game.ts';
import { allowancesOf } from '../core/numbers.ts';
import type { Play } from '../core/play.ts';
import type { Sheet, SheetChanges } from '../core/sheet.ts';
import { endEffect, freeFrom } from './ending.ts';
import { loseCast } from './interrupt.ts';

export function whyUnknownPower(game: Game, { powers }: SheetChanges): Refusal | undefined {
  const unknown = powers?.find(({ power }) => !findPower(game.homemade, power));
  return unknown && unknownPower(unknown.power);
}

/** Numbered minions share a group, and so a turn (T1), unless the sheet names one. */
function copyOf(sheet: Sheet, number: number): Sheet {
  const name = `${sheet.name} ${number}`;
  return sheet.minion ? { group: sheet.name, ...sheet, name } : { ...sheet, name };
}

export const roomForCharacters = ({ characters }: Game) =>
  LIMITS.charactersPerTable - Object.keys(characters).length;

export const whyNoRoomFor = (game: Game, count: number): Refusal | undefined =>
  count > roomForCharacters(game)
    ? invalid`A table holds at most ${LIMITS.charactersPerTable} characters. Remove some first.`
    : undefined;

type Arrival = Pick<OfType<CharacterEvent, 'CharacterCreated'>, 'inSight' | 'sourceId'>;

/** Makes characters from a sheet, and gives their ids. Several are numbered, and so is one that is not the first. */
export function createCopies(
  play: Play,
  { sheet, count }: Copies,
  firstNumber: number,
  arrival?: Arrival,
): string[] | Refusal {
  const isNumbered = count > 1 || (arrival !== undefined && firstNumber > 1);
  const refusal = whyNoRoomFor(play.game, count) ?? whyUnknownPower(play.game, sheet);
  if (refusal) return refusal;
  if (isNumbered && copyOf(sheet, firstNumber + count - 1).name.length > LIMITS.nameLength)
    return invalid`With its number, that name is longer than ${LIMITS.nameLength} characters.`;
  const earlier = play.events.filter(({ type }) => type === 'CharacterCreated').length;
  return Array.from({ length: count }, (_, copy) => {
    const characterId = `c${play.context.seq}${earlier + copy > 0 ? `-${earlier + copy + 1}` : ''}`;
    const own = isNumbered ? copyOf(sheet, firstNumber + copy) : sheet;
    play.emit({
      type: 'CharacterCreated',
      characterId,
      sheet: own,
      allowances: allowancesOf(sheet),
      ...arrival,
    });
    return characterId;
  });
}

/** Takes a character out of the game, with all that hangs on them. */
export function removeCharacter(play: Play, characterId: string): void {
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
}
