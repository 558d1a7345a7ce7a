import { counted, listed, titled } from '../../english.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { hasFeat, knownPower, mindOf } from '../characters/numbers.ts';
import type { AdeptFeat } from '../characters/terms.ts';
import { characterOf, type Game } from '../game.ts';
import { invalid, rule, type Verdict } from '../refusal.ts';
import type { Target } from '../upkeep/effect.ts';
import { LINK_MINDS, linksBetween } from '../upkeep/links.ts';
import type { Cast } from './cast.ts';
import { elementsOf, missingPrerequisite } from './catalog.ts';
import { earlierTries } from './tries.ts';

/** What a cast needs when it begins, and again when it finishes. `force` waives learning and reach. */
export const whyNotCast = (game: Game, cast: Cast): Verdict =>
  whyMisworded(cast) ??
  (cast.forced ? undefined : whyUnlearned(game, cast)) ??
  whyTooFewRanks(cast) ??
  whyNoTarget(cast) ??
  whyNoRoom(game, cast) ??
  (cast.forced ? undefined : firstOf(cast.targets, (target) => whyOutOfReach(game, cast, target)));

function firstOf<Item>(items: readonly Item[], check: (item: Item) => Verdict): Verdict {
  for (const item of items) {
    const refusal = check(item);
    if (refusal) return refusal;
  }
  return undefined;
}

/** P9, P13, N3 */
function whyUnlearned(game: Game, { caster, power, order }: Cast): Verdict {
  const { sheet } = caster;
  if (!knownPower(sheet, power.id))
    return rule`${caster} does not know ${power.name}. Add it to the sheet first.`;
  const missing = missingPrerequisite(game.homemade, sheet, power);
  if (missing) return rule`${power.name} needs ${missing}, which ${caster} lacks.`;
  if (order.element && !elementsOf(sheet).includes(order.element)) {
    return rule`${caster} does not know ${titled(order.element)} Shaping. Try ${listed(elementsOf(sheet), 'or')}.`;
  }
  const whyNoFeat = (feat: AdeptFeat, used?: boolean | number) =>
    used && !hasFeat(sheet, feat) ? rule`${caster} needs the ${titled(feat)} feat for that.` : undefined;
  return (
    whyNoFeat('widen-power', order.widen) ??
    whyNoFeat('empower', order.empower) ??
    whyNoFeat('quicken', order.quicken) ??
    whyNoFeat('subtle', order.subtle)
  );
}

function whyMisworded({ power, order }: Cast): Verdict {
  if (order.difficulty !== undefined && power.check === undefined) {
    return rule`${power.name} has no check to name a Difficulty for. A modifier can change its save.`;
  }
  if (order.element && power.id !== 'elemental-blast') return rule`Only Elemental Blast names an element.`;
  if (order.lethal && power.id !== 'pressure-points')
    return rule`Only Pressure Points can be cast to be lethal.`;
  return undefined;
}

/** P1 */
function whyTooFewRanks({ caster, power, workingRanks, ranksSpent, order }: Cast): Verdict {
  if (workingRanks >= 1) return undefined;
  const spare = ranksSpent + workingRanks - 1;
  if (spare >= 0)
    return rule`${power.name} needs at least one rank. Put ${spare ? `at most ${counted(spare, 'rank')}` : 'none'} on Resilience.`;
  if (order.fast)
    return rule`A Fast Task costs five ranks, which would leave ${caster} none for ${power.name}. Cast it at its usual speed.`;
  return rule`${caster} has no power ranks to cast ${power.name} with.`;
}

const whyNoTarget = ({ power, targets }: Cast): Verdict =>
  targets.length === 0 && (power.contact === true || LINK_MINDS.has(power.id))
    ? rule`${power.name} needs a target.`
    : undefined;

const whyNoRoom = (game: Game, { power }: Cast): Verdict =>
  (power.upkeep ?? power.lasts) && Object.keys(game.effects).length >= LIMITS.lastingPowersPerTable
    ? invalid`A table holds at most ${LIMITS.lastingPowersPerTable} lasting powers. End some first.`
    : undefined;

/** P14, P15 */
function whyOutOfReach(game: Game, { caster, power }: Cast, target: Target): Verdict {
  const character = target.characterId === undefined ? undefined : characterOf(game, target.characterId);
  const whom = character ?? target.label ?? '';
  const mind = character && mindOf(character.sheet);
  const linkMind = LINK_MINDS.get(power.id);
  const fitting = mind ? (mind === 'animal' ? 'Beast Link' : 'Mind Link') : 'Mind Link or Beast Link';

  if (mind === 'none' && (linkMind ?? power.contact))
    return rule`${whom} has no mind for ${power.name} to reach.`;
  if (mind && linkMind && mind !== linkMind)
    return rule`${power.name} cannot reach ${whom}'s mind. Use ${fitting}.`;
  if (power.contact && linksBetween(game, caster.id, target).length === 0) {
    return rule`${power.name} needs a ${fitting} with ${whom} first.`;
  }
  if (power.again === 'no' && earlierTries(game, caster.id, power.id, target) > 0) {
    return rule`${caster} has tried ${power.name} on ${whom}, and cannot again until the next scene.`;
  }
  return undefined;
}
