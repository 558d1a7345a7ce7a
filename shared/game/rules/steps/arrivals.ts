import { invalid, type Refusal } from '../../../engine/index.ts';
import { sameJson } from '../../../json.ts';
import { LIMITS } from '../../../limits.ts';
import { freeName, nextNumber, numbered, splitNumber } from '../../../names.ts';
import { own } from '../../../own.ts';
import type { OfType } from '../../../unions.ts';
import type { CharacterEvent } from '../../model/events/character-events.ts';
import type { Copies } from '../../model/game.ts';
import { allowancesOf, kindOf, type Sheet } from '../../model/sheet.ts';
import type { Play } from '../play/play.ts';
import { makeWayFor, mayKeep, namesTaken } from './numbering.ts';
import { roomForCharacters, whyUnknownPower } from './roster.ts';

type Created = OfType<CharacterEvent, 'CharacterCreated'>;
type Arrival = Pick<Created, 'inSight' | 'sourceId'>;

export interface Batch extends Copies {
  /** The least number that the first may have. */
  firstNumber?: number;
  /** The names to number on from, if not those of everyone of their kind. */
  among?: string[];
}

const hasStem = ({ sheet, stem }: Created, { name }: Sheet) =>
  [stem, sheet.name, splitNumber(sheet.name)[0]].includes(name);

const isSameBut = (one: Sheet, other: Sheet) =>
  sameJson({ ...one, name: '', group: '' }, { ...other, name: '', group: '' });

/**
 * For an entry that is decided again: whom each copy was before, since later commands name them. The most alike are
 * paired first, so that adding a sheet or taking one out changes nothing for the rest.
 */
function earlierSelves(play: Play, batches: readonly Batch[]): Created[][] {
  const selves = batches.map((): Created[] => []);
  const paired = new Set<string>();
  const earlier = play
    .earlier('CharacterCreated')
    .filter(({ characterId }) => !own(play.game.characters, characterId));
  for (const isAlike of [
    (was: Created, sheet: Sheet) => hasStem(was, sheet) && isSameBut(was.sheet, sheet),
    hasStem,
    (was: Created, sheet: Sheet) => isSameBut(was.sheet, sheet),
    () => true,
  ]) {
    for (const [index, { sheet, count }] of batches.entries()) {
      for (const was of earlier) {
        if (selves[index]?.length === count || paired.has(was.characterId) || !isAlike(was, sheet)) continue;
        selves[index]?.push(was);
        paired.add(was.characterId);
      }
    }
  }
  return selves;
}

/** The first copy keeps the number that it had, if it can, or undoing last week's pirates would renumber these. */
function numberKept(
  play: Play,
  id: string | undefined,
  { sheet, count }: Batch,
  arrival: Arrival,
  taken: string[],
) {
  return play
    .earlier('CharacterCreated')
    .toReversed()
    .filter((was) => was.characterId === id && hasStem(was, sheet))
    .filter((was) => kindOf(was.sheet) === kindOf(sheet) && !was.inSight === !arrival.inSight)
    .map((was) => (was.sheet.name === sheet.name ? 1 : (splitNumber(was.sheet.name)[1] ?? 1)))
    .find((first) => mayKeep(play.game, sheet.name, namesOf(sheet, count, first), taken));
}

const namesOf = ({ name }: Sheet, count: number, first: number) =>
  Array.from({ length: count }, (_, copy) =>
    numbered(name, count > 1 || first > 1 ? first + copy : undefined),
  );

/** In format 2 a hidden NPC had its number from the start, and its reveal does not give it one. */
const isNumberedForGood = ({ sheet, stem, inSight }: Created) =>
  kindOf(sheet) === 'npc' && !inSight && stem === undefined;

/** G7: an NPC's id must not tell how many came with it. */
function newId(play: Play, sheet: Sheet, made: readonly string[], reserved: readonly string[]): string {
  const isFree = (id: string) => !own(play.game.characters, id) && !reserved.includes(id);
  const plain = `c${play.context.seq}`;
  if (kindOf(sheet) === 'hero' && isFree(plain)) return plain;
  for (let attempt = made.length; ; attempt++) {
    const id = play.unguessableId('c', String(attempt));
    if (isFree(id)) return id;
  }
}

/** Makes characters from sheets, and gives their ids. Several of a kind are numbered, and so is one whose name is taken. */
export function createCharacters(
  play: Play,
  batches: readonly Batch[],
  arrival: Arrival = {},
): string[] | Refusal {
  if (batches.reduce((total, { count }) => total + count, 0) > roomForCharacters(play))
    return play.context.byPlayer
      ? invalid`This table has no room for another hero. The GM can remove some characters.`
      : invalid`A table holds at most ${LIMITS.charactersPerTable} characters. Remove some first.`;
  const unknown = batches.map(({ sheet }) => whyUnknownPower(play.game, sheet)).find(Boolean);
  if (unknown) return unknown;
  const isShown = arrival.inSight && !play.isHidden(arrival.sourceId ?? '');
  const selves = earlierSelves(play, batches);
  const reserved = selves.flat().map(({ characterId }) => characterId);
  const made: string[] = [];

  for (const [index, copies] of batches.entries()) {
    const { sheet, count, firstNumber = 1, among } = copies;
    const earlier = selves[index] ?? [];
    const isUnseen = kindOf(sheet) === 'npc' && !isShown;
    const taken = among ?? namesTaken(play.game, sheet.kind, isUnseen);
    const kept = numberKept(play, earlier[0]?.characterId, copies, arrival, taken);
    const first = Math.max(firstNumber, kept ?? nextNumber(sheet.name, taken));
    if (count > 1 && `${sheet.name} ${first + count - 1}`.length > LIMITS.nameLength)
      return invalid`With its number, that name is longer than ${LIMITS.nameLength} characters.`;
    let batch: string | undefined;
    for (const [copy, name] of namesOf(sheet, count, first).entries()) {
      const characterId = earlier[copy]?.characterId ?? newId(play, sheet, made, reserved);
      const was = play.earlier('CharacterCreated').filter((each) => each.characterId === characterId);
      if (count > 1 && sheet.minion) batch ??= characterId;
      play.emit({
        type: 'CharacterCreated',
        characterId,
        // A name that is cut short for its number may be taken all the same.
        sheet: { ...sheet, name: count === 1 && kept === undefined ? freeName(name, taken) : name },
        allowances: allowancesOf(sheet),
        stem: isUnseen && !was.some(isNumberedForGood) ? sheet.name : undefined,
        wasShown: (isUnseen && !arrival.inSight && was.some(({ inSight }) => inSight)) || undefined,
        batch,
        ...arrival,
      });
      made.push(characterId);
    }
  }
  makeWayFor(play, made);
  return made;
}
