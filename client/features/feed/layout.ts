import type { FeedEntry } from '../../../shared/game/client.ts';

/**
 * The story without its turns' ends and the like. The newest entry stays, to show that it went through,
 * and so does one that starts a round or has been corrected.
 */
export const withoutBookkeeping = (entries: readonly FeedEntry[]) =>
  entries.filter(
    ({ routine, marker, change }, index) =>
      !routine || marker !== undefined || change !== undefined || index === entries.length - 1,
  );

/** In the reader's own zone. */
export const isNewDay = (before: FeedEntry | undefined, { at }: FeedEntry) =>
  before !== undefined && new Date(before.at).toDateString() !== new Date(at).toDateString();
