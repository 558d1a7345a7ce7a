import { isObject, isWhole, type CharacterView, type TableView } from '../../../shared/game/client.ts';
import { listedNames, splitNumber } from '../../../shared/names.ts';

/** One character, or several who are shown as one. */
export type Group<Member> = [Member, ...Member[]];

/** Puts those with the same key together, at the place of the first. One with no key stays alone. */
export function gathered<Member>(all: readonly Member[], keyOf: (member: Member) => unknown) {
  const groups = new Map<unknown, Group<Member>>();
  for (const member of all) {
    const key = keyOf(member) ?? member;
    groups.set(key, [...(groups.get(key) ?? []), member]);
  }
  return [...groups.values()];
}

export const idsWhere = ({ characters }: TableView, isMeant: (character: CharacterView) => boolean) =>
  Object.values(characters).flatMap((each) => (isMeant(each) ? each.id : []));

/** One of the heroes, and not a thing of theirs. */
export const isHero = (character: CharacterView) =>
  character.kind === 'hero' && isWhole(character) && !isObject(character.sheet);

/** Part of "everyone": alive, and not a thing of the party's that they have left somewhere. */
export const isPresent = ({ characters }: TableView, character: CharacterView) =>
  !character.dead &&
  (character.kind === 'npc' ||
    isHero(character) ||
    Object.values(characters).some(({ carrier }) => carrier?.id === character.id));

export const charactersIn = ({ characters }: TableView, ids: readonly string[]) =>
  ids.flatMap((id) => characters[id] ?? []);

/** The "Pirate" of "Pirate 3". Players are not told of groups, so they go by this. */
export function stemOf({ kind, name }: CharacterView): string | undefined {
  const [stem, number] = splitNumber(name);
  return kind === 'npc' && number !== undefined ? stem : undefined;
}

/** "Pirate 1 to 6", or "Pirate 1, 2 and 5". */
export function groupName(members: readonly CharacterView[]): string {
  const names = listedNames(members.map(({ name }) => name));
  const [stem, ...others] = new Set(members.map(stemOf));
  return stem === undefined || others.length > 0 ? names : `${stem} ${names.split(`${stem} `).join('')}`;
}

export const countUp = (members: readonly CharacterView[]) =>
  `${members.filter(({ conscious }) => conscious).length} up`;
