import { listedPower } from '../../content/powers/find-power.ts';
import { castBy, includesTarget, targetKey, type Effect, type Target } from '../../model/effect.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { mindOf } from '../../model/sheet.ts';

const linkOf = ({ power }: Effect) => listedPower(power)?.link;

/** P14: the live links that put a caster in contact with a target. A Mind Link counts both ways. */
export function linksBetween(game: Game, casterId: string, target: Target): Effect[] {
  const { characterId } = target;
  const isSentient = characterId !== undefined && mindOf(characterOf(game, characterId).sheet) === 'sentient';
  const theirs = isSentient && characterId !== casterId ? castBy(game, characterId) : [];
  return [
    ...ownLinksTo(game, casterId, [target]),
    ...theirs.filter(
      (link) => linkOf(link)?.mutual && includesTarget(link.targets, { characterId: casterId }),
    ),
  ];
}

/** M3: those that a power reached through a link, and that have none left. */
export function cutOffFrom(game: Game, { casterId, targets }: Effect): Target[] {
  const riding = targets.filter((target) => target.riding);
  if (riding.length === 0) return riding;
  const linked = new Set<string>();
  for (const link of castBy(game, casterId)) {
    if (linkOf(link)) for (const target of link.targets) linked.add(targetKey(target));
  }
  return riding.filter(
    (target) => !linked.has(targetKey(target)) && linksBetween(game, casterId, target).length === 0,
  );
}

/** The caster's own links to any of these targets. */
export const ownLinksTo = (game: Game, casterId: string, targets: readonly Target[]) =>
  castBy(game, casterId).filter(
    (link) => linkOf(link) && targets.some((target) => includesTarget(link.targets, target)),
  );
