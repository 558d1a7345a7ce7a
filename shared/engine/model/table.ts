import { LIMITS } from '../../limits.ts';
import { own } from '../../own.ts';
import { PARTY_PAGE, type Note } from './notes.ts';
import type { RuleSet } from './rule-set.ts';
import { NO_MENDS, type Mends, type Span } from './mends.ts';

/** How much of a character the players and spectators get: a hero whole, an NPC's outside, or nothing. */
export const SIGHTS = ['whole', 'revealed', 'hidden'] as const;
export type Sight = (typeof SIGHTS)[number];

export const SHARED_LINKS = ['gm', 'invite', 'spectator'] as const;
export type SharedLink = (typeof SHARED_LINKS)[number];

export type Viewer = { role: 'gm' } | { role: 'player'; seatId: string } | { role: 'spectator' };

export const GM = { role: 'gm' } as const;
export const SPECTATOR = { role: 'spectator' } as const;

/** The host is the server itself, acting on an HTTP request: it opens tables and seats players. */
export type Sender = Viewer | { role: 'host' };

export interface Seat {
  id: string;
  name: string;
  generation: number;
  /** The heroes that this player made most recently, and so may remove. */
  made?: string[];
}

/** Someone with the invite says that a seat is theirs. `code` shows on their screen and on the GM's. */
export interface SeatRequest {
  id: string;
  seatId: string;
  code: number;
  granted: boolean;
}

/**
 * G9: a correction, a read or an import holds all the entries in a correction's reach at once. So a table counts
 * how far its entries have run over the usual size, and each later entry takes a little off. It counts apart for
 * each seat, by its id, and for each of the GM's reserves, so that no one can use up another's room.
 */
export type Excess = Readonly<Record<string, number>>;

/** Everything derived from a log. Only `game` is ever undone. */
export interface Table<Game = object> {
  /** The last entry folded in. */
  seq: number;
  excess: Excess;
  /**
   * No correction in the log has gone further back than this, so a reader need look no further ahead for one.
   * It grows only when a correction does go further, past a lot of bookkeeping.
   */
  reach: number;
  /** The version of the rules that the last entry was made under, and the first entry that was. */
  rules: { version: number; since: number };
  name: string;
  handDice: boolean;
  lockedSheets: boolean;
  /** How the table began, if it is a copy, and the last entry that it copied. */
  origin: { kind: 'fork' | 'import'; at: number } | null;
  /** A token names its link's generation, and each reset gives the link a new one (G8). */
  generations: Record<SharedLink, number>;
  seats: Record<string, Seat>;
  /** Oldest first. A refused one is gone. */
  seatRequests: SeatRequest[];
  /** Seats by character. Like `sight`, it outlives a character, whom a correction may bring back. */
  owners: Record<string, string>;
  sight: Record<string, Sight>;
  /** The heroes who were revealed NPCs just before, as they are again if a correction takes that back. */
  wasRevealed: Record<string, true>;
  /** The name that each NPC had when the players last read of it. */
  aliases: Record<string, string>;
  /** The entries in which a character was wrongly shown as a hero, as a correction found. Replays hide them there (G7). */
  retracted: Record<string, Span>;
  mends: Mends;
  notes: Record<string, Note>;
  /** The entries that the GM has starred, oldest first. */
  stars: number[];
  game: Game;
}

export const newTable = <Game>({ newGame, version }: { newGame: Game; version: number }): Table<Game> => ({
  seq: 0,
  excess: {},
  reach: LIMITS.correctionReach,
  rules: { version, since: 1 },
  name: '',
  handDice: false,
  lockedSheets: false,
  origin: null,
  generations: { gm: 0, invite: 0, spectator: 0 },
  seats: {},
  seatRequests: [],
  owners: {},
  sight: {},
  wasRevealed: {},
  aliases: {},
  retracted: {},
  mends: NO_MENDS,
  notes: { [PARTY_PAGE.id]: PARTY_PAGE },
  stars: [],
  game: newGame,
});

export const isSharedLink = (link: string): link is SharedLink =>
  SHARED_LINKS.some((shared) => shared === link);

/** G8: the generation that a token for a shared link or a seat must have. Nothing, for a seat that is gone. */
export const generationOf = (table: Table, link: string): number | undefined =>
  isSharedLink(link) ? table.generations[link] : own(table.seats, link)?.generation;

/** A hero who is an NPC for now keeps their player, who has them again if that is undone. */
export const playerOfHero = ({ owners, sight }: Pick<Table, 'owners' | 'sight'>, characterId: string) =>
  own(sight, characterId) === 'whole' ? own(owners, characterId) : undefined;

export const heroesOf = (rules: RuleSet, table: Table, seatId: string) =>
  rules.characterIds(table.game).filter((id) => playerOfHero(table, id) === seatId);
