import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import type { Mentions } from '../messages/mentions.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { TableEvent } from '../model/table-events.ts';
import { isWithin } from '../model/mends.ts';
import type { Sight, Table } from '../model/table.ts';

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
    .map((event) => rules.arrivalIn(event))
    .filter((arrival) => arrival !== undefined)
    .filter(({ withId }) => withId === undefined || sightOf(rules, table, withId) !== 'hidden')
    .map(({ characterId }): OfType<TableEvent, 'SightChanged'> => ({
      type: 'SightChanged',
      characterId,
      sight: 'revealed',
    }));

/** A game entry's table events, with the arrivals that its events now bring. */
export const withArrivals = (
  rules: RuleSet,
  table: Table,
  tableEvents: readonly TableEvent[],
  events: readonly Mentions[],
) => [...tableEvents.filter((event) => !isArrival(event)), ...revealArrivals(rules, table, events)];

export const isArrival = (
  event: TableEvent,
): event is OfType<TableEvent, 'SightChanged'> & { sight: 'revealed' } =>
  event.type === 'SightChanged' && event.sight === 'revealed';

/** Tells the rules which NPCs the players cannot see at this point of the log. */
export const hiddenAt = (rules: RuleSet, table: Table) => (characterId: string) =>
  sightOf(rules, table, characterId) === 'hidden' &&
  rules.character(table.game, characterId)?.isHero === false;

/** Whether a correction has since found that a character was no hero at entry `seq`. */
export const isRetracted = ({ retracted }: Table, characterId: string, seq: number) =>
  isWithin(own(retracted, characterId), seq);

/** G7: how much may now be shown of someone who was seen with this `sight` at entry `seq`. */
export function sightInPast(now: Table, characterId: string, sight: Sight, seq: number): Sight {
  const mistaken = sight === 'whole' ? now.retracted : now.mends.arrivals;
  return isWithin(own(mistaken, characterId), seq) ? 'hidden' : sight;
}

/** A past table for a replay. It hides those whom a correction has found were shown by mistake. */
export function forReplay(then: Table, now: Table): Table {
  const ids = Object.keys({ ...now.retracted, ...now.mends.arrivals }).filter((id) => {
    const sight = own(then.sight, id);
    return sight && sightInPast(now, id, sight, then.seq) !== sight;
  });
  if (ids.length === 0) return then;
  return {
    ...then,
    sight: { ...then.sight, ...Object.fromEntries(ids.map((id) => [id, 'hidden' as const])) },
  };
}
