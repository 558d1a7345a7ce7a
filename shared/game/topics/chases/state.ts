import { rule, type Refusal } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import type { Game } from '../../model/game.ts';
import type { Part } from '../../model/roll.ts';

/** R1, nearest first. */
export const BANDS = ['point-blank', 'short', 'medium', 'long', 'extreme'] as const;
export type Band = (typeof BANDS)[number];
export const FARTHEST = BANDS.length - 1;

export const TERRAINS = ['open', 'close', 'tight'] as const;
/** R2: a d20 under this meets an obstacle. */
export const OBSTACLE_UNDER = { open: 2, close: 4, tight: 8 };

export const OBSTACLES = ['wood', 'stone'] as const;
export const CRASH_DAMAGE = { wood: 5, stone: 8 };

/** Of gaining a band, of avoiding an obstacle, and of staying up after a crash. */
export const CHASE_DIFFICULTY = 15;

export interface ChasePlace {
  /** How many bands along the way they are. Only the gaps matter. */
  position: number;
  isQuarry: boolean;
  /** An obstacle is in their way. */
  isBlocked?: boolean;
}

export interface Chase {
  terrain: (typeof TERRAINS)[number];
  obstacles: (typeof OBSTACLES)[number];
  /** It is not on foot, so a crash is lethal. */
  isMounted?: boolean;
  places: Record<string, ChasePlace>;
}

export const placeInChase = ({ combat }: Game, id: string) => combat?.chase && own(combat.chase.places, id);

export const bandOf = (gap: number): Band => BANDS[Math.abs(gap)] ?? 'extreme';

function bandBetween(game: Game, oneId: string, otherId: string): Band | undefined {
  const [one, other] = [placeInChase(game, oneId), placeInChase(game, otherId)];
  return one && other && bandOf(one.position - other.position);
}

export function rangePart(game: Game, attackerId: string, targetId: string): Part {
  const band = bandBetween(game, attackerId, targetId);
  return [`${band ?? 'no'}-range`, band === 'medium' ? -2 : band === 'long' ? -4 : 0];
}

/** R1: the furthest band that each kind of attack reaches. */
export const BAND_REACHED = { melee: 'point-blank', ranged: 'long' } as const;

export function whyOutOfRange(
  game: Game,
  attackerId: string,
  targetId: string,
  furthest: Band,
): Refusal | undefined {
  const band = bandBetween(game, attackerId, targetId) ?? 'point-blank';
  if (band === 'extreme') return rule`${{ id: targetId }} is at extreme range, where no attack reaches.`;
  if (BANDS.indexOf(band) <= BANDS.indexOf(furthest)) return undefined;
  return furthest === 'point-blank'
    ? rule`${{ id: targetId }} is at ${band} range, and that needs point-blank.`
    : rule`${{ id: targetId }} is at ${band} range, and that reaches only ${furthest} range.`;
}
