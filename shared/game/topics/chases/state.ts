import type { Viewpoint } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import type { Switch } from '../../content/conditions/grants.ts';
import type { Game } from '../../model/game.ts';
import { BANDS } from '../../model/terms.ts';
import { plus } from '../../model/traits.ts';
import { topicState } from '../../rules/play/topic-state.ts';
export const FARTHEST = BANDS.length - 1;

export const TERRAINS = ['open', 'close', 'tight'] as const;
/** R2: a d20 under this meets an obstacle. */
export const OBSTACLE_UNDER = { open: 2, close: 4, tight: 8 };

export const OBSTACLES = ['wood', 'stone'] as const;
export const CRASH_DAMAGE = { wood: 5, stone: 8 };

/** Of gaining a band, of avoiding an obstacle, and of staying up after a crash. */
export const CHASE_DIFFICULTY = 15;

/** R3: how a runner's speed compares with the other side's. */
export const SPEEDS: Switch[] = [
  { id: 'faster', label: 'Faster than the others', on: ['sprint'], modifiers: [plus(2, 'sprint')] },
  { id: 'twice-as-fast', label: 'Twice as fast', on: ['sprint'], modifiers: [plus(4, 'sprint')] },
];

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

export interface ChaseView extends Omit<Chase, 'places'> {
  /** `behind` counts the bands to whoever is in front, of those in sight. */
  runners: { characterId: string; behind: number; isQuarry: boolean; isBlocked?: boolean }[];
}

function viewChase({ places, ...ground }: Chase, viewpoint: Viewpoint): ChaseView {
  const seen = Object.entries(places).filter(([id]) => viewpoint.sight(id) !== 'hidden');
  const front = Math.max(...seen.map(([, { position }]) => position));
  return {
    ...ground,
    runners: seen.map(([characterId, { position, ...place }]) => ({
      characterId,
      behind: front - position,
      ...place,
    })),
  };
}

export const chaseState = topicState({
  name: 'chase',
  initial: null as Chase | null,
  view: (chase, viewpoint) => (chase ? viewChase(chase, viewpoint) : undefined),
  within: 'turn',
  growingIn: (chase) => [chase?.places],
});

export const placeInChase = (game: Game, id: string) => own(chaseState.of(game)?.places ?? {}, id);
