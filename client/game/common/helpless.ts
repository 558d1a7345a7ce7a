import { listedPower, type CharacterView, type WholeView } from '../../../shared/game/client.ts';

/** What keeps a character from doing anything at all, in a word. */
export function whyHelpless({ dead, conscious, affectedBy }: CharacterView): string | undefined {
  if (dead) return 'Dead';
  if (!conscious) return 'Unconscious';
  return affectedBy.some(({ power }) => listedPower(power)?.sleep) ? 'Asleep' : undefined;
}

/** Minions and beasts have little use for Conviction or the Ki workshop. */
export const isMinionOrBeast = ({ sheet: { minion, mind } }: WholeView) =>
  minion === true || mind === 'animal' || mind === 'none';
