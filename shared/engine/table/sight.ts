import { own } from '../../own.ts';
import type { RuleSet } from '../rule-set.ts';
import type { TableEvent } from './events.ts';
import type { Sight, Table } from './table.ts';

/** What anyone but the GM may see of a character. When in doubt, nothing. */
export function sightOf(
  rules: RuleSet,
  { sight, game }: Pick<Table, 'sight' | 'game'>,
  characterId: string,
): Sight {
  const character = rules.character(game, characterId);
  const granted = own(sight, characterId) ?? 'hidden';
  // A correction can turn a past hero into an NPC, under a grant that was made for the hero.
  return !character || (granted === 'whole' && !character.isHero) ? 'hidden' : granted;
}

/** Keeps the sight of some characters in step with the game: a hero is seen whole, and a new NPC starts hidden. */
export const settleSight = (
  rules: RuleSet,
  { sight, game }: Pick<Table, 'sight' | 'game'>,
  ids: readonly string[],
  corrected?: true,
) =>
  ids.flatMap((characterId): TableEvent[] => {
    const isHero = rules.character(game, characterId)?.isHero;
    if (isHero === undefined || isHero === (sight[characterId] === 'whole')) return [];
    return [{ type: 'KindSettled', characterId, sight: isHero ? 'whole' : 'hidden', corrected }];
  });

/** Whether a correction since entry `seq` has made an NPC of a character who was seen whole then. */
export const isRetracted = (now: Table, characterId: string, seq: number) =>
  (own(now.retracted, characterId) ?? 0) > seq;

/** A past table for a replay, without the heroes who should never have been. */
export function forReplay(then: Table, now: Table): Table {
  const ids = Object.keys(now.retracted).filter(
    (id) => then.sight[id] === 'whole' && isRetracted(now, id, then.seq),
  );
  if (ids.length === 0) return then;
  return {
    ...then,
    sight: { ...then.sight, ...Object.fromEntries(ids.map((id) => [id, 'hidden' as const])) },
  };
}
