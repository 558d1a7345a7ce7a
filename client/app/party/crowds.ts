import type { CharacterView } from '../../connection/index.ts';
import { gathered, stemOf, type Group } from '../../game/common/grouping.ts';

/** This many with one name, and a number each, share a tile. */
const FEWEST_TO_FOLD = 3;

/** NPCs of one side who differ only in their numbers go together, and everyone else alone. */
export const crowdsOf = (characters: readonly CharacterView[]) =>
  gathered(characters, (each) => stemOf(each) && [stemOf(each), each.side].join()).flatMap(
    (crowd): Group<CharacterView>[] => (crowd.length < FEWEST_TO_FOLD ? crowd.map((one) => [one]) : [crowd]),
  );
