import type { HandDice } from '../engine/dice/entry-dice.ts';
import type { CorrectionPreview, EntryView, SeatingView } from '../engine/views/types.ts';
import type { GameView, RollsPreview } from '../game/view/types.ts';
import type { AnyCommand } from './commands.ts';

/** The state that a viewer is sent. */
export type TableView = SeatingView & GameView;

export interface FeedEntry extends EntryView {
  type: AnyCommand['type'];
  marker?: 'fight' | 'round' | 'scene';
  request?: { command: AnyCommand; dice?: HandDice; force?: boolean };
}

export type Preview = RollsPreview | CorrectionPreview;

export interface Timeline {
  /** The stretch of the log that it covers. */
  from: number;
  upTo: number;
  /** The entries that this viewer saw, or that changed what they saw. */
  seqs: number[];
  marks: { seq: number; kind: 'scene' | 'round'; number: number }[];
  /** Each hero's steps of fatigue (marks, in the damage edition), at `from` and at every change. */
  fatigue: Record<string, { name: string; points: [seq: number, steps: number][] }>;
}
