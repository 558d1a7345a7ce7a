import { numbered, splitNumber } from '../../names.ts';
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
  /** By `titleKey`: the title under which it was last handed out, and the entry that changed it, if one has. */
  titles: Record<string, { title: string; changedAt?: number }>;
}

export const NO_MENDS: Mends = { names: {}, arrivals: {}, secrets: {}, titles: {} };

/** What someone is called in entry `seq`, who was written there as `name`, with or without a number after it. */
export const mendedName = ({ names }: Mends, characterId: string, name: string, seq: number) =>
  own(names, characterId)?.reduce((known, { from, to, ...span }) => {
    if (!isWithin(span, seq)) return known;
    const [stem, number] = splitNumber(known);
    return from === known ? to : from === stem ? numbered(to, number) : known;
  }, name) ?? name;

/** A handout's key in `titles`: for everyone, or for a seat that was given it alone. */
export const titleKey = (noteId: string, seatId?: string) => (seatId ? `${noteId} ${seatId}` : noteId);

/** A handout is called what its readers last knew it by, wherever they read of it. Only a player has a `seatId`. */
export const withMendedTitle = <Named extends { title: string; readers?: object }>(
  { titles }: Mends,
  noteId: string,
  named: Named,
  viewer?: { role: string; seatId?: string },
): Named => ({
  ...named,
  title: own(titles, titleKey(noteId, named.readers && viewer?.seatId))?.title ?? named.title,
});
