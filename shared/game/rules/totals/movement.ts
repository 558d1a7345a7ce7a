// B2 to B4: how large a character is, how far they reach, and how far they can go.
import { memoized } from '../../../memoized.ts';
import { hasCondition } from '../../content/find-condition.ts';
import type { Weapon } from '../../content/gear/weapon-list.ts';
import type { Character } from '../../model/character.ts';
import { actionsTakenBy, type Combat } from '../../model/combat.ts';
import type { Roller } from '../../model/condition.ts';
import { SQUARE, type MoveCost, type Token } from '../../model/geometry.ts';
import { sum } from '../../model/roll.ts';
import type { Sheet } from '../../model/sheet.ts';
import { SIZES, USUAL_SPEED, type Size } from '../../model/terms.ts';
import { budgetOf } from './able.ts';
import { hasTrait, modifierParts } from './modifiers.ts';
import { furthestOf, type Strike } from './strikes.ts';

/** A creature's Speed trait is named for its size, and reads like "20 ft, fly 40 ft, and it cannot run". */
const listedOn = memoized(({ traits }: Sheet) => {
  const { name = '', of } = traits?.find(({ trait }) => trait === 'speed') ?? {};
  const speeds = of?.match(/\d+/g)?.map(Number) ?? (of === 'rooted' ? [0] : []);
  return {
    size: SIZES.find((size) => name.toLowerCase().startsWith(size)),
    speed: speeds.length > 0 ? Math.max(...speeds) : undefined,
    runs: !of?.includes('cannot run'),
  };
});

export const sizeOf = (sheet: Sheet): Size | undefined => sheet.size ?? listedOn(sheet).size;

export const tokenOf = ({ at, sheet }: Character): Token | undefined => at && { at, size: sizeOf(sheet) };

const REACHES: Partial<Record<Size, number>> = { huge: 10, gargantuan: 15, colossal: 15 };

export const reachOf = (sheet: Sheet, weapon?: Weapon) =>
  Math.max(REACHES[sizeOf(sheet) ?? 'medium'] ?? SQUARE, weapon?.reach ?? 0);

/** B5: the furthest that an attack goes. */
export const feetReached = ({ sheet }: Pick<Roller, 'sheet'>, { reach, weapon, range }: Strike) =>
  reach === 'melee' ? reachOf(sheet, weapon) : range ? furthestOf(range) : Infinity;

export function speedOf(character: Roller): number {
  const { sheet } = character;
  const listed = sheet.speed === undefined ? listedOn(sheet).speed : undefined;
  const gain = sum(modifierParts(character, { tags: ['speed'], isTyped: listed !== undefined }));
  const times = hasTrait(character, 'double-speed') ? 2 : 1;
  const full = times * Math.max(0, (sheet.speed ?? listed ?? USUAL_SPEED) + gain);
  const half = Math.max(SQUARE, SQUARE * Math.floor(full / 2 / SQUARE));
  return Math.min(
    full,
    hasTrait(character, 'crawls') ? SQUARE : hasTrait(character, 'half-speed') ? half : full,
  );
}

/** How far a move can go for so many actions. */
export interface MoveLimit {
  feet: number;
  cost: MoveCost;
  actions: number;
}

const NOT_MOVING = { feet: 0, actions: 0, isRun: false };

/** Moves in a row add up. Any other action ends the move, except with Move-by Action. */
export function moveUnderWay(combat: Combat, character: Character) {
  const move = combat.moves.find(({ characterId }) => characterId === character.id);
  const isUnbroken = move?.after === actionsTakenBy(combat, character.id);
  return move && (isUnbroken || hasTrait(character, 'moves-by')) ? move : NOT_MOVING;
}

/** The move under way, and the limits that a character can still pay for in this turn, the cheapest first. */
export function movementOf(combat: Combat, character: Character): { feet: number; limits: MoveLimit[] } {
  const { feet, actions, isRun } = moveUnderWay(combat, character);
  const { all, isSingle } = budgetOf(combat, character);
  const speed = hasTrait(character, 'in-grapple') || hasTrait(character, 'helpless') ? 0 : speedOf(character);
  const limits: MoveLimit[] = [
    { feet: speed, cost: 'move', actions: 1 },
    { feet: 2 * speed, cost: 'double', actions: 2 },
  ];
  const isSlow = hasTrait(character, 'slow-footed') || hasCondition(character, 'prone');
  if (!isSingle && !isSlow && listedOn(character.sheet).runs)
    limits.push({ feet: (hasTrait(character, 'runs-fast') ? 5 : 4) * speed, cost: 'run', actions: 2 });
  // V2: a surge buys one more.
  limits.push(...limits.slice(-1).map((last) => ({ ...last, feet: last.feet + speed, actions: 3 })));
  const isOpen = (limit: MoveLimit) =>
    speed > 0 &&
    limit.feet >= feet - SQUARE / 2 &&
    limit.actions >= actions &&
    limit.actions <= actions + all &&
    (!isRun || limit.cost === 'run');
  return { feet, limits: limits.filter(isOpen) };
}
