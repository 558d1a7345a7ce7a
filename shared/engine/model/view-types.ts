import type { HandDice } from '../dice/entry-dice.ts';
import type { RollView } from '../dice/tally.ts';
import type { Change } from './entry.ts';
import type { Mentions } from '../messages/mentions.ts';
import type { Note } from './notes.ts';
import type { SeatRequest, Sight, Table } from './table.ts';

/** What a viewer gets of the table around the game. The game's own view is laid over it. */
export interface SeatingView {
  name: string;
  origin: Table['origin'];
  settings: { handDice: boolean; lockedSheets: boolean };
  seats: Record<string, { id: string; name: string; characterIds: string[]; made?: string[] }>;
  /** Those who are asking for a seat back. Empty for all but the GM. */
  seatRequests: Omit<SeatRequest, 'granted'>[];
  /** The NPCs that only the GM sees. Empty for everyone else. */
  hidden: string[];
  notes: Record<string, Note>;
  /** For the GM alone: the starred entries, if there are any. */
  stars?: number[];
}

export interface EntryView {
  seq: number;
  /** The seq of its last change. The higher one wins a merge. */
  rev: number;
  /** Milliseconds since 1970. */
  at: number;
  type: string;
  /** Only a game entry can be amended or re-rolled. It, talk, a re-roll and a stunt can be undone. */
  kind: 'game' | 'talk' | 'table' | 'correction';
  /** The seat that sent it, or "gm" or "host". */
  by: string;
  /** Its outcome, in one short line. */
  headline: string;
  /** All of it, step by step. */
  text: string;
  undone: boolean;
  dropped: boolean;
  rolls: RollView[];
  characterIds: string[];
  /** The arithmetic that is not a roll's. */
  notes?: string[];
  /** What the latest correction did to it. */
  change?: Change;
  /** The game's word for what it starts or ends. */
  marker?: string;
  /** The game's word for what makes it an event, such as a knockout. */
  standout?: string;
  /** Who struck at whom, for a map to show. There is no `from` if no one in sight did it. */
  blows?: { from?: string; to: string; hit: boolean }[];
  /** A whisper or a secret roll. */
  secret?: boolean;
  /** `voicedBy` is the player or GM who speaks as `from`. */
  speech?: { from: string; to?: string; words: string; voicedBy?: string; characterId?: string };
  /** The story reads the same without it, as without a turn's end. */
  routine?: boolean;
  /** One of the routine entries that come in long runs, such as a move on a map or the taking back of one. */
  bookkeeping?: boolean;
  /** The note that it is about. */
  noteId?: string;
  /** The id of a picture that a narration shows. One that is struck out has none. */
  picture?: string;
  /** The characters whose earlier rolls can no longer be re-rolled or given a stunt. */
  closes?: string[];
  /** What a game entry asked for, to amend it from. Unless it hides nothing, only the GM gets it. */
  request?: { command: Mentions; dice?: HandDice; force?: boolean };
  /** For the GM alone: why it was dropped, or only moves the clock on. */
  reason?: string;
}

/** The only way that a view learns a character's name, or how much of them it may show (G7). */
export interface Viewpoint {
  isGm: boolean;
  sight: (characterId: string) => Sight;
  /** Whether the players cannot see someone, whoever is looking. */
  isHidden: (characterId: string) => boolean;
  name: (characterId: string) => string;
}

export type Narration = Pick<
  EntryView,
  'rolls' | 'characterIds' | 'notes' | 'marker' | 'secret' | 'speech' | 'closes' | 'routine' | 'noteId'
> &
  Pick<EntryView, 'bookkeeping' | 'standout' | 'blows' | 'picture'> & {
    sentences: string[];
    /** Without one, the first sentence serves. */
    headline?: string;
  };

/** The lists leave out the entry named. Send `confirm` with the correction to hold it to this result. */
export interface CorrectionPreview {
  /** What matters most: who lives, dies, falls or stands, where the turn is, and who is seen or named differently. */
  summary: string[];
  dropped: number[];
  revised: number[];
  restored: number[];
  /** One for each entry that changes, from the `skip` of the request on, and then a closing one. */
  sentences: string[];
  /** For each of those sentences, the sums that go and come. */
  arithmetic: string[][];
  /** How many entries change beyond those listed. */
  more: number;
  confirm: string;
}
