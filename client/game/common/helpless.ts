import { isDeparted, listedPower, type CharacterView, type WholeView } from '../../../shared/game/client.ts';

/** What keeps a character from doing anything at all, in a word. */
export function whyHelpless(character: CharacterView): string | undefined {
  const { dead, conscious, affectedBy } = character;
  if (dead) return 'Dead';
  if (isDeparted(character)) return 'Gone';
  if (!conscious) return 'Unconscious';
  return affectedBy.some(({ power }) => listedPower(power)?.sleep) ? 'Asleep' : undefined;
}

/** Minions and beasts have little use for Conviction or the Ki workshop. */
export const isMinionOrBeast = ({ sheet: { minion, mind } }: WholeView) =>
  minion === true || mind === 'animal' || mind === 'none';
