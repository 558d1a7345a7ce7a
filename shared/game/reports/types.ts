import type { EntryView } from '../../engine/model/view-types.ts';
import type { PatchOperation } from '../../engine/views/patch.ts';

export interface Timeline {
  /** The stretch of the log that it covers. */
  from: number;
  upTo: number;
  /** The entries that this viewer saw, or that changed what they saw. */
  seqs: number[];
  /** Those of them that are bookkeeping, such as moves on the map. */
  bookkeeping: number[];
  marks: { seq: number; kind: 'scene' | 'round'; number: number; name?: string }[];
  /** Steps of fatigue, or in the damage edition marks. */
  fatigue: TimelineLines;
  /** The furthest box that is marked on the damage track, from 1 to 6, or 7 for the dead. */
  wounds: TimelineLines;
  conviction: TimelineLines;
}

/** A line for each hero, with a point at `from` and at every change. */
export type TimelineLines = Record<string, { name: string; points: [seq: number, value: number][] }>;

export interface SessionView {
  number: number;
  title?: string;
  /** The day that the GM gave it. Without one, `at` is the time of its first entry. */
  date?: string;
  at?: number;
  /** Its first and last entries. */
  from: number;
  upTo: number;
}

export interface SessionList {
  sessions: SessionView[];
}

export interface RecapLine {
  seq: number;
  text: string;
  isNarration?: boolean;
  /** One of the few that say where the session got to. */
  isKey?: boolean;
  isStarred?: boolean;
  /** It says more than the whole table was told. */
  secret?: boolean;
}

/** A session, short enough for a page. */
export interface Recap extends SessionView {
  scenes: { number: number; name?: string; lines: RecapLine[] }[];
  /** How many lesser lines there was no room for. */
  omitted: number;
  /** Its starred entries that this viewer is told of, whether or not there was room for them. */
  starred: number[];
  /** The entries at which to play those. A replay has each as it first was, so any re-roll or amendment follows it. */
  stops: number[];
}

/** What one entry changed for a spectator. */
export interface Frame {
  seq: number;
  /** On the state of the frame before. The first frame's is on `{}`. */
  patch: PatchOperation[];
  /** Each is new, or replaces the one of its `seq`. */
  entries: EntryView[];
  /** The entries that a correction took out of sight. */
  gone?: number[];
}

/** A session as a spectator may replay it. */
export interface Recording {
  session: SessionView;
  timeline: Timeline;
  frames: Frame[];
  /** The pictures that it shows, each with an entry at which it is in sight. */
  pictures: Record<string, number>;
  /** By note: the text that each handout which it hands out has now, if everyone may still read it. */
  handouts: Record<string, string>;
  /** If the session is too long for one recording, the `from` of the next. */
  next?: number;
}
