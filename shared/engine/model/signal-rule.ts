import type { z } from 'zod';
import { id, seq, tagged, type MessageSchema } from '../messages/fields.ts';
import type { Viewpoint } from './view-types.ts';

/** Something that passes between those at a table just now, such as a pointer. It is never stored. */
export interface AnySignal {
  type: string;
}

/** One type of signal. The GM and the players may send it, and everyone at the table is shown it. */
export interface SignalRule<Signal extends AnySignal = AnySignal> {
  schema: MessageSchema<Signal>;
  /** A command that it leads up to. A player may then name only the characters for whom they can send that. */
  leadsTo?: string;
  /** G7: what the players and spectators are shown of the GM's. One that still names someone hidden is dropped. */
  fromGm?(this: void, signal: Signal, viewpoint: Viewpoint): Signal | undefined;
}

/** Gives `fromGm` the type of its schema. */
export const defineSignal = <Signal extends AnySignal>(rule: SignalRule<Signal>) => rule;

/** One of the engine's own two signals. `to` is as in `Say`. */
export const typing = tagged('Typing', { to: id.optional() });
export type Typing = z.infer<typeof typing>;

/** The GM is playing the past for everyone, and has got to entry `at`. Without `at`, the `show` is over. */
export const showing = tagged('Showing', { show: id, at: seq.optional() });
export type Showing = z.infer<typeof showing>;
