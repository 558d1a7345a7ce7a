import { concentrationRoll } from '../characters/checks.ts';
import type { Roll } from '../dice/roll.ts';
import { characterOf, clock, type Game } from '../game.ts';
import { findPower } from '../powers/catalog.ts';
import { actingIn } from '../turns/combat.ts';
import { maintainedBy, type Effect } from './effect.ts';
import { ownLinksTo } from './links.ts';

/** M6: the links that a Mental Contact cast keeps up while it takes the caster's turns. */
function linksKeptByCasting(game: Game, casterId: string): Effect[] {
  const { casting } = characterOf(game, casterId);
  if (!casting || casting.readyAt < clock(game) || !findPower(game.homemade, casting.order.power)?.contact)
    return [];
  return ownLinksTo(game, casterId, casting.order.targets ?? []);
}

/** M5: the Concentration powers that lapse if the turn ends now. */
export function dueNow(game: Game): Effect[] {
  if (!game.combat) return [];
  return actingIn(game.combat).flatMap((casterId) => {
    const kept = linksKeptByCasting(game, casterId);
    return maintainedBy(game, casterId).filter(
      (effect) => effect.upkeep === 'concentration' && !effect.paid && !kept.includes(effect),
    );
  });
}

const linksUnder = (game: Game, { casterId, targets }: Effect) =>
  ownLinksTo(
    game,
    casterId,
    targets.filter((target) => target.riding),
  );

/** M6: all that one payment for this power keeps up. A link shares with one power that rides on it. */
export function sharingUpkeep(game: Game, effect: Effect): Effect[] {
  const rider =
    maintainedBy(game, effect.casterId).find(
      (other) => other.upkeep === 'concentration' && !other.paid && linksUnder(game, other).includes(effect),
    ) ?? effect;
  return [rider, ...linksUnder(game, rider).filter((link) => !link.paid)];
}

/** M5: the roll that makes upkeep a move action. */
export function upkeepRoll(game: Game, effect: Effect): Roll {
  const ranks = Math.max(...sharingUpkeep(game, effect).map((each) => each.ranks));
  return concentrationRoll(characterOf(game, effect.casterId), [
    ['base', 10],
    ['ranks', ranks],
  ]);
}
