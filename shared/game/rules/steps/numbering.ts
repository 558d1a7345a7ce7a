// G7: an NPC's number must not count those whom the players have not seen. So one that has never been seen has a
// number only for now: it gets its own when it is first shown, and gives way to any that is.
import { nameKey, nextNumber, numbered, splitNumber } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import type { Character } from '../../model/character.ts';
import type { CharacterEvent } from '../../model/events/character-events.ts';
import type { Game } from '../../model/game.ts';
import { kindOf, type Sheet } from '../../model/sheet.ts';
import type { Play } from '../play/play.ts';

type Renumbered = OfType<CharacterEvent, 'Renumbered'>;

const isUnseen = ({ sheet, stem }: Character) => stem !== undefined && kindOf(sheet) === 'npc';

const numberOf = ({ sheet: { name }, stem }: Character) => (name === stem ? undefined : splitNumber(name)[1]);

/** The names that a new one of this kind must differ from. Heroes are compared only with heroes. */
export const namesTaken = (
  { characters }: Game,
  kind: Sheet['kind'],
  withUnseen: boolean,
  exceptId?: string,
) =>
  Object.values(characters).flatMap((each) =>
    each.id !== exceptId && kindOf(each.sheet) === (kind ?? 'hero') && (withUnseen || !isUnseen(each))
      ? each.sheet.name
      : [],
  );

/** Gives a free number to each unseen NPC who shares a name with one of these, which may be itself. */
export function makeWayFor(play: Play, ids: readonly string[]): void {
  const npcs = Object.values(play.game.characters).filter(({ sheet }) => kindOf(sheet) === 'npc');
  if (!npcs.some(isUnseen)) return;
  const keys = npcs.map(({ sheet }) => nameKey(sheet.name));
  const wanted = keys.filter((_, index) => ids.includes(npcs[index]?.id ?? ''));
  for (const [index, character] of npcs.entries()) {
    const { id: characterId, stem = '' } = character;
    const key = keys[index] ?? '';
    if (!isUnseen(character) || !wanted.includes(key) || keys.indexOf(key) === keys.lastIndexOf(key))
      continue;
    let number = 2;
    while (keys.includes(nameKey(numbered(stem, number)))) number++;
    keys[index] = nameKey(numbered(stem, number));
    play.emit({ type: 'Renumbered', characterId, was: numberOf(character), number });
  }
}

/**
 * Whether numbers that were given before a correction can stand. Not if another has one now, or if they count
 * namesakes who turn out to have arrived hidden.
 */
export function mayKeep(
  { characters }: Game,
  stem: string,
  names: readonly string[],
  taken: readonly string[],
): boolean {
  const keys = new Set(taken.map(nameKey));
  return (
    !names.some((name) => keys.has(nameKey(name))) &&
    !Object.values(characters).some((each) => each.wasShown && each.stem === stem)
  );
}

/** Numbers those who are seen for the first time, on from any of their name who have been. One alone has no number. */
export function introduce(play: Play, ids: readonly string[], first: readonly Renumbered[] = []): void {
  let waiting = Object.values(play.game.characters).filter(
    ({ id, stem }) => ids.includes(id) && stem !== undefined,
  );
  const shown = waiting.map(({ id }) => id);
  for (let head = waiting[0]; head; head = waiting[0]) {
    const { stem = '', sheet, id } = head;
    const namesakes = waiting.filter((each) => each.stem === stem);
    waiting = waiting.filter((each) => each.stem !== stem);
    const taken = namesTaken(play.game, sheet.kind, false, id);
    const kept = namesakes.flatMap(
      (each) => first.find((was) => was.characterId === each.id && was.isSeen) ?? [],
    );
    const isKept =
      kept.length === namesakes.length &&
      mayKeep(
        play.game,
        stem,
        kept.map(({ number }) => numbered(stem, number)),
        taken,
      );
    const next = nextNumber(stem, taken);
    for (const [index, character] of namesakes.entries()) {
      const fresh = next === 1 && namesakes.length === 1 ? undefined : next + index;
      const number = isKept ? kept[index]?.number : fresh;
      play.emit({
        type: 'Renumbered',
        characterId: character.id,
        was: numberOf(character),
        number,
        isSeen: true,
      });
    }
  }
  makeWayFor(play, shown);
}
