import { z } from 'zod';
import { id, name, seq, whole } from '../messages/fields.ts';
import type { NoteText } from '../history/read-notes.ts';
import type { RefusalCode } from '../messages/refusal.ts';
import { LIMITS } from '../../limits.ts';
import type { EntryView, SeatingView } from '../model/view-types.ts';

/** A number in a URL's query. An empty one counts as left out, where `Number` would read it as 0. */
export const queried = (schema: z.ZodInt) =>
  z.preprocess((text) => (text === '' || text === undefined ? undefined : Number(text)), schema.optional());

const words = z.preprocess(
  (text) => (text === '' ? undefined : text),
  z.string().max(LIMITS.searchLength).optional(),
);

/** With a game's own settings. */
export const newTableRequest = (settings: z.ZodRawShape) =>
  z.strictObject({
    name,
    demo: z.boolean().optional(),
    settings: z
      .strictObject({ ...settings, handDice: z.boolean() })
      .partial()
      .optional(),
  });

export interface NewTableRequest {
  name: string;
  demo?: boolean;
  settings?: Record<string, string | boolean | undefined>;
}

export const newSeatRequest = z.strictObject({ name });

export const seatAskRequest = z.strictObject({ seatId: id });

export const seatAnswerRequest = z.strictObject({ ticket: z.string().max(256) });

/** `key` is the host's, where the server asks for one. */
export const forkRequest = z.strictObject({ at: seq, key: z.string().optional() });

/** A table that a browser has sat at, by one link. */
const visit = z.object({
  tableId: z.string(),
  token: z.string(),
  role: z.enum(['gm', 'player', 'spectator']),
  tableName: z.string(),
  origin: z.object({ kind: z.enum(['fork', 'import']), at: z.int() }).nullish(),
  seatName: z.string().optional(),
  at: z.int(),
});
export type Visit = z.infer<typeof visit>;

export const visitList = z.object({ visits: z.array(visit) });
export type VisitList = z.infer<typeof visitList>;

/** `base` is the address of the first page, as the browser has it. A proxy may hide that from the server. */
export const recallVisitsRequest = z.strictObject({ base: z.string() });

export const keepVisitsRequest = recallVisitsRequest.extend(visitList.shape);

/** `url` is the public address that the table's players now have. */
export const addressToldRequest = z.strictObject({ url: z.string().max(2000) });

export const stateQuery = z.object({ at: queried(seq) });

export const logQuery = z
  .object({
    after: queried(z.int().min(0)),
    before: queried(z.int().min(0)),
    at: queried(seq),
    limit: queried(whole(1, LIMITS.entriesPerPage)),
    /** With `story`, bookkeeping does not count towards the limit. */
    count: z.enum(['all', 'story']),
    q: words,
    /** After this many milliseconds, a search answers with what it has. */
    within: queried(z.int().min(0)),
  })
  .partial()
  .refine(({ q, at }) => q === undefined || at === undefined, {
    path: ['q'],
    error: 'searches the log as it stands, and cannot go with at',
  });
export type LogQuery = z.infer<typeof logQuery>;

export const progressQuery = z.object({ progress: id.optional() });

/** Empty unless this node is at work on it. */
export interface Progress {
  fraction?: number;
}

export const notesQuery = z.object({ q: words });

export interface NoteList {
  notes: NoteText[];
}

/** The ids of the pictures that narrations show. */
export interface StoryPictures {
  ids: string[];
}

export interface PictureList {
  pictures: { id: string; bytes: number }[];
}

export interface NewTable {
  tableId: string;
  tokens: { gm: string; invite: string; spectator: string };
}

export interface NewSeat {
  seatId: string;
  token: string;
  /** The name asked for, with a number if that was taken. */
  name: string;
}

export interface SeatList {
  seats: { id: string; name: string }[];
}

export interface SeatTicket {
  /** Fetches the answer, and so is as secret as the seat's token. */
  ticket: string;
  /** The GM sees it too, and can ask for it to be sure who is asking. */
  code: number;
}

export type SeatAnswer = { status: 'waiting' | 'refused' } | ({ status: 'granted' } & NewSeat);

/** What the answers about a damaged table carry. They reach as far as its last good entry. */
export interface DamageNotice {
  lastGood: number;
  message: string;
}

/** What a token is for, so that a page knows whether to ask for a name. */
export interface TableInfo {
  name: string;
  role: 'gm' | 'player' | 'spectator' | 'invite';
  damage?: DamageNotice;
}

export interface ServerInfo {
  /** Whether making or importing a table needs the host's key, as its bearer token. */
  needsKey: boolean;
  /** There is no key to type: the server is shared, and made one for its host. */
  hostOnly?: boolean;
}

/** Where the internet reaches the server. It is `opening` while its tunnel is down. */
export type PublicAddress =
  | { status: 'private' | 'opening' }
  /** `lasts` is false if the next tunnel will have another address. */
  | { status: 'open'; url: string; lasts: boolean };

/** `hasChanged` tells the GM that the players' links carry another address. */
export type TableAddress = PublicAddress & { hasChanged?: boolean };

export interface Links {
  gm: string;
  invite: string;
  spectator: string;
  seats: Record<string, string>;
}

export interface StateAt<State = SeatingView> {
  seq: number;
  state: State;
  damage?: DamageNotice;
}

export interface LogPage<Shown = EntryView> {
  entries: Shown[];
  /** The last entry that a search looked at, if it stopped for time. */
  reached?: number;
  damage?: DamageNotice;
}

export interface HttpError {
  code: RefusalCode;
  message: string;
}
