import { mindOf } from '../characters/numbers.ts';
import { characterOf, type Game } from '../game.ts';
import { includesTarget, type Effect, type Target } from './effect.ts';

/** P14: the kind of mind that each link works on. */
export const LINK_MINDS = new Map([
  ['mind-link', 'sentient'],
  ['beast-link', 'animal'],
]);

/** P14: the live links that put a caster in contact with a target. A Mind Link counts both ways. */
export function linksBetween(game: Game, casterId: string, target: Target): Effect[] {
  const { characterId } = target;
  const isSentient = characterId !== undefined && mindOf(characterOf(game, characterId).sheet) === 'sentient';
  return Object.values(game.effects).filter(({ power, casterId: linkerId, targets }) =>
    linkerId === casterId
      ? LINK_MINDS.has(power) && includesTarget(targets, target)
      : power === 'mind-link' &&
        isSentient &&
        linkerId === characterId &&
        includesTarget(targets, { characterId: casterId }),
  );
}

/** The caster's own links to any of these targets. */
export const ownLinksTo = (game: Game, casterId: string, targets: readonly Target[]) =>
  Object.values(game.effects).filter(
    (link) =>
      link.casterId === casterId &&
      LINK_MINDS.has(link.power) &&
      targets.some((target) => includesTarget(link.targets, target)),
  );
