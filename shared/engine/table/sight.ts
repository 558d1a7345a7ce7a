import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import type { Mentions } from '../mentions.ts';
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
) =>
  ids
    .filter((id) => rules.character(game, id)?.isHero === (sight[id] !== 'whole'))
    .map((characterId): OfType<TableEvent, 'SightChanged'> => ({
      type: 'SightChanged',
      characterId,
      sight: sight[characterId] === 'whole' ? 'hidden' : 'whole',
    }));

/** The new NPCs whom the game brings on in plain sight. */
export const revealArrivals = (rules: RuleSet, table: Table, events: readonly Mentions[]) =>
  events
    .flatMap((event) => rules.arrivalIn(event) ?? [])
    .filter(({ withId }) => withId === undefined || sightOf(rules, table, withId) !== 'hidden')
    .map(({ characterId }): OfType<TableEvent, 'SightChanged'> => ({
      type: 'SightChanged',
      characterId,
      sight: 'revealed',
    }));

/** Whether a correction has since found that a character was no hero at entry `seq`. */
export function isRetracted({ retracted }: Table, characterId: string, seq: number): boolean {
  const span = own(retracted, characterId);
  return span !== undefined && span.since <= seq && seq < span.until;
}

/** A past table for a replay. It hides the heroes that a correction has made NPCs. */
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
