import type { CharacterView } from '../../../shared/game/client.ts';
import { memoized } from '../../../shared/memoized.ts';
import { splitNumber } from '../../../shared/names.ts';
import type { Cast } from '../../table/index.ts';

/** Far apart in hue, and each dark enough to carry white letters. */
const COLOURS = ['#1c5890', '#a3351c', '#28622f', '#6b3a94', '#8a5a00', '#0d6b6e', '#a1245f', '#3f4652'];
const PATTERNS = ['pale', 'bend', 'chief', 'quarters', 'chevron'];

type Named = Pick<CharacterView, 'id' | 'name'>;

const hash = (text: string) =>
  Array.from(text).reduce((sum, sign) => (sum * 31 + (sign.codePointAt(0) ?? 0)) % 9973, 0);

/** Each hero, oldest first, takes the first free colour from where their id points. So a newcomer changes no one's. */
const slotsOf = memoized((characters: Cast) => {
  const slots = new Map<string, number>();
  const taken = new Set<number>();
  for (const hero of Object.values(characters).filter(({ kind }) => kind === 'hero')) {
    const round = COLOURS.length * Math.floor(taken.size / COLOURS.length);
    let colour = hash(hero.id) % COLOURS.length;
    while (taken.has(round + colour)) colour = (colour + 1) % COLOURS.length;
    slots.set(hero.id, round + colour);
    taken.add(round + colour);
  }
  return slots;
});

/** "Red Marlin" as RM, and "Pirate 3" as P3. */
function lettersOf(name: string): string {
  const [stem, number] = splitNumber(name);
  const initials = (stem.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu) ?? [stem]).map(
    (word) => Array.from(word)[0] ?? '',
  );
  return (
    number === undefined ? initials.slice(0, 2).join('') : `${initials[0] ?? ''}${number % 100}`
  ).toUpperCase();
}

/** What stands for a character who has no portrait. No two heroes' are alike, and NPCs of one name share theirs. */
export function emblemOf({ id, name }: Named, characters: Cast) {
  const slot = slotsOf(characters).get(id);
  const index = slot ?? hash(splitNumber(name)[0]);
  return {
    colour: COLOURS[index % COLOURS.length],
    pattern: PATTERNS[index % PATTERNS.length],
    letters: lettersOf(name),
    isHero: slot !== undefined,
  };
}
