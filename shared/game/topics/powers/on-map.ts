// B6: a cast at a circle on the map.
import { rule, type Refusal } from '../../../engine/index.ts';
import { earlierTries, type Casting, type CastTarget } from '../../model/casting.ts';
import { distanceBetween } from '../../model/geometry.ts';
import type { Area } from '../../model/map.ts';
import { asTargets, idsOf, THE_AREA } from '../../model/targets.ts';
import type { Play } from '../../rules/play/play.ts';
import { caughtIn, placeArea, whyNoArea } from '../../rules/steps/areas.ts';
import { castOf, type Cast } from '../../rules/steps/cast.ts';
import { distanceFor, mappedToken } from '../../rules/steps/reach.ts';
import { coversArea, radiusOfCast } from '../../rules/totals/casting.ts';
import { linksBetween } from '../../rules/totals/links.ts';

export const whyNotAnArea = (play: Play, cast: Cast): Refusal | undefined =>
  whyNoArea(play, cast.request) ??
  (cast.request.at && !coversArea(cast.power, cast.request)
    ? rule`${cast.power.name} covers no area, unless it is widened. Choose its targets.`
    : undefined);

/** A player may make an area smaller than the rules allow, and only the GM larger. */
export function areaOf(play: Play, cast: Cast, check?: number): Area | undefined {
  const { caster, power, request, workingRanks: ranks } = cast;
  if (!request.at) return undefined;
  const most = radiusOfCast(caster, power, request, ranks, check);
  const asked = request.radius ?? most;
  return {
    at: (power.isAround ? mappedToken(play, caster.id)?.at : undefined) ?? request.at,
    radius: cast.isCapped ? Math.min(asked, most) : asked,
  };
}

/** Those in an area, but for any whom the cast could not have been aimed at. */
function caughtBy(play: Play, { caster, power, request, targets, forced }: Cast, area: Area) {
  const spared = [...(request.except ?? []), ...idsOf(targets), ...(power.sparesCaster ? [caster.id] : [])];
  const isOpen = (target: CastTarget) =>
    forced ||
    ((!power.contact || linksBetween(play.game, caster.id, target).length > 0) &&
      (power.again !== 'no' || earlierTries(play.game, caster.id, power.id, target) === 0));
  const { seen, unseen } = caughtIn(play, area, spared);
  return { seen: asTargets(seen).filter(isOpen), unseen: asTargets(unseen).filter(isOpen) };
}

/** How far a cast must carry: to its area's centre, or to its furthest target. */
function furthestOf(play: Play, cast: Cast): number | undefined {
  const { caster, request, targets } = cast;
  const [from, area] = [mappedToken(play, caster.id), areaOf(play, cast)];
  const given = from && play.context.byPlayer ? undefined : request.distance;
  if (area) return given ?? (from && distanceBetween(from, area));
  const measured = idsOf(targets).map((id) => distanceFor(play, caster.id, id, request.distance) ?? 0);
  return measured.length > 0 ? Math.max(...measured) : request.distance;
}

/**
 * A cast with what the map knows. An area is itself the first target, so that the power takes hold whoever is in it.
 * G7: its other targets are those in sight.
 */
export function castOnMap(play: Play, casterId: string, casting: Casting): Cast {
  let cast = castOf(play.game, casterId, casting);
  if (!play.game.map) return cast;
  const area = areaOf(play, cast);
  if (area)
    cast = castOf(play.game, casterId, casting, [
      THE_AREA,
      ...cast.targets,
      ...caughtBy(play, cast, area).seen,
    ]);
  return { ...cast, distance: furthestOf(play, cast) };
}

/** The rest of those who are caught, once the check has settled the area's size: the hidden, and any at its edge. */
export function caughtBesides(play: Play, cast: Cast, check: number): CastTarget[] {
  const area = areaOf(play, cast, check);
  if (!area) return [];
  const { seen, unseen } = caughtBy(play, cast, area);
  placeArea(play, area, idsOf([...cast.targets, ...seen]), idsOf(unseen));
  return [...seen, ...unseen];
}
