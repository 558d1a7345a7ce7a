import { own } from '../../own.ts';

/** The entries with `since <= seq < until`. */
export interface Span {
  since: number;
  until: number;
}

export const isWithin = (span: Span | undefined, seq: number) =>
  span !== undefined && span.since <= seq && seq < span.until;

/**
 * The mistakes that amendments have mended, which must not show anywhere: not in a replay, a struck entry or the
 * notice of an earlier correction. Those are never decided again, so they are told through this.
 */
export interface Mends {
  /** By character, oldest first. */
  names: Record<string, (Span & { from: string; to: string })[]>;
  /** Where an NPC was shown, who turns out to have arrived hidden. */
  arrivals: Record<string, Span>;
  /** By seq: the entries whose rolls turn out to be secret. */
  secrets: Record<number, true>;
}

export const NO_MENDS: Mends = { names: {}, arrivals: {}, secrets: {} };

/** What someone is called in entry `seq`, who was written there as `name`. */
export const mendedName = ({ names }: Mends, characterId: string, name: string, seq: number) =>
  own(names, characterId)?.reduce(
    (known, mend) => (mend.from === known && isWithin(mend, seq) ? mend.to : known),
    name,
  ) ?? name;
