// B6: whom a circle on the map catches.
import { forbidden, invalid, rule, type Refusal } from '../../../engine/index.ts';
import { distanceBetween, isInArea } from '../../model/geometry.ts';
import type { Area, Point } from '../../model/map.ts';
import { isObject } from '../../model/sheet.ts';
import type { Play } from '../play/play.ts';
import { isDeparted } from '../totals/able.ts';
import { whyOffMap } from './placing.ts';
import { isMapSetAside, mappedToken, unlessPlayed } from './reach.ts';

/** The fields of a command that may have an area. */
export interface AreaTerms {
  at?: Point;
  radius?: number;
  except?: readonly string[];
}

export function whyNoArea(play: Play, { at, radius, except }: AreaTerms): Refusal | undefined {
  if (at && !play.context.again && isMapSetAside(play))
    return rule`In a chase the map does not say who is where. Choose the targets.`;
  if (at) return whyOffMap(play, [at]);
  return radius !== undefined || except ? invalid`Point at the area's centre first.` : undefined;
}

export function whyCentreTooFar(
  play: Play,
  characterId: string,
  area: Area,
  reach: number,
): Refusal | undefined {
  const from = mappedToken(play, characterId);
  const feet = from && !play.forced ? distanceBetween(from, area) : 0;
  return feet > reach
    ? unlessPlayed(play, feet, reach, rule`That spot is ${feet} ft away, and that reaches only ${reach} ft.`)
    : undefined;
}

/** For a player who would choose whom an area catches. */
export const whyPicksInArea = ({ at, except }: AreaTerms, named: number) =>
  at && (except !== undefined || named > 0)
    ? forbidden`An area catches friend and foe alike. Only the GM can add or leave out anyone.`
    : undefined;

/** The living whose tokens touch an area, the oldest first. G7: those who are `unseen` must count in no preview or refusal. */
export function caughtIn(play: Play, area: Area, except: readonly string[] = []) {
  const ids = Object.values(play.game.characters).flatMap(({ id, dead, sheet, conditions }) => {
    const isOut = dead || isObject(sheet) || isDeparted({ conditions }) || except.includes(id);
    const token = isOut ? undefined : mappedToken(play, id);
    return token && isInArea(token, area) ? id : [];
  });
  return { seen: ids.filter((id) => !play.isHidden(id)), unseen: ids.filter((id) => play.isHidden(id)) };
}

/** The targets of a command that names some, or has an area, or both. */
export function targetsWithin(
  play: Play,
  named: readonly string[],
  area?: Area,
  except: readonly string[] = [],
) {
  if (!area) return { seen: named, unseen: [] };
  const { seen, unseen } = caughtIn(play, area, [...except, ...named]);
  return { seen: [...named, ...seen], unseen };
}

export function placeArea(
  play: Play,
  area: Area | undefined,
  seen: readonly string[],
  unseen: string[],
): void {
  const isEmpty = seen.length + unseen.length === 0 || undefined;
  if (area)
    play.emit({ type: 'AreaPlaced', ...area, unseenIds: unseen.length > 0 ? unseen : undefined, isEmpty });
}
