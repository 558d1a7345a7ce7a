// B9: one character can carry others, as a mount does its rider and a ship those aboard.
import { own } from '../../own.ts';
import type { Character } from './character.ts';
import type { Game } from './game.ts';
import { isObject, kindOf } from './sheet.ts';

type Among = Pick<Game, 'characters'>;

export const carrierOf = ({ characters }: Among, id: string): Character | undefined =>
  own(characters, own(characters, id)?.carrier?.id ?? '');

export const carriedBy = ({ characters }: Among, carrierId: string): Character[] =>
  Object.values(characters).filter(({ carrier }) => carrier?.id === carrierId);

/** Whose token a character is on: that of whoever they are seated on, or else their own. */
export function moverOf({ characters }: Among, id: string): string {
  const carrier = own(characters, id)?.carrier;
  return carrier?.isSeated ? carrier.id : id;
}

/** Whoever carries a character, whoever carries that, and so on. It stops short of a circle, which only a bad import has. */
export function carriersOf(game: Among, id: string): string[] {
  const ids: string[] = [];
  for (let next = carrierOf(game, id); next && !ids.includes(next.id); next = carrierOf(game, next.id))
    ids.push(next.id);
  return ids;
}

/** Everyone who goes where a carrier does, each after their own carrier. */
export function loadOf(game: Among, carrierId: string): Character[] {
  const load = carriedBy(game, carrierId);
  // The list grows as it is read.
  for (const { id } of load) if (id !== carrierId) load.push(...carriedBy(game, id));
  return load;
}

/** Y1: an object of the party's that carries no hero is elsewhere, and so is no part of "everyone". */
export const isLeftBehind = (game: Among, { id, sheet }: Character) =>
  isObject(sheet) &&
  kindOf(sheet) === 'hero' &&
  !loadOf(game, id).some((each) => kindOf(each.sheet) === 'hero');
