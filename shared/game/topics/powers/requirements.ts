import { idsOf, THE_AREA } from '../../model/targets.ts';
import { invalid, rule, type Refusal } from '../../../engine/index.ts';
import { counted, listed, titled } from '../../../english.ts';
import { LIMITS } from '../../../limits.ts';
import { CASTING_FEATS } from '../../content/feats/casting-feats.ts';
import { hasFeat } from '../../content/feats/find-feat.ts';
import { isBarred } from '../../content/heroes/philosophies.ts';
import { elementsOf, listedPower } from '../../content/powers/find-power.ts';
import { POWERS } from '../../content/powers/power-list.ts';
import type { PowerRules } from '../../content/powers/power-rules.ts';
import type { Character } from '../../model/character.ts';
import type { Target } from '../../model/effect.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { knownPower, levelOf, mindOf } from '../../model/sheet.ts';
import { earlierTries } from '../../model/casting.ts';
import type { Play } from '../../rules/play/play.ts';
import { fallsShortAt, type Cast } from '../../rules/steps/cast.ts';
import { unlessPlayed, whyBeyondBand } from '../../rules/steps/reach.ts';
import { missingPrerequisite } from '../../rules/totals/casting.ts';
import { linksBetween } from '../../rules/totals/links.ts';
import { whyNoSuchSwitch } from '../../rules/totals/make-roll.ts';
import { conditionWith, hasTrait } from '../../rules/totals/modifiers.ts';
import { reachOf } from '../../rules/totals/movement.ts';
import { whyNotAnArea } from './on-map.ts';
import { trapFor } from './barriers.ts';

/** What a cast needs when it begins, and again when it finishes. `force` waives learning and reach. */
export const whyNotCast = (play: Play, cast: Cast): Refusal | undefined =>
  whyMisworded(cast) ??
  whyNotFromItem(cast) ??
  whyNotAnArea(play, cast) ??
  whyNoSuchSwitch(cast.caster, cast.switches, cast.request.switches) ??
  (cast.forced ? undefined : whyUnlearned(play.game, cast)) ??
  whyTooFewRanks(cast) ??
  (cast.forced ? undefined : (whyBeyond(cast) ?? whyTooFar(play, cast))) ??
  whyNoTarget(cast) ??
  whyNoRoom(play.game, cast) ??
  (cast.forced
    ? undefined
    : cast.request.targets?.map((target) => whyOutOfReach(play, cast, target)).find(Boolean));

/** P13: the caster must know the power, what it builds on, and any feat that the cast uses. */
function whyUnlearned(game: Game, { caster, power, request, item }: Cast): Refusal | undefined {
  const { sheet } = caster;
  if (conditionWith(caster, 'no-powers')) return rule`${caster} has been severed from all powers.`;
  if (item) return undefined;
  if (!knownPower(sheet, power.id)) {
    if (!hasTrait(caster, 'any-power') || !listedPower(power.id))
      return rule`${caster} does not know ${power.name}. Add it to the sheet first.`;
    if (isBarred(sheet, power.id))
      return rule`${caster}'s philosophy bars ${power.name}, even to the Talent.`;
  }
  if (power.upkeep === 'concentration' && hasTrait(caster, 'impatient'))
    return rule`${caster} is in no state to concentrate on ${power.name}.`;
  const missing = missingPrerequisite(game.homemade, sheet, power);
  if (missing) return rule`${power.name} needs ${missing}, which ${caster} lacks.`;
  if (request.element && !elementsOf(sheet).includes(request.element)) {
    return rule`${caster} does not know ${titled(request.element)} Shaping. Try ${listed(elementsOf(sheet), 'or')}.`;
  }
  const lacking = [
    power.needsFeat,
    ...CASTING_FEATS.map(({ id, option }) => (request[option] ? id : undefined)),
  ].find((id) => id && !hasFeat(caster, id));
  return lacking === undefined ? undefined : rule`${caster} needs the ${titled(lacking)} feat for that.`;
}

/** Q3: an item's power works as it was made. Only a permanent one can be pushed, and only with Conviction. */
function whyNotFromItem({ caster, power, request, item }: Cast): Refusal | undefined {
  if (request.item === undefined) return undefined;
  if (!item) return rule`${caster} has no item called ${request.item}.`;
  if (item.power !== power.id) return rule`${item.name} does not hold ${power.name}.`;
  const isAltered = CASTING_FEATS.some(({ option }) => option !== 'empower' && request[option]);
  if (isAltered || request.fast || request.time)
    return rule`An item's power cannot be hurried, extended or changed by a feat.`;
  return (request.empower ?? 0) > Number(item.charges === undefined)
    ? rule`Only a permanent item can be empowered, and only once.`
    : undefined;
}

const takersOf = (option: 'element' | 'lethal') =>
  listed(POWERS.flatMap(({ name, options }) => (options?.includes(option) ? name : [])));

const linksTo = (mind?: string) =>
  listed(
    POWERS.flatMap(({ name, link }) => (link && (mind ?? link.mind) === link.mind ? name : [])).reverse(),
    'or',
  );

function whyMisworded({ power, request }: Cast): Refusal | undefined {
  if (request.difficulty !== undefined && power.check === undefined) {
    return rule`${power.name} has no check to name a Difficulty for. A modifier can change its save.`;
  }
  if (request.element && !power.options?.includes('element'))
    return rule`Only ${takersOf('element')} name an element.`;
  if (request.distance !== undefined && !power.range)
    return rule`${power.name} has no range to measure. The GM says what it reaches.`;
  if (request.count && !power.options?.includes('count')) return rule`That cast has no count to give.`;
  if (request.lethal && !power.options?.includes('lethal'))
    return rule`Only ${takersOf('lethal')} can be cast to be lethal.`;
  return undefined;
}

/** P1: at least one rank must be left for the power. */
function whyTooFewRanks({ caster, power, workingRanks, ranksSpent, request }: Cast): Refusal | undefined {
  if (workingRanks >= 1) return undefined;
  const spare = ranksSpent + workingRanks - 1;
  if (spare >= 0)
    return rule`${power.name} needs at least one rank. Put ${spare ? `at most ${counted(spare, 'rank')}` : 'none'} on Resilience.`;
  if (request.fast)
    return rule`A Fast Task costs five ranks, which would leave ${caster} none for ${power.name}. Cast it at its usual speed.`;
  return rule`${caster} has no power ranks to cast ${power.name} with.`;
}

function whyBeyond({ caster, power: { least = {} }, workingRanks }: Cast): Refusal | undefined {
  const { ranks = 0, level = 0 } = least;
  if (workingRanks < ranks)
    return rule`That takes ${ranks} working ranks, and this cast has ${workingRanks}.`;
  return levelOf(caster.sheet) < level
    ? rule`That form is of level ${level}, which is above ${caster}'s.`
    : undefined;
}

/** A2, R1, B5: a power with a range keeps to it, even when it rolls no attack. */
function whyTooFar(play: Play, cast: Cast): Refusal | undefined {
  const { caster, power, targets, workingRanks, request, distance = 0 } = cast;
  const furthest = fallsShortAt(cast);
  if (furthest !== undefined) {
    const refusal = rule`With ${counted(workingRanks, 'rank')}, ${power.name} reaches only ${furthest} ft.`;
    return distance === request.distance ? refusal : unlessPlayed(play, distance, furthest, refusal);
  }
  const reach = reachOf(caster.sheet);
  if ((power.touches ?? power.attack === 'melee') && distance > reach)
    return unlessPlayed(
      play,
      distance,
      reach,
      rule`${power.name} needs a touch, and that is ${distance} ft away.`,
    );
  return power.range && whyBeyondBand(play, caster.id, idsOf(targets), 'long');
}

const whyNoTarget = ({ power, targets, request }: Cast): Refusal | undefined =>
  targets.every((each) => each === THE_AREA) && (power.contact === true || power.link)
    ? rule`${power.name} needs a target${request.at ? ' in the area that it can reach' : ''}.`
    : undefined;

const whyNoRoom = (game: Game, { power }: Cast): Refusal | undefined =>
  (power.upkeep ?? power.lasts) && game.effects.length >= LIMITS.lastingPowersPerTable
    ? invalid`A table holds at most ${LIMITS.lastingPowersPerTable} lasting powers. End some first.`
    : undefined;

/** P14: a power may need a mind to reach, or one of a kind. */
export function whyBeyondMind(power: PowerRules, target: Character): Refusal | undefined {
  const [mind, linkMind] = [mindOf(target.sheet), power.link?.mind];
  if (mind === 'none' && (linkMind ?? power.contact))
    return rule`${target} has no mind for ${power.name} to reach.`;
  return linkMind && mind !== linkMind
    ? rule`${power.name} cannot reach ${target}'s mind. Use ${linksTo(mind)}.`
    : undefined;
}

/** P14, P15: a power may need a mind or a link to reach, and may allow only one try a scene. */
function whyOutOfReach(play: Play, { caster, power, request }: Cast, target: Target): Refusal | undefined {
  const { game } = play;
  const character = target.characterId === undefined ? undefined : characterOf(game, target.characterId);
  const whom = character ?? target.label ?? '';
  // G7: a player finds out what mind an NPC has only by trying.
  const known = character && !play.isSecret(character) ? character : undefined;
  const mind = known && mindOf(known.sheet);
  const beyond = known && whyBeyondMind(power, known);
  if (beyond) return beyond;
  if (
    power.contact &&
    !trapFor(caster, power, request) &&
    linksBetween(game, caster.id, target).length === 0
  ) {
    return rule`${power.name} needs a ${linksTo(mind)} with ${whom} first.`;
  }
  if (power.again === 'no' && earlierTries(game, caster.id, power.id, target) > 0) {
    return rule`${caster} has tried ${power.name} on ${whom}, and cannot again until the next scene.`;
  }
  return undefined;
}
