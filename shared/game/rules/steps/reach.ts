import type { Band } from '../../model/terms.ts';
import type { Play } from '../play/play.ts';

/** R1: the furthest band that each kind of attack reaches. */
export const BAND_REACHED = { melee: 'point-blank', ranged: 'long' } as const;

/** Everyone is in reach of everyone else, unless a topic that knows where they stand says otherwise. */
export const whyOutOfReach = ({ game, hooks }: Play, fromId: string, toId: string, furthest: Band) =>
  hooks.map((each) => each.whyOutOfReach?.(game, fromId, toId, furthest)).find(Boolean);

/** R1: every target must be within the furthest band that an action reaches, unless the GM waives it. */
export const whyBeyondBand = (
  play: Play,
  characterId: string,
  targetIds: readonly string[],
  furthest: Band,
) =>
  play.forced
    ? undefined
    : targetIds.map((id) => whyOutOfReach(play, characterId, id, furthest)).find(Boolean);
