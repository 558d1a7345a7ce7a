import { required } from '../../../required.ts';
import { findPower } from '../../content/powers/find-power.ts';
import { actingIn } from '../../model/combat.ts';
import { maintainedBy, type Effect } from '../../model/effect.ts';
import { characterOf, clock, type Game } from '../../model/game.ts';
import { flat, type Roll } from '../../model/roll.ts';
import { planRoll, type Plan, type Play } from '../play/play.ts';
import { actionsLeft } from '../totals/able.ts';
import { ownLinksTo } from '../totals/links.ts';
import { rollOf } from '../totals/make-roll.ts';
import { freeFrom } from './ending.ts';

/** M6: the links that a Mental Contact cast keeps up while it takes the caster's turns. */
function linksKeptByCasting(game: Game, casterId: string): Effect[] {
  const { casting } = characterOf(game, casterId);
  if (!casting || casting.readyAt < clock(game) || !findPower(game.homemade, casting.request.power)?.contact)
    return [];
  return ownLinksTo(game, casterId, casting.request.targets ?? []);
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
  return rollOf(characterOf(game, effect.casterId), {
    kind: 'concentration',
    against: [
      ['base', 10],
      ['ranks', ranks],
    ],
  });
}

export function payFor(play: Play, { id, casterId, powerName }: Effect): void {
  play.emit({ type: 'UpkeepPaid', effectId: id, characterId: casterId, powerName });
}

/** The powers that must lapse, because their caster has no action left to pay for them. */
export function unpayable(game: Game, casterId: string): Effect[] {
  if (!game.combat || actionsLeft(game.combat, characterOf(game, casterId)).length > 0) return [];
  return dueNow(game).filter((effect) => effect.casterId === casterId);
}

/** A fresh save against a power that is on a character, which frees them if it is made. */
export function planResisting(play: Play, characterId: string, effect: Effect, modifier = 0): Plan {
  const { kind, difficulty } = required(effect.save, 'save');
  const save = rollOf(play.character(characterId), {
    kind,
    purpose: 'resist',
    detail: effect.powerName,
    bonus: [['modifier', modifier]],
    against: flat(difficulty),
    sourceId: effect.casterId,
  });
  return planRoll(play, save, ({ success }) => {
    if (!success) return;
    if (effect.recurs === undefined) freeFrom(play, effect, [{ characterId }], 'resisted');
    else play.endConditions(characterId, (each) => each.effectId === effect.id, 'ended');
  });
}
