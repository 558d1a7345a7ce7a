import { required } from '../../../required.ts';
import type { Switch } from '../../content/conditions/grants.ts';
import { extraRankParts, featsUsedIn } from '../../content/feats/casting-feats.ts';
import { itemNamed, itemRankPart } from '../../content/gear/supernatural.ts';
import { findPower, powerAsCast } from '../../content/powers/find-power.ts';
import type { PowerRules } from '../../content/powers/power-rules.ts';
import { earlierTries, type Casting, type CastRequest, type CastTarget } from '../../model/casting.ts';
import { usualSplitOf, type Character } from '../../model/character.ts';
import type { Roller } from '../../model/condition.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { parts, sum, type Part, type Roll } from '../../model/roll.ts';
import type { SupernaturalItem } from '../../model/sheet.ts';
import type { Tag } from '../../model/tags.ts';
import { THE_AREA } from '../../model/targets.ts';
import { rankParts, spentRanksPart } from '../totals/casting.ts';
import { chosenSwitches, rollOf } from '../totals/make-roll.ts';
import { furthestOf, strikeTags, type Range, type Strike } from '../totals/strikes.ts';
import { extraTargets } from '../totals/timing.ts';

/** A cast's numbers. Previews and resolution both read them from here, and from the rolls below. */
export interface Cast extends Casting {
  caster: Character;
  power: PowerRules;
  /** Q3: what it is cast from, in place of the caster's own ranks. */
  item?: SupernaturalItem;
  targets: CastTarget[];
  /** How far it must carry in feet, if that is known. */
  distance?: number;
  fatiguing: boolean;
  ranksSpent: number;
  /** How the working ranks add up. */
  ranks: Part[];
  workingRanks: number;
  /** A shield has turned it back on its first caster, whose own shield does not meet it. */
  isReflected?: boolean;
  switches: Switch[];
}

/** P1: the ranks that a power works with. */
export function workingRankParts(caster: Roller, request: CastRequest, ranksSpent: number): Part[] {
  const item = itemNamed(caster.sheet, request.item);
  if (item) return [itemRankPart(caster.sheet, item)];
  return parts(
    ...rankParts(caster, request.power),
    ...extraRankParts(request),
    ['spent-on-resilience', -ranksSpent],
    ['fast-task', request.fast ? -5 : 0],
  );
}

/** How a power that must hit first is aimed. */
export const strikeOfPower = ({ id, attack }: PowerRules): Strike | undefined =>
  attack && { reach: attack, names: [id] };

/** A2: how far a power reaches with these working ranks, if its row says. */
export const rangeOfPower = ({ range }: PowerRules, ranks: number): Range | undefined =>
  range && { feet: range.feet * ranks, increments: range.increments };

/** The furthest that a cast reaches, if its target is further off than that. */
export function fallsShortAt({ power, workingRanks, distance = 0 }: Cast): number | undefined {
  const range = rangeOfPower(power, workingRanks);
  return range && distance > furthestOf(range) ? furthestOf(range) : undefined;
}

/** The tags of all that a cast may roll, by which its circumstances are offered. */
export function castTags(caster: Roller, power: PowerRules): Tag[] {
  const strike = strikeOfPower(power);
  return [
    'power',
    'resilience',
    ...(strike ? strikeTags(caster, strike).filter((tag) => tag !== 'may-finesse') : []),
  ];
}

export function castOf(
  game: Game,
  casterId: string,
  { request, timing, forced, isCapped }: Casting,
  targets = request.targets ?? [],
): Cast {
  const caster = characterOf(game, casterId);
  const power = powerAsCast(required(findPower(game.homemade, request.power), 'such power'), request);
  const tiringRetry =
    power.again === 'fatiguing' &&
    !forced &&
    targets.some((each) => each !== THE_AREA && earlierTries(game, casterId, power.id, each) > 0);
  const item = itemNamed(caster.sheet, request.item);
  const fatiguing = !item && (power.fatiguing === true || extraRankParts(request).length > 0 || tiringRetry);
  const ranksSpent = fatiguing ? (request.ranksOnResilience ?? usualSplitOf(caster)) : 0;
  const ranks = workingRankParts(caster, request, ranksSpent);
  return {
    request,
    timing,
    forced,
    isCapped,
    caster,
    power,
    item,
    targets,
    distance: request.distance,
    fatiguing,
    ranksSpent,
    ranks,
    workingRanks: sum(ranks),
    switches: chosenSwitches(caster, castTags(caster, power), request.switches),
  };
}

export const crowdPart = ({ power, request }: Cast, each: number): Part => [
  'more-targets',
  each * extraTargets(power, request),
  extraTargets(power, request),
];

/** P4: against 15, with what more targets and feats add to that, and extra time to the roll. */
export function resilienceRoll(cast: Cast): Roll {
  const { caster, request, power } = cast;
  const base = power.strain === undefined ? 15 : power.strain + Math.floor(cast.workingRanks / 2);
  const feats = featsUsedIn(request).map(({ id, resilienceDifficulty, uses }): Part => [
    id,
    resilienceDifficulty * uses,
  ]);
  return rollOf(caster, {
    kind: 'resilience',
    switches: cast.switches,
    bonus: [
      spentRanksPart(cast.ranksSpent),
      ['extra-time', cast.timing.extension],
      ['modifier', request.modifiers?.resilience ?? 0],
    ],
    against: parts(['base', base], crowdPart(cast, 2), ...feats),
  });
}
